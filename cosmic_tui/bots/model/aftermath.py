"""What the powers in an encounter add to each player's strength, beyond the plain rules.

So a bot learns whose ships escape the warp, who is paid for a win, and who punishes a refusal.
"""

from collections.abc import Iterator

from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.lineup import Lineup
from cosmic_tui.bots.model.weights import Features, weigh
from cosmic_tui.engine.public.terms import SIDES, Outcome, Seat, Side, other

REFUSER = "refuser"  # the trait of a player who turns that alien's invitation down
USUAL_SHIPS = 3
FATES = ("wins", "loses", "talks")


def fate(side: Side, outcome: Outcome) -> str:
    return "talks" if outcome not in SIDES else "wins" if outcome == side else "loses"


def causes(board: Board, lineup: Lineup, outcome: Outcome) -> Iterator[tuple[str, Seat, Side]]:
    """Each power in the encounter, named with its part and fate; its holder, and their side."""
    for side in SIDES:
        for place, (holder, _) in enumerate(lineup.fleet(side)):
            for alien in board.working(holder):
                part = "ally" if place else "main"
                yield f"{part}-{fate(side, outcome)}:{alien}", holder, side


def traits(board: Board, lineup: Lineup, holder: Seat, side: Side) -> list[Features]:
    """By seat: how it stands to that holder."""
    rows: list[Features] = [{} for _ in board.seats]
    for each, kinds in ((side, ("friend", "friend")), (other(side), ("opponent", "foe"))):
        for place, (seat, ships) in enumerate(lineup.fleet(each)):
            kind = "own" if seat == holder else kinds[place > 0]
            rows[seat] |= {kind: 1.0, f"{kind}-ships": ships / USUAL_SHIPS}
    if holder == lineup.leader(side):
        guests = lineup.guests[SIDES.index(side)] if lineup.guests else None
        for seat in board.encounter.side(side).invited if guests is None else guests:
            if seat not in dict(lineup.fleet(side)):
                rows[seat][REFUSER] = 1.0
    return rows


def effects(board: Board, lineup: Lineup, outcome: Outcome) -> list[float]:
    learnt, gains = board.evaluation.weights.aftermath, [0.0] * len(board.seats)
    for cause, holder, side in causes(board, lineup, outcome) if learnt else ():
        if cause in learnt:
            for seat, row in enumerate(traits(board, lineup, holder, side)):
                gains[seat] += weigh(learnt[cause], row)
    return gains


def minds_refusals(board: Board, seat: Seat) -> bool:
    learnt = board.evaluation.weights.aftermath
    names = (f"main-{each}:{alien}" for each in FATES for alien in board.working(seat))
    return any(REFUSER in learnt.get(name, ()) for name in names)
