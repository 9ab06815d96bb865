"""`cosmic` alone: the title screen."""

import sys
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cosmic_tui.catalog.schema import Language
from cosmic_tui.cli.sitting import say_where
from cosmic_tui.cli.streams import Failure
from cosmic_tui.cli.terminal import require_terminal, run_app
from cosmic_tui.preferences import read_preferences

if TYPE_CHECKING:
    from cosmic_tui.ui.front.app import FrontApp


def open_title(language: Language | None = None) -> None:
    preferences = read_preferences()
    require_terminal()
    from cosmic_tui.ui.front.app import FrontApp

    app = FrontApp(replace(preferences, language=language or preferences.language), on_host=_host)
    try:
        run_app(app)
    except Failure:
        if app.table:
            say_where(app.table, app.language)
        raise
    if app.table and app.table.loss:
        say_where(app.table, app.language)
        sys.exit(1)


async def _host(app: "FrontApp") -> None:
    from cosmic_tui.hosting.support import can_host
    from cosmic_tui.ui.lobby.host import HostScreen
    from cosmic_tui.ui.pages.words import words

    if can_host():
        await app.push_screen(HostScreen())
    else:
        app.title_screen.complain(words("server.no-windows"))
