"""`cosmic stats`: what the saved games add up to."""

import click

from cosmic_tui.catalog.schema import Language
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.options import language_option
from cosmic_tui.cli.streams import page_width, print_json


@click.command("stats", Helpful, examples=["stats", "stats --json"])
@language_option
@click.option("--json", "as_json", is_flag=True)
def command(language: Language, as_json: bool) -> None:
    from cosmic_tui.catalog.loading import load
    from cosmic_tui.catalog.text.wording import Wording
    from cosmic_tui.table.saves.shelf import list_saves
    from cosmic_tui.table.saves.stats import add_up
    from cosmic_tui.ui.record_text import page

    catalog = load()
    stats = add_up(list_saves(), catalog)
    if as_json:
        print_json(stats)
        return
    for line in page(stats, stats.people, Wording(catalog, language), page_width()):
        click.echo(line.plain.rstrip())
