"""`cosmic play`: straight into a game."""

import click

from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.game_options import GameOptions, game_options
from cosmic_tui.cli.options import Number, bot_levels, bots_option
from cosmic_tui.cli.sitting import sit_at
from cosmic_tui.cli.terminal import require_terminal
from cosmic_tui.engine.public.settings import MOST_PLAYERS


@click.command("play", Helpful, examples=["play --players 4 --humans 2 --aliens virus --tech"])
@game_options
@click.option("--humans", type=Number(0, MOST_PLAYERS), default=1, show_default=True, metavar="N")
@bots_option
@click.option("--unplayed", is_flag=True)
def command(game: GameOptions, humans: int, bots: list[str], unplayed: bool) -> None:
    from cosmic_tui.effects import rulebook
    from cosmic_tui.engine.book.eligibility import check_settings
    from cosmic_tui.preferences import read_preferences
    from cosmic_tui.table.saves.shelf import list_saves, new_save_path
    from cosmic_tui.table.saves.stats import add_up
    from cosmic_tui.table.setup import HouseRules, Setup, Sitter
    from cosmic_tui.table.table import Table

    preferences, players = read_preferences(), game.settings.players
    if humans > players:
        raise refusal("front.too-many-humans", n=humans, players=players)
    levels = bot_levels(bots)
    if len(levels) == 1:
        levels *= players - humans
    if len(levels) != players - humans:
        raise refusal("front.levels-and-bots", n=len(levels), bots=players - humans)
    rules = rulebook(game.catalog)
    check_settings(rules, game.settings)
    require_terminal()
    sitters = (*[Sitter()] * humans, *(Sitter(bot=level) for level in levels))
    setup = Setup(game.settings, sitters, HouseRules(pace=preferences.pace, talk=preferences.talk))
    if unplayed:
        setup = add_up(list_saves(), game.catalog).dealing_unplayed(setup, setup.people)
    table = Table.new(rules, setup, game.seed, new_save_path(), cards=game.overlay)
    sit_at(table, preferences, game.language)
