"""What `play`, `resume` and `replay` share."""

import sys
from typing import TYPE_CHECKING

import click

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.cli.streams import Failure, tell
from cosmic_tui.cli.terminal import run_app

if TYPE_CHECKING:
    from cosmic_tui.preferences import Preferences
    from cosmic_tui.table.table import Table
    from cosmic_tui.ui.front.app import OneScreenApp


def sit_at(table: "Table", preferences: "Preferences", language: Language) -> None:
    """Play until the players leave, then say how to come back."""
    from cosmic_tui.ui.front.app import OneScreenApp
    from cosmic_tui.ui.learn.screen import screen_for

    app = OneScreenApp(lambda: screen_for(table, bell=preferences.bell), preferences, language)
    app.table = table
    run_game(app)


def run_game(app: "OneScreenApp") -> None:
    """A replay may lead on to another table, so it is the last one that is told of."""
    try:
        run_app(app)
    finally:
        if app.table:
            say_where(app.table, app.language)
    if app.table and app.table.loss:
        sys.exit(1)
    if app.result and app.result.closed:
        words = Wording(app.table.catalog if app.table else Catalog(()), app.language)
        raise Failure(words.text(app.result.closed))


def say_where(table: "Table", language: Language) -> None:
    if table.loss:
        tell(Wording(table.catalog, language).text(table.loss))
        return
    key = "front.how-to-replay" if table.over else "front.how-to-resume"
    click.echo(Wording(table.catalog, language)(key, file=plain(str(table.path))))
