from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine import hints
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.phase_windows import (
    Revealed,
)

xenon_lasers = Tech("xenon-lasers")

SIGNS = {"add": 1, "subtract": -1}


def amount(c: Context) -> int:
    return SIGNS[str(c.aim)] * c.number("amount")


def worth(c: Context, _: Revealed) -> float:
    """Where it does not turn the encounter, it may still bring a reinforcement within reach."""
    lead = hints.lead(c, c.side)
    closes_gap = lead is not None and lead * amount(c) < 0 and not hints.is_winning(c, c.side)
    return hints.swing(c, c.side, amount(c)) or 0.2 * closes_gap


@xenon_lasers.use(Revealed, aims=lambda *_: list(SIGNS), worth=worth)
async def fire(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, amount(c))
