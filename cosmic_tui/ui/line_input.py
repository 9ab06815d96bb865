"""The line on which anything is typed."""

from typing import Any

from textual.widgets import Input


class LineInput(Input):
    """Its cursor is still, as a blink would be a repaint for a remote guest."""

    def __init__(self, value: str = "", **options: Any) -> None:
        super().__init__(value, compact=True, **options)
        self.cursor_blink = False
