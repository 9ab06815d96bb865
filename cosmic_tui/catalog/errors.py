"""The error that every room raises for a mistake a person can mend."""

from cosmic_tui.catalog.text.plain import plain

QUOTED_CELLS = 60


class BadInput(Exception):
    """Its text names the cause, and is shown as it is, with no traceback."""


def quoted(text: str) -> str:
    """What a person wrote, made short and safe to repeat in an error."""
    return f'"{plain(text[: QUOTED_CELLS * 10], QUOTED_CELLS)}"'


class Caveat(UserWarning):
    """The input was taken, but its author should know this. It is told once for each `about`."""

    def __init__(self, text: str, about: str) -> None:
        super().__init__(text)
        self.about = about
