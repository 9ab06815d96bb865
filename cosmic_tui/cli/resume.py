"""`cosmic resume`: go on with a saved game."""

from pathlib import Path

import click

from cosmic_tui.catalog.schema import Language
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.options import FILE, language_option
from cosmic_tui.cli.sitting import sit_at
from cosmic_tui.cli.terminal import has_terminal, require_terminal


@click.command("resume", Helpful, examples=["resume", "resume friday.json"])
@click.argument("file", required=False, type=FILE)
@language_option
def command(file: Path | None, language: Language) -> None:
    from cosmic_tui.preferences import read_preferences
    from cosmic_tui.table.saves.format import open_save
    from cosmic_tui.table.saves.shelf import latest_save
    from cosmic_tui.table.table import Table

    preferences = read_preferences()
    path = file or latest_save()
    if not has_terminal():
        open_save(path)  # What is wrong with the file matters more.
        require_terminal()
    sit_at(Table.resume(path), preferences, language)
