"""What one seat makes of the others' conduct. It is read from the ledger, so it is never lost."""

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.talk.ledger import Ledger

# Trust is the part of a player's promises that were kept, with these weights.
BENEFIT_OF_DOUBT = (2.0, 0.5)  # kept and broken, before any is made
KEPT = 0.5
MOST_CREDIT = 4.0  # or many small promises kept would pay for one large lie
BROKEN = 2.0
# Regard, for each time.
HELPED = 0.12
OPPOSED = 0.05
KEPT_FAITH = 0.08
BETRAYED = 0.6
THANKED = 0.08  # for help that it really gave
THREATENED = 0.2


class Memory:
    def __init__(self, ledger: Ledger, seat: Seat, spite: float) -> None:
        self._ledger, self._seat, self._spite = ledger, seat, spite

    def trust(self, other: Seat) -> float:
        """From 0 to 1. A promise broken to this seat counts for more than one that it only saw."""
        kept, broken = BENEFIT_OF_DOUBT
        for verdict in self._ledger.verdicts:
            if verdict.promise.by == other and verdict.kept:
                kept = min(kept + KEPT, MOST_CREDIT)
            elif verdict.promise.by == other:
                broken += BROKEN * (1 + self._spite * (verdict.promise.to == self._seat))
        return kept / (kept + broken)

    def regard(self, other: Seat) -> float:
        """From -1, a grudge, to 1, a friendship."""
        ledger, seat = self._ledger, self._seat
        faithful, betrayals = self._dealings(other, seat)
        said = [each.act for each in ledger.remarks if (each.by, each.to) == (other, seat)]
        thanks = min(said.count("thanks"), ledger.helped[seat, other])
        # A threat that it has earned is taken in good part.
        threats = max(0, said.count("threat") - self._dealings(seat, other)[1])
        good = HELPED * ledger.helped[other, seat] + KEPT_FAITH * faithful + THANKED * thanks
        bad = OPPOSED * ledger.opposed[other, seat] + BETRAYED * betrayals + THREATENED * threats
        return max(-1.0, min(1.0, good - self._spite * bad))

    def _dealings(self, by: Seat, to: Seat) -> tuple[int, int]:
        """Promises kept, and broken."""
        kept = [v.kept for v in self._ledger.verdicts if (v.promise.by, v.promise.to) == (by, to)]
        return sum(kept), len(kept) - sum(kept)
