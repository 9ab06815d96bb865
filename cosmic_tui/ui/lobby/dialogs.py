"""Small questions over the lobby."""

from collections.abc import Callable, Mapping

from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Input

from cosmic_tui.catalog.schema import Text
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.line_input import LineInput
from cosmic_tui.ui.pages.picker import Choice, DropDown
from cosmic_tui.ui.pages.words import Box, words

LONGEST_LINE = 40  # characters


class LineDialog(Dialog[None]):
    """`then` is given the line, unless it is closed without one."""

    DEFAULT_CSS = """
    LineDialog {
        align: center middle;
        Box { width: 46; padding: 1 2; background: $surface; }
    }
    """

    def __init__(
        self,
        heading: Text,
        then: Callable[[str], None],
        value: str = "",
        longest: int = LONGEST_LINE,
    ) -> None:
        super().__init__()
        self._heading, self._then = heading, then
        self._input = LineInput(value, max_length=longest)

    def compose(self) -> ComposeResult:
        yield Box(self._heading, self._input)

    def on_mount(self) -> None:
        self.set_focus(self._input)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.is_active:
            self.action_close()
            self._then(event.value)


async def offer(under: Widget, deeds: Mapping[str, Callable[[], object]]) -> None:
    """A list of things to do, by the keys of their messages."""

    def chosen(choice: Choice[str] | None) -> None:
        if choice:
            deeds[choice.value]()

    choices = [Choice(key, words(key)) for key in deeds]
    await under.app.push_screen(DropDown(choices, choices[0].value, under.region), chosen)
