"""The row of filters, and the menu that one of them opens."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, get_args

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList, Static

from cosmic_tui.catalog.schema import PRINTED_PHASES, Alert, Box, Role
from cosmic_tui.catalog.search import KINDS
from cosmic_tui.catalog.wording import Wording

IN_GAME = "in-game"
# For each filter, its values and the key of each one's label.
CHOICES: Mapping[str, Mapping[str, str]] = {
    "kind": {kind: f"reference.kind-{kind}" for kind in KINDS},
    "set": {box: f"reference.set-{box}" for box in get_args(Box)},
    "alert": {alert: f"reference.alert-{alert}" for alert in get_args(Alert)},
    "phase": {phase: f"term.{phase}" for phase in PRINTED_PHASES},
    "role": {role: f"reference.role-{role}" for role in get_args(Role)},
    IN_GAME: {"on": "reference.filter-in-game"},
}


class Chip(Static, can_focus=True):
    """One filter: its name while it is off, its value while it is on."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "press"),
        Binding("backspace,delete", "clear"),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    @dataclass
    class Opened(Message):
        chip: "Chip"

    class Changed(Message):
        pass

    def __init__(self, facet: str, value: str) -> None:
        super().__init__(id=facet)
        self.facet = facet
        self.value = value

    def word(self, say: Wording) -> None:
        label = say(CHOICES[self.facet].get(self.value, f"reference.filter-{self.facet}"))
        self.update(Content(f"[{label}]" if self.value else f" {label} "))
        self.set_class(bool(self.value), "-on")

    def choose(self, value: str) -> None:
        self.value = value
        self.post_message(self.Changed())

    def on_click(self) -> None:
        self.action_press()

    def action_press(self) -> None:
        if self.facet == IN_GAME:
            self.choose("" if self.value else "on")
        else:
            self.post_message(self.Opened(self))

    def action_clear(self) -> None:
        self.choose("")


class Menu(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]
    WIDTH = 32

    chip: Chip

    def open(self, chip: Chip, say: Wording) -> None:
        self.chip = chip
        keys = ["reference.all", *CHOICES[chip.facet].values()]
        self.set_options(Content(say(key)) for key in keys)
        self.highlighted = self._values.index(chip.value)
        left = min(chip.region.x, self.screen.size.width - self.WIDTH)
        self.styles.offset = (max(left, 0), chip.region.bottom)
        self.styles.width = self.WIDTH
        self.display = True
        self.focus()

    @property
    def _values(self) -> list[str]:
        return ["", *CHOICES[self.chip.facet]]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.chip.choose(self._values[event.option_index])
        self.action_close()

    def action_close(self) -> None:
        self.chip.focus()

    def on_blur(self) -> None:
        self.display = False
