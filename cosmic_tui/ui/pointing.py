"""A list whose cursor shows without colour too."""

from textual.content import Content
from textual.widgets import OptionList


class PointingList(OptionList):
    """Each prompt is a `Content` that starts with a blank cell, for the pointer."""

    def on_mount(self) -> None:
        self.watch(self, "highlighted", self._move_pointer)

    def _move_pointer(self, before: int | None, now: int | None) -> None:
        for index, sign in ((before, " "), (now, "▸")):
            if index is not None and index < self.option_count:
                prompt = self.get_option_at_index(index).prompt
                assert isinstance(prompt, Content)
                self.replace_option_prompt_at_index(index, Content(sign) + prompt[1:])
