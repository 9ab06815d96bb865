from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import Revealed

xenon_lasers = Tech("xenon-lasers")

SIGNS = {"add": 1, "subtract": -1}


def amount(c: Context) -> int:
    return SIGNS[str(c.aim)] * c.number("amount")


@xenon_lasers.use(
    Revealed, aims=lambda *_: list(SIGNS), worth=lambda c, _: boost_worth(c, amount(c))
)
async def fire(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, amount(c))
