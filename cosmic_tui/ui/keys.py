"""The line of keys at the foot of a screen. A click on one presses it."""

from collections.abc import Mapping

from textual import events
from textual.app import App
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

KEY = "key"
CAPS = {"escape": "Esc", "right": "←→", "down": "↑↓", "backspace": "Bksp", "pagedown": "PgDn"}


class KeyLine(Static):
    ALLOW_SELECT = False
    DEFAULT_CSS = "KeyLine { text-wrap: nowrap; text-overflow: clip; }"

    def show(self, labels: Mapping[str, str]) -> None:
        hints = [
            Content.assemble(
                " ",
                (CAPS.get(key, key.title() if key[1:] else key), "bold $primary"),
                (f" {label}", "$text-muted"),
            ).stylize(Style.from_meta({KEY: key}))
            for key, label in labels.items()
        ]
        line = Content(" ").join(hints)
        self.update(line, layout=False)

    def on_click(self, event: events.Click) -> None:
        press_clicked(self.app, event)


def press_clicked(app: App[object], event: events.Click) -> None:
    """The key that the words under the pointer stand for, if any."""
    if KEY in event.style.meta:
        app.simulate_key(event.style.meta[KEY])
