"""`cosmic resume`: go on with a saved game."""

from pathlib import Path

import click

from cosmic_tui.catalog.schema import Language
from cosmic_tui.cli.sitting import language_option, sit_at, speaking
from cosmic_tui.cli.terminal import has_terminal, require_terminal


@click.command("resume", epilog="\b\nExamples:\n  cosmic resume\n  cosmic resume friday.json")
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@language_option
def command(file: Path | None, language: Language | None) -> None:
    """Go on with a saved game.

    With no FILE, it is the latest that is not over.
    """
    from cosmic_tui.table.saves import open_save
    from cosmic_tui.table.shelf import latest_save
    from cosmic_tui.table.table import Table
    from cosmic_tui.ui.preferences import read_preferences

    preferences = read_preferences()
    with speaking(language or preferences.spoken):
        path = file or latest_save()
        if not has_terminal():
            open_save(path)  # What is wrong with the file matters more.
            require_terminal()
        table = Table.resume(path)
    sit_at(table, preferences, language)
