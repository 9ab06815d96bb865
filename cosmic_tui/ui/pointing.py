"""A list whose cursor shows without colour too."""

from collections.abc import Iterable
from typing import Any, Self

from textual import events
from textual.content import Content
from textual.widgets import OptionList


class PointingList(OptionList):
    """Each prompt is a `Content` that starts with a blank cell, for the pointer."""

    _unpainted = False

    def add_options(self, new_options: Iterable[Any]) -> Self:
        if self.is_mounted:
            self._unpainted = True
            self.call_after_refresh(setattr, self, "_unpainted", False)
        return super().add_options(new_options)

    def on_click(self, event: events.Click) -> None:
        """Textual would look up the row that was painted there among the options that are new."""
        if self._unpainted or event.style.meta.get("option", -1) >= self.option_count:
            event.prevent_default()

    def on_mount(self) -> None:
        self.watch(self, "highlighted", self._move_pointer)

    def _move_pointer(self, before: int | None, now: int | None) -> None:
        for index, sign in ((before, " "), (now, "▸")):
            if index is not None and index < self.option_count:
                prompt = self.get_option_at_index(index).prompt
                assert isinstance(prompt, Content)
                self.replace_option_prompt_at_index(index, Content(sign) + prompt[1:])
