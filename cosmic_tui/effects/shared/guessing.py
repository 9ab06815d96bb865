"""One player hides one of two words, and others guess it."""

from collections.abc import Sequence
from functools import partial

from cosmic_tui.engine import ask
from cosmic_tui.engine.advice.dice import any_of
from cosmic_tui.engine.book.keeping import MarkKind
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.timing.context import Context


async def hide(c: Context, kind: MarkKind[str], words: Sequence[str]) -> Mark[str]:
    """The card's message of the mark's name is the prompt."""
    usual = partial(any_of, c, c.seat, words)
    return c.leave(kind, await ask.word(c, c.seat, c.message(kind.name), words, usual, secret=True))
