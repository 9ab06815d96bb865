"""One player hides one of a few words, and others guess it."""

from collections.abc import Sequence

from cosmic_tui.engine import ask
from cosmic_tui.engine.model import chance
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.timing.context import Context


def any_word(c: Context, words: Sequence[str]) -> str:
    """A default that nobody can foresee."""
    return words[chance.below(c.world.state, len(words))]


async def hide(c: Context, prompt: str, words: Sequence[str], default: str) -> Mark:
    """Leaves a mark named after the prompt, whose secret value is the word's position."""
    word = await ask.word(c, c.seat, c.message(prompt), words, default, secret=True)
    mark = c.leave_mark(prompt, value=words.index(word))
    mark.secret_among = tuple(range(len(words)))
    return mark
