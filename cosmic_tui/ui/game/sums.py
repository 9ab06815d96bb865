"""A side's total, written out."""

from collections.abc import Sequence

from rich.text import Text

from cosmic_tui.engine.public.views import Addend
from cosmic_tui.ui.canvas import BOLD, join
from cosmic_tui.ui.game.scene import Scene


def formula(addends: Sequence[Addend], total: int | None) -> Text:
    """12 × 3 + 4 = 40"""
    written = " + ".join(" × ".join(map(str, addend.factors)) for addend in addends)
    sum_ = Text(written.replace("+ -", "- "))
    if total is not None:
        sum_.append(" = " if written else "").append(str(total), BOLD)
    return sum_


def itemised(scene: Scene, addends: Sequence[Addend]) -> Text:
    """What each part of a sum is."""
    return join(" + ", (scene.say(addend.label, "muted") for addend in addends))


def worked(scene: Scene, addends: Sequence[Addend], total: int | None) -> Text:
    """12 × 3 (card) + 4 (Red's ships) = 40"""
    terms = (
        formula([addend], None) + scene.inked(f" ({scene.words.text(addend.label)})", "muted")
        for addend in addends
    )
    return join(" + ", terms) + ("" if total is None else Text.assemble(" = ", (str(total), BOLD)))
