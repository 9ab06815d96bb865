"""`cosmic` alone: the title screen."""

from typing import TYPE_CHECKING

from cosmic_tui.cli.terminal import require_terminal, run_app
from cosmic_tui.ui.preferences import read_preferences

if TYPE_CHECKING:
    from cosmic_tui.engine.rulebook import Rulebook


def open_title() -> None:
    preferences = read_preferences()
    require_terminal()
    from cosmic_tui.ui.front.app import FrontApp

    run_app(FrontApp(preferences, _rules))


def _rules() -> "Rulebook":
    from cosmic_tui.effects import rulebook

    return rulebook()
