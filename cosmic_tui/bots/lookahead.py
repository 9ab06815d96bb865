"""Trying answers out: each is played to the end of the encounter, in the same imagined worlds."""

from collections.abc import Sequence

from cosmic_tui.bots.board import Board, Change
from cosmic_tui.bots.evaluation import Evaluation
from cosmic_tui.bots.protocol import Bot, Sight
from cosmic_tui.bots.seating import play_on
from cosmic_tui.engine.decisions import Answer, Decision
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.terms import Phase, Seat

MOST_STEPS = 120


def try_out(
    decision: Decision,
    sight: Sight,
    picks: list[str],
    seeds: Sequence[int],
    bots: Sequence[Bot],
    evaluation: Evaluation,
) -> float:
    """The mean share of the win after that answer, with `bots` playing on for everyone."""
    shares = []
    for seed in seeds:
        game = sight.imagine(seed)
        game.halt_at = Phase.WRAP_UP
        game.answer(Answer(decision.id, picks))
        for _ in range(MOST_STEPS):
            if not game.decisions:
                break
            play_on(game, bots)
        shares.append(share_of_win(game, decision.seat, evaluation))
    return sum(shares) / len(shares)


def share_of_win(game: Game, seat: Seat, evaluation: Evaluation) -> float:
    """For an imagined game at the end of an encounter."""
    if game.over:
        return 1 / len(game.winners) if seat in game.winners else 0.0
    board = Board(game.view(seat, open_hands=True), evaluation)
    return Change(board).prospect(board.waits(game.state.encounter.successful)).share()
