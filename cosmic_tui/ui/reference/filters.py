"""The row of filters."""

from collections.abc import Mapping
from typing import ClassVar, get_args

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from cosmic_tui.catalog.boxes import BOXES
from cosmic_tui.catalog.schema import PRINTED_PHASES, Alert, Role
from cosmic_tui.catalog.search import KINDS
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.ui.pages.picker import Choice, DropDown
from cosmic_tui.ui.pages.words import words

IN_GAME = "in-game"
# For each filter, its values and the key of each one's label.
CHOICES: Mapping[str, Mapping[str, str]] = {
    "kind": {kind: f"reference.kind-{kind}" for kind in KINDS},
    "set": {box: f"reference.set-{box}" for box in BOXES},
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
            keys = {"": "reference.all", **CHOICES[self.facet]}
            choices = [Choice(value, words(key)) for value, key in keys.items()]
            _ = self.app.push_screen(DropDown(choices, self.value, self.region), self._chosen)

    def _chosen(self, choice: Choice[str] | None) -> None:
        if choice:
            self.choose(choice.value)

    def action_clear(self) -> None:
        self.choose("")
