"""Which ships to send."""

from cosmic_tui.bots.model.board import Board
from cosmic_tui.engine.public.decisions import Decision

# Few attacks come to a foreign colony, so it is thinned out before a home one is.
ABROAD = 1.5


def spare(board: Board, decision: Decision) -> int:
    """How many may be sent without giving up a colony, or as few as must be."""
    ships = sum(min(option.limit, _garrison(board, option.id) - 1) for option in decision.options)
    return max(decision.least, min(decision.most, ships))


def muster(board: Board, decision: Decision, count: int) -> list[str]:
    """From where they are least missed. A home colony that the power hangs on goes last."""
    left = {option.id: option.limit for option in decision.options}
    picks: list[str] = []
    homes = board.standings[board.seat].spare_homes

    def is_home(place: str) -> bool:
        return place in board.planets and not board.planets[place].scores_for(
            board.view.players[board.seat]
        )

    def ease(place: str) -> float:
        there = _garrison(board, place) - picks.count(place)
        if there > 1:
            return there + (0 if is_home(place) else ABROAD)
        return -1 if not is_home(place) else -2 if homes == 0 and board.needs(board.seat) > 1 else 0

    for _ in range(max(decision.least, min(count, decision.most, sum(left.values())))):
        place = max((each for each in left if left[each]), key=ease)
        left[place] -= 1
        picks.append(place)
        homes -= is_home(place) and _garrison(board, place) == picks.count(place)
    return picks


def _garrison(board: Board, place: str) -> int:
    """Ships that are on no planet hold no colony, and are all spare."""
    return board.planets[place].ships[board.seat] if place in board.planets else 99
