"""The settings screen. Each change shows at once and is written at once."""

from collections.abc import Callable
from typing import Any, get_args

from textual.app import ComposeResult

from cosmic_tui.catalog.schema import Text
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.preferences import LanguageChoice, Preferences, Theme, preferences_path
from cosmic_tui.table.protocol import Pace
from cosmic_tui.talk.remarks import Volume
from cosmic_tui.ui.pages.fields import Field, Select, Switch, named_select
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.words import Box, Prose, words


class SettingsScreen(Page[None]):
    """`change` takes one setting, and returns why it could not be kept."""

    DEFAULT_CSS = """
    SettingsScreen #sheet { width: 56; }
    SettingsScreen #file { padding: 0 1; color: $text-muted; }
    """

    def __init__(self, now: Preferences, change: Callable[[str, Any], Text | None]) -> None:
        super().__init__(words("front.settings"))
        self._now, self._change = now, change

    def body(self) -> ComposeResult:
        now = self._now
        yield Box(
            words("front.look"),
            named_select("language", get_args(LanguageChoice), now.language),
            named_select("theme", get_args(Theme), now.theme),
            _switch("ascii", now.ascii),
            _switch("motion", now.motion),
        )
        yield Box(
            words("front.in-a-game"),
            named_select("pace", get_args(Pace), now.pace),
            named_select("talk", get_args(Volume), now.talk),
            _switch("bell", now.bell),
        )
        yield self.about
        yield Prose(words("front.settings-file", file=plain(str(preferences_path()))), id="file")
        yield self.trouble

    def on_field_changed(self, event: Field.Changed) -> None:
        if isinstance(field := event.field, Select | Switch) and field.id:
            self.complain(self._change(field.id, field.value))


def _switch(name: str, value: bool) -> Switch:
    return Switch(words(f"front.{name}"), words(f"front.{name}-about"), value, id=name)
