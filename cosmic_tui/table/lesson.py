"""The guided first game: a real one, with its first encounters arranged.

The arrangement rests on no seed and on no bot's taste. The cards are laid by hand, and the bots
follow a script: see `coaching/tutors.py`.
"""

from pathlib import Path

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import NOBODY, State, eyes
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.table.coaching.plan import LEARNER, Plan, lesson_plan
from cosmic_tui.table.interrupts.memory import Memory, Passing
from cosmic_tui.table.interrupts.stops import Stops
from cosmic_tui.table.match import Match
from cosmic_tui.table.protocol import Pace
from cosmic_tui.table.setup import HouseRules, Setup, Sitter
from cosmic_tui.table.table import Table


def lesson_table(rules: Rulebook, save: Path, pace: Pace = "normal") -> Table:
    """It is saved like any game. Raises `SaveError`."""
    plan = lesson_plan()
    settings = Settings(players=len(plan.aliens), aliens=plan.aliens)
    bots = [Sitter(bot="easy")] * (settings.players - 1)
    setup = Setup(settings, (Sitter(), *bots), HouseRules(pace=pace), coached=True, cast=plan.cast)
    match = Match.from_state(rules, _laid_out(rules, settings, plan))
    stops = Stops(turn=LEARNER, hushed={LEARNER: [plan.waits_with]})
    memory = Memory(passing=Passing(stops))
    lesson = Table(match, setup, bot_seed=plan.seed, memory=memory)
    lesson.save_as(save)
    return lesson


def _laid_out(rules: Rulebook, settings: Settings, plan: Plan) -> State:
    game = Game(rules, empty_board(settings, plan.seed))
    game.halt_at = Phase.START_TURN
    game.go_on()
    while game.decisions:
        game.answer(game.decisions[0].answer(*game.decisions[0].default))
    game.state.turn.seat = game.state.encounter.offense = LEARNER
    _deal(game, plan)
    for back, faces in ((piles.DESTINY, plan.destiny), (piles.HAZARD, plan.hazards)):
        for face in reversed(faces):
            game.put(_find(game, back, face), piles.deck(back), NOBODY)
    return game.state


def _deal(game: Game, plan: Plan) -> None:
    size, deck = len(plan.hands[LEARNER]), piles.deck()
    for seat in game.seats:
        for card in game.pile(piles.hand(seat)):
            game.put(card, deck, NOBODY)
    game.put(game.state.faces.index(plan.flare), deck, NOBODY)
    game.shuffle(deck)
    for seat, hand in enumerate(plan.hands):
        for face in hand:
            game.put(_find(game, piles.COSMIC, face), piles.hand(seat), eyes(seat))
    for seat in game.seats[len(plan.hands) :]:
        for card in game.pile(deck)[:size]:
            game.put(card, piles.hand(seat), eyes(seat))
    game.index_cards()


def _find(game: Game, back: str, face: str) -> int:
    return next(card for card in game.pile(piles.deck(back)) if game.state.faces[card] == face)
