"""Which side an invited player is likely to join. It rests on public facts alone."""

from collections.abc import Iterable, Sequence
from math import exp

from cosmic_tui.bots.model import alliances
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.hearsay import Word
from cosmic_tui.bots.model.lineup import Lineup
from cosmic_tui.bots.model.weights import Features, leaning, weigh
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Seat, Side, other

WIDE_LEAD = 8  # in ships
FULL_HAND = 8


def circumstances(board: Board, seat: Seat) -> Features:
    return {"always": 1.0, "choosy": board.heard.choosy(seat)}


def traits(board: Board, lineup: Lineup, seat: Seat, side: Side) -> Features:
    """Of joining that side. Staying out has none."""
    appeal = alliances.appeal(board, lineup, seat, side)
    if abs(appeal) >= alliances.GAME_AT_STAKE / 2:
        return {f"{side}-must" if appeal > 0 else f"{side}-must-not": 1.0}
    lead = lineup.lead() if side == OFFENSE else -lineup.lead()
    host, opponent = (board.view.players[lineup.leader(each)] for each in (side, other(side)))
    cards = len(host.hand) - len(opponent.hand)
    return {
        f"{side}-appeal": appeal,
        f"{side}-lead": max(-1.0, min(1.0, lead / WIDE_LEAD)),
        f"{side}-cards": max(-1.0, min(1.0, cards / FULL_HAND)),
        f"{side}-lands": float(board.lands(side) and board.scores_at(seat, lineup.planet)),
        f"{side}-needing-{min(board.needs(seat), 4)}": 1.0,
        f"{side}-attacker-needing-{min(board.needs(lineup.leader(OFFENSE)), 3)}": 1.0,
        f"{side}-defender-needing-1": float(board.needs(lineup.leader(DEFENSE)) <= 1),
        f"{side}-no-ships": float(not board.spare_ships(seat)),
        f"{side}-lost": board.standings[seat].lost / 10,
    }


def heard(words: Iterable[Word], board: Board, lineup: Lineup, seat: Seat, side: Side) -> Features:
    """What talk adds to those traits. No word is worth the game."""
    senses = [word.sense for word in words if word[:2] == (seat, side)]
    if senses and abs(alliances.appeal(board, lineup, seat, side)) < alliances.GAME_AT_STAKE / 2:
        return dict.fromkeys(sorted(senses), 1.0)
    return {}


class Joining:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._weights = [
            leaning(board.evaluation.weights.joining, circumstances(board, seat))
            for seat in board.seats
        ]
        self._scores: dict[tuple[Lineup, Seat, Side], float] = {}

    def chances(
        self, lineup: Lineup, seat: Seat, sides: Sequence[Side], words: frozenset[Word]
    ) -> dict[Side | None, float]:
        weights = self._weights[seat]
        odds: dict[Side | None, float] = {None: 1.0}
        for side in sides:
            key = lineup, seat, side
            if key not in self._scores:
                self._scores[key] = weigh(weights, traits(self.board, *key))
            odds[side] = exp(self._scores[key] + weigh(weights, heard(words, self.board, *key)))
        whole = sum(odds.values())
        return {side: each / whole for side, each in odds.items()}
