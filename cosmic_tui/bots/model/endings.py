"""How an encounter ends once its two cards are known, with powers and cards yet to be played."""

from math import asinh, exp, log1p
from typing import NamedTuple

from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.lineup import Lineup
from cosmic_tui.bots.model.weights import Features, leaning
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Outcome, Side

# For two attacks, by how much the offense is ahead; for other cards, how the rules would end it.
Meeting = float | Outcome

ENDINGS: tuple[Outcome, ...] = (OFFENSE, "talks", DEFENSE)  # the last has no traits
WIDE_MARGIN = 20
RESERVES_USED = 0.8


class Chances(NamedTuple):
    offense: float
    talks: float
    defense: float


def traits(ending: Outcome, meeting: Meeting) -> Features:
    if ending == DEFENSE:
        return {}
    if isinstance(meeting, str):
        return {f"{ending}/for-{meeting}": 1.0}
    margin, edge = _measures(meeting)
    return {f"{ending}/attacks": 1.0, f"{ending}/margin": margin, f"{ending}/edge": edge}


def _measures(margin: float) -> tuple[float, float]:
    return max(-1.0, min(1.0, margin / WIDE_MARGIN)), asinh(margin / 2) / 2


def circumstances(board: Board, lineup: Lineup, decisive: bool) -> Features:
    features = {"always": 1.0, "decisive": float(decisive)}
    for side in SIDES:
        seats = [seat for seat, _ in lineup.fleet(side)]
        hidden = log1p(sum(map(board.unknown, seats)) / 8)
        features[f"{side}-cards"] = hidden
        features[f"decisive-{side}-cards"] = hidden * decisive
        for alien in board.working(seats[0]):
            features[f"{side}:{alien}"] = 1.0
        for alien in (alien for seat in seats[1:] for alien in board.working(seat)):
            features[f"{side}-ally:{alien}"] = 1.0
        for seat in seats:
            for card in board.known(seat):
                if card.kind == "artifact" or (card.kind == "flare" and seat == seats[0]):
                    features[f"{side}:{card.id}"] = 1.0
    return features


def tilt(board: Board, lineup: Lineup, *, counts: bool) -> float:
    """What the offense's margin gains by the reinforcements known of. A tie goes to the defense."""

    def reserves(side: Side) -> int:
        seats = [seat for seat, _ in lineup.fleet(side) if counts or seat == board.seat]
        cards = [card for seat in seats for card in board.known(seat)]
        return sum(card.value for card in cards if card.kind == "reinforcement")

    return RESERVES_USED * (reserves(OFFENSE) - reserves(DEFENSE)) - 0.5


class Endings:
    """For one choice of who is on each side."""

    def __init__(self, board: Board, lineup: Lineup, decisive: bool, *, counts: bool) -> None:
        fitted = board.evaluation.weights.endings
        self._weights = weights = leaning(fitted, circumstances(board, lineup, decisive))
        self._curves = [
            [weights.get(f"{ending}/{trait}", 0.0) for trait in ("attacks", "margin", "edge")]
            for ending in ENDINGS[:2]
        ]
        self.tilt = tilt(board, lineup, counts=counts)
        self._chances: dict[Meeting, Chances] = {}

    def chances(self, meeting: Meeting) -> Chances:
        known = self._chances.get(meeting)
        if known is None:
            if isinstance(meeting, str):
                odds = [self._weights.get(f"{each}/for-{meeting}", 0.0) for each in ENDINGS[:2]]
            else:
                margin, edge = _measures(meeting + self.tilt)
                odds = [level + a * margin + b * edge for level, a, b in self._curves]
            offense, talks = exp(odds[0]), exp(odds[1])
            whole = offense + talks + 1
            known = self._chances[meeting] = Chances(offense / whole, talks / whole, 1 / whole)
        return known
