"""Playing games among bots, and noting what there is to learn from."""

from collections import Counter

from msgspec import Struct

from cosmic_tui.bots.dice import Dice, mix
from cosmic_tui.bots.hard import HardBot
from cosmic_tui.bots.levels import evaluation_for
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.duel import Duel, plain_duel, rehearsed_duel
from cosmic_tui.bots.model.hearsay import Hearsay, hearsay
from cosmic_tui.bots.normal import NormalBot
from cosmic_tui.bots.playing import MOST_DECISIONS_AN_ENCOUNTER, Stuck, play_on
from cosmic_tui.bots.protocol import Sight
from cosmic_tui.bots.talking.conversation import Conversation
from cosmic_tui.bots.talking.talker import Talker
from cosmic_tui.bots.temperament import character_of, temperament_in
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import SIDES, Outcome, Phase, Seat
from cosmic_tui.engine.public.views import View
from cosmic_tui.engine.timing.context import present

TALKING = 0.5  # the part of the games; a silent one is quicker
MOST_STEPS = 4 * MOST_DECISIONS_AN_ENCOUNTER
CLEARED_AFTER = 3  # plain rehearsals, and as many again for each that was not


class Lull(Struct):
    """Between two encounters."""

    open_hands: View
    learners: View  # as one seat saw it
    successful: bool


class Fight(Struct):
    """One encounter, from when its cards were asked for."""

    views: list[View]  # the main players'
    duel: Duel
    heard: Hearsay
    lull: int  # the one that followed, if the game went on
    laid: dict[Seat, str] = {}
    outcome: Outcome | None = None


class Record(Struct):
    learner: Seat | None  # the one that judges by fitted weights
    lulls: list[Lull] = []
    fights: list[Fight] = []
    shares: list[float] = []  # of the win


class Rehearsals:
    """Shared by the regulars, and skipped where every card at work has always come out plain."""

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
            duel = rehearsed_duel(sight.imagine(0), plain)
            self._last = key, duel
            for each in suspects:
                self._credit[each] += 1 if duel.is_like(plain) else -CLEARED_AFTER
        return self._last[1]


class Regular(NormalBot):
    rehearsals: Rehearsals

    def duel(self, board: Board, decision: Decision, sight: Sight) -> Duel:
        return self.rehearsals.duel(board, sight)

    def high_wins(self, sight: Sight) -> bool:
        return not self.rehearsals.duel(self.board(sight), sight).low_wins


def record_game(
    rules: Rulebook, settings: Settings, seed: int, learner: Seat | None, rehearsals: Rehearsals
) -> Record:
    """The learner is `hard`, and the others are `normal`."""
    record, game = Record(learner), Game.new(rules, settings, seed)
    game.halt_at = Phase.WRAP_UP
    bots = [_seated(rules, seat, seed, seat == learner, rehearsals) for seat in game.seats]
    talk = Conversation(game, banter=False) if Dice(seed, 1).fraction() < TALKING else None
    watcher, fight = seed % len(bots) if learner is None else learner, None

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
            record.lulls.append(Lull(*views, encounter.successful))
        elif game.unadvised[0].prompt.key == "ask.card":
            decision = game.decisions[0]
            sight = sight_of(decision.seat)
            if fight is None:
                mains = encounter.offense, present(encounter.defense)
                seen = [(sight if seat == decision.seat else sight_of(seat)).view for seat in mains]
                duel = rehearsals.duel(bots[decision.seat].player.board(sight), sight)
                fight = Fight(seen, duel, hearsay(sight.talk), len(record.lulls))
                record.fights.append(fight)
            [pick] = bots[decision.seat].answer(decision, sight)
            fight.laid[decision.seat] = present(decision.option(pick).card)
            game.answer(decision.answer(pick))
            continue
        play_on(game, bots, talk)
    raise Stuck(f"no end after {game.state.encounters} encounters")


def _seated(rules: Rulebook, seat: Seat, seed: int, learns: bool, shared: Rehearsals) -> Talker:
    character = character_of(seat, seed)
    kind = HardBot if learns else Regular
    player = kind(evaluation_for(rules, learns), temperament_in(character), mix(seed, seat))
    if isinstance(player, Regular):
        player.rehearsals = shared
    return Talker(player, character, seat)
