"""What `play` and `resume` share."""

from typing import TYPE_CHECKING

import click

from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.cli.terminal import run_app

if TYPE_CHECKING:
    from cosmic_tui.preferences import Preferences
    from cosmic_tui.table.table import Table


def sit_at(table: "Table", preferences: "Preferences", language: Language) -> None:
    """Play until the players leave, then say how to come back."""
    from cosmic_tui.ui.front.app import OneScreenApp
    from cosmic_tui.ui.learn.screen import screen_for

    app = OneScreenApp(lambda: screen_for(table, bell=preferences.bell), preferences, language)
    run_app(app)
    say = Wording(table.catalog, app.language)
    key = "front.how-to-replay" if table.over else "front.how-to-resume"
    click.echo(say(key, file=plain(str(table.path))))
    if app.result and app.result.closed:
        raise click.ClickException(say.text(app.result.closed))
