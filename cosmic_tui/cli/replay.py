"""`cosmic replay`: step through a finished game."""

from functools import partial
from pathlib import Path

import click

from cosmic_tui.catalog.schema import Language
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.options import FILE, language_option
from cosmic_tui.cli.sitting import run_game
from cosmic_tui.cli.terminal import require_terminal


@click.command("replay", Helpful, examples=["replay", "replay friday.json"])
@click.argument("file", required=False, type=FILE)
@language_option
def command(file: Path | None, language: Language) -> None:
    from cosmic_tui.preferences import read_preferences
    from cosmic_tui.table.saves.replay import Replay
    from cosmic_tui.table.saves.shelf import latest_save

    preferences = read_preferences()
    replay = Replay(file or latest_save(over=True))
    require_terminal()
    from cosmic_tui.ui.front.app import OneScreenApp
    from cosmic_tui.ui.playing import ReplayScreen

    screen = partial(ReplayScreen, replay, bell=preferences.bell)
    run_game(OneScreenApp(screen, preferences, language))
