"""Ending a turn early."""

from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.book.keeping import MarkKind
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import AnotherEncounter, TurnEnds


def turn_ender(card: Effects, name: str) -> MarkKind[None]:
    """Declare a flag that allows the turn no further encounter, and is gone when it ends."""
    flag = card.flag(name, "game")

    @card.lingering(AnotherEncounter, flag, tier=Tier.FIRST)
    async def go_no_further(_: Context, another: AnotherEncounter) -> None:
        another.barred = True

    @card.lingering(TurnEnds, flag)
    async def forget(c: Context, _: TurnEnds) -> None:
        c.remove_mark(c.mark)

    return flag
