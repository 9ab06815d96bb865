"""A level of play with a character: it talks, listens and remembers."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from cosmic_tui.bots.protocol import Advice, Reply, Sight
from cosmic_tui.bots.talking import calculated, conduct, proposals, reactions, responses
from cosmic_tui.bots.talking.mind import Mind, Player
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.phases.alliance import BOTH, STAY_OUT
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import SIDES, Seat
from cosmic_tui.engine.timing.context import present
from cosmic_tui.talk.cast import Character
from cosmic_tui.talk.ledger import News
from cosmic_tui.talk.remarks import Remark

SOFTENING = 0.1  # of its price, at the most, for a friend
KEEPS_WORD = Message("bots.keep-word")


class Talker:
    """Where a sight has no talk, it plays just as its level does."""

    def __init__(
        self, player: Player, character: Character, seat: Seat, people: Collection[Seat] = ()
    ) -> None:
        self.player, self.character, self.seat, self.people = player, character, seat, people

    def _mind(self, sight: Sight) -> Mind:
        return Mind(self.player, self.character, self.seat, sight, present(sight.talk))

    # Playing

    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        return self.advise(decision, sight).picks

    def advise(self, decision: Decision, sight: Sight) -> Advice:
        if sight.talk is not None and sight.talk.meeting.defense is not None:
            match decision.prompt.key:
                case "ask.invite":
                    return self._invite(decision, self._mind(sight))
                case "ask.ally":
                    return self._ally(decision, self._mind(sight))
                case "ask.card":
                    return self._lay_card(decision, self._mind(sight))
        return self.player.advise(decision, sight)

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        goodwill = 0.0
        if sight.talk is not None:
            regard = self._mind(sight).memory.regard
            goodwill = SOFTENING * min(regard(s) for s in decision.parties if s != self.seat)
        return self.player.bargain(decision, sight, offer, round, goodwill)

    def _invite(self, decision: Decision, mind: Mind) -> Advice:
        own = self.player.advise(decision, mind.sight)
        options = {present(option.seat): option.id for option in decision.options}
        usual = [seat for seat, pick in options.items() if pick in own.picks]
        guests = [seat for seat in conduct.amended_guests(mind, usual) if seat in options]
        if set(guests) == set(usual):
            return own
        dropped = [seat for seat in usual if seat not in guests]
        reason = message("bots.no-friend", who=dropped) if dropped else KEEPS_WORD
        return Advice([options[seat] for seat in guests], reason)

    def _ally(self, decision: Decision, mind: Mind) -> Advice:
        own = self.player.advise(decision, mind.sight)
        if own.picks == [BOTH]:
            return own
        sides = [side for side in SIDES if decision.allows([side])]
        usual = next((side for side in sides if side in own.picks), None)
        side = conduct.amended_side(mind, sides, usual)
        if side == usual:
            return own
        pledged = mind.ledger.owed(self.seat, "join", "stay-out", "shun")
        return Advice([side or STAY_OUT], KEEPS_WORD if pledged else Message("bots.swayed"))

    def _lay_card(self, decision: Decision, mind: Mind) -> Advice:
        opponent = present(mind.meeting.opponent(self.seat))
        pledged = mind.ledger.owed(self.seat, "negotiate", "strong")
        if not pledged and not mind.ledger.owed(opponent, "strong"):
            return self.player.advise(decision, mind.sight)
        cards = [mind.ledger.cards[present(option.card)] for option in decision.options]
        cheats = responses.means_to_cheat(mind, opponent)
        faces = {card.id for card in conduct.narrowed_cards(mind, cards, cheats=cheats)}
        options = [option for option in decision.options if option.card in faces]
        if len(options) == len(decision.options):
            return self.player.advise(decision, mind.sight)
        narrowed = replace(decision, options=options, default=[options[0].id])
        picks = self.player.answer(narrowed, mind.sight)
        return Advice(picks, KEEPS_WORD if pledged else message("bots.outgunned", who=opponent))

    # Talking

    def speak(self, choices: Sequence[Remark], sight: Sight) -> Remark | None:
        mind = self._mind(sight)
        if self.player.weighs_words:
            return calculated.best_remark(mind, choices, self.people)
        wishes = proposals.wishes(mind, self.people)
        return next((wish for wish in wishes if any(wish.gist == e.gist for e in choices)), None)

    def respond(self, proposal: Remark, sight: Sight) -> Remark | None:
        return responses.respond(self._mind(sight), proposal)

    def retort(self, remark: Remark, sight: Sight) -> Remark | None:
        return reactions.retort(self._mind(sight), remark) if remark.by in self.people else None

    def react(self, news: News, sight: Sight) -> Remark | None:
        return reactions.react(self._mind(sight), news, self.people)
