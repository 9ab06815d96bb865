"""Playing games among bots, and noting what there is to learn from."""

from collections.abc import Sequence

from msgspec import Struct

from cosmic_tui.bots.levels import make_bot
from cosmic_tui.bots.model.duel import Duel, plain_duel, rehearsed_duel
from cosmic_tui.bots.playing import play_on
from cosmic_tui.bots.protocol import Sight
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Outcome, Phase, Seat
from cosmic_tui.engine.public.views import View
from cosmic_tui.engine.timing.context import present


class Lull(Struct):
    """Between two encounters."""

    open_hands: View
    learners: View  # as the learner saw it
    successful: bool


class Fight(Struct):
    """One encounter, from when its cards were asked for."""

    views: list[View]  # the main players'
    duel: Duel
    laid: dict[Seat, str] = {}
    outcome: Outcome | None = None


class Record(Struct):
    learner: Seat  # the one that judges by fitted weights
    lulls: list[Lull] = []
    fights: list[Fight] = []
    shares: list[float] = []  # of the win


def record_game(rules: Rulebook, settings: Settings, levels: Sequence[str], seed: int) -> Record:
    """The first of the levels is the learner's. They move round one seat with each seed."""
    count = len(levels)
    record = Record(seed % count)
    bots = [make_bot(levels[(seat - seed) % count], rules, seat, seed) for seat in range(count)]
    game = Game.new(rules, settings, seed)
    game.halt_at = Phase.WRAP_UP
    fight = None
    while True:
        encounter = game.state.encounter
        if not game.decisions:
            if fight:
                fight.outcome, fight = encounter.outcome, None
            if game.over:
                break
            views = game.view(record.learner, open_hands=True), game.view(record.learner)
            record.lulls.append(Lull(*views, encounter.successful))
        elif (decision := game.decisions[0]).prompt.key == "ask.card":
            sight = Sight(game, decision.seat)
            if fight is None:
                record.fights.append(fight := _open_fight(game, sight))
            [pick] = bots[decision.seat].answer(decision, sight)
            fight.laid[decision.seat] = present(decision.option(pick).card)
            game.answer(decision.answer(pick))
            continue
        play_on(game, bots)
    record.shares = [(seat in game.winners) / (len(game.winners) or 1) for seat in game.seats]
    return record


def _open_fight(game: Game, sight: Sight) -> Fight:
    encounter = game.state.encounter
    views = [game.view(seat) for seat in (encounter.offense, encounter.defense)]
    duel = rehearsed_duel(sight.imagine(0), plain_duel(present(sight.view.encounter)))
    return Fight(views, duel)
