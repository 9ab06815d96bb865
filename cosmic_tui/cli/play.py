"""`cosmic play`: straight into a game."""

import click

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.cli.game_options import GameOptions, game_options


@click.command("play", epilog="Example: cosmic play --players 4 --aliens virus --tech")
@game_options
@click.option(
    "--humans",
    type=click.IntRange(min=0),
    default=1,
    show_default=True,
    metavar="N",
    help="People at this keyboard. Bots take the other seats.",
)
def command(game: GameOptions, humans: int) -> None:
    """Start a game at once."""
    import asyncio

    players = game.settings.players
    if humans > players:
        raise BadInput(f"--humans is {humans}, but there are only {players} players")
    asyncio.run(_play(game, humans))


async def _play(game: GameOptions, humans: int) -> None:
    from cosmic_tui.effects import rulebook
    from cosmic_tui.table.setup import Setup, Sitter
    from cosmic_tui.table.shelf import new_save_path
    from cosmic_tui.table.table import Table
    from cosmic_tui.ui.app import CosmicApp
    from cosmic_tui.ui.game import GameScreen

    seats = range(game.settings.players)
    setup = Setup(game.settings, tuple(Sitter(bot=None if n < humans else "normal") for n in seats))
    rules = rulebook(game.catalog)
    async with Table.new(rules, setup, game.seed, new_save_path(), cards=game.overlay) as table:

        class Playing(CosmicApp):
            def on_mount(self) -> None:
                screen = GameScreen(table.connect(setup.people), game.catalog)
                _ = self.push_screen(screen, lambda _: self.exit())

        await Playing(language=game.language).run_async()
