"""What `hard` makes of a position, for looking back over a game."""

from msgspec.structs import replace

from cosmic_tui.bots.levels import make_bot
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.change import Change
from cosmic_tui.bots.model.evaluation import Evaluation
from cosmic_tui.bots.model.weights import fitted
from cosmic_tui.bots.protocol import Advice, Sight
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import OFFENSE, Phase
from cosmic_tui.engine.public.views import View


def chances_to_win(rules: Rulebook, view: View) -> list[float]:
    """Each seat's share of the win, from any view. An encounter under way counts as not begun."""
    seats = range(len(view.players))
    if view.winners is not None:
        return [(seat in view.winners) / (len(view.winners) or 1) for seat in seats]
    if view.encounter is None:
        return [1 / len(seats) for _ in seats]
    evaluation, outcome = Evaluation(fitted(), rules.cards), view.encounter.outcome
    is_over = outcome and view.phase in (Phase.RESOLUTION, Phase.WRAP_UP)
    shares = []
    for seat in seats:
        board = Board(replace(view, seat=seat), evaluation)
        waits = board.waits(outcome in (OFFENSE, "deal")) if is_over else board.waits_now()
        shares.append(Change(board).prospect(waits).share())
    return [share / sum(shares) for share in shares]


def best_advice(rules: Rulebook, game: Game, decision: Decision) -> Advice:
    """What `hard` would answer to that open question, and why, from that seat's sight alone."""
    return make_bot("hard", rules, decision.seat, 0).advise(decision, Sight(game, decision.seat))
