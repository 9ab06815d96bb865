"""Playing games among bots, and noting what there is to learn from."""

from collections import Counter

from msgspec import Struct

from cosmic_tui.bots.dice import Dice, mix
from cosmic_tui.bots.hard import HardBot
from cosmic_tui.bots.levels import evaluation_for
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.duel import Duel, plain_duel, rehearsed_duel
from cosmic_tui.bots.model.hearsay import Hearsay, Word, hearsay, words
from cosmic_tui.bots.normal import NormalBot
from cosmic_tui.bots.playing import MOST_DECISIONS_AN_ENCOUNTER, Stuck, play_on
from cosmic_tui.bots.protocol import Sight
from cosmic_tui.bots.talking.conversation import Conversation
from cosmic_tui.bots.talking.talker import Talker
from cosmic_tui.bots.temperament import character_of, temperament_in
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.phases.alliance import BOTH
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import SIDES, Outcome, Phase, Seat, Side
from cosmic_tui.engine.public.views import View
from cosmic_tui.engine.timing.context import present

TALKING = 0.5  # the part of the games with no learner; a silent one is quicker
MOST_STEPS = 4 * MOST_DECISIONS_AN_ENCOUNTER
CLEARED_AFTER = 3  # plain rehearsals, and as many again for each that was not


class Lull(Struct):
    """Between two encounters."""

    open_hands: View
    learners: View  # as one seat saw it
    successful: bool
    heard: Hearsay = Hearsay()  # by that seat


class Fight(Struct):
    """One encounter, from when its cards were asked for."""

    views: list[View]  # the main players'
    duel: Duel
    hearsay: list[Hearsay]  # likewise
    lull: int  # the one that followed, if the game went on
    laid: dict[Seat, str] = {}
    outcome: Outcome | None = None


class Invitation(Struct):
    """As its guest saw it, but with what was heard by one who might have foreseen the answer."""

    view: View
    heard: Hearsay
    words: frozenset[Word]
    sides: list[Side]
    taken: Side | None


class Record(Struct):
    learners: list[Seat]  # those that judge by fitted weights
    invitations: list[Invitation] = []
    lulls: list[Lull] = []
    fights: list[Fight] = []
    shares: list[float] = []  # of the win


class Rehearsals:
    """Shared by the players, and skipped where every card at work has always come out plain."""

    def __init__(self) -> None:
        self._credit = Counter[str]()
        self._last: tuple[object, Duel] | None = None

    def duel(self, board: Board, sight: Sight) -> Duel:
        encounter, view = board.encounter, board.view
        plain = plain_duel(encounter)
        at_work = [*view.hazards, *(mark.source for mark in view.marks)]
        for side in SIDES:
            aliens = board.working(present(encounter.side(side).leader))
            at_work += [f"{side} {alien}" for alien in aliens]
        suspects = [each for each in at_work if self._credit[each] < CLEARED_AFTER]
        if not suspects:
            return plain
        key = encounter.number, at_work, plain
        if self._last is None or self._last[0] != key:
            duel = rehearsed_duel(sight.sketch(0), plain)
            self._last = key, duel
            for each in suspects:
                self._credit[each] += 1 if duel.is_like(plain) else -CLEARED_AFTER
        return self._last[1]


class Regular(NormalBot):
    rehearsals: Rehearsals

    def duel(self, sight: Sight) -> Duel:
        return self.rehearsals.duel(self.board(sight), sight)


class Learner(Regular, HardBot):
    pass


def record_game(
    rules: Rulebook, settings: Settings, seed: int, learners: list[Seat], rehearsals: Rehearsals
) -> Record:
    """The learners are `hard`, and the others are `normal`."""
    record, game = Record(learners), Game.new(rules, settings, seed)
    game.halt_at = Phase.WRAP_UP
    bots = [_seated(rules, seat, seed, seat in learners, rehearsals) for seat in game.seats]
    talks = learners or Dice(seed, 1).fraction() < TALKING
    talk = Conversation(game, banter=False) if talks else None
    watcher, fight = learners[0] if learners else seed % len(bots), None
    ledger = talk.ledger if talk else None

    def sight_of(seat: Seat) -> Sight:
        return talk.sight(seat) if talk else Sight(game, seat)

    for _ in range(MOST_STEPS):
        encounter = game.state.encounter
        if talk:
            talk.go_on(dict(enumerate(bots)))
        if not game.unadvised:
            if fight:
                fight.outcome, fight = encounter.outcome, None
            if game.over:
                winners = game.winners
                record.shares = [(seat in winners) / (len(winners) or 1) for seat in game.seats]
                return record
            views = game.view(watcher, open_hands=True), game.view(watcher)
            record.lulls.append(
                Lull(*views, encounter.successful, hearsay(ledger, watcher, game.seats))
            )
        elif game.unadvised[0].prompt.key == "ask.ally":
            decision = game.decisions[0]
            sight = sight_of(decision.seat)
            [pick] = bots[decision.seat].answer(decision, sight)
            sides = [side for side in SIDES if decision.allows([side])]
            taken = next((side for side in sides if side == pick), None)
            host = watcher if watcher != decision.seat else encounter.offense
            heard, said = hearsay(ledger, host, game.seats), words(ledger, game.seats)
            if pick != BOTH:
                record.invitations.append(Invitation(sight.view, heard, said, sides, taken))
            game.answer(decision.answer(pick))
            continue
        elif game.unadvised[0].prompt.key == "ask.card":
            decision = game.decisions[0]
            sight = sight_of(decision.seat)
            if fight is None:
                mains = encounter.offense, present(encounter.defense)
                seen = [(sight if seat == decision.seat else sight_of(seat)).view for seat in mains]
                duel = rehearsals.duel(bots[decision.seat].player.board(sight), sight)
                fight = Fight(
                    seen,
                    duel,
                    [hearsay(ledger, seat, game.seats) for seat in mains],
                    len(record.lulls),
                )
                record.fights.append(fight)
            [pick] = bots[decision.seat].answer(decision, sight)
            fight.laid[decision.seat] = present(decision.option(pick).card)
            game.answer(decision.answer(pick))
            continue
        play_on(game, bots, talk)
    raise Stuck(f"no end after {game.state.encounters} encounters")


def _seated(rules: Rulebook, seat: Seat, seed: int, learns: bool, shared: Rehearsals) -> Talker:
    character = character_of(seat, seed)
    kind = Learner if learns else Regular
    player = kind(evaluation_for(rules, learns), temperament_in(character), mix(seed, seat))
    player.rehearsals = shared
    return Talker(player, character, seat)
