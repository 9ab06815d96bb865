"""`cosmic deal`: aliens and flares for a game with the real components."""

import click

from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.catalog.text.wrapping import wrap
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.game_options import GameOptions, dealing_options
from cosmic_tui.cli.streams import page_width, print_json


@click.command(
    "deal",
    Helpful,
    examples=[
        "deal --players 6",
        "deal --players 4 --sets base,storm --alert yellow --ban virus",
        "deal --line-up casino-night --json",
    ],
)
@dealing_options
@click.option("--json", "as_json", is_flag=True)
def command(game: GameOptions, as_json: bool) -> None:
    from cosmic_tui.table.cardboard import deal, flare_aliens

    seed = game.seed_to_print()
    seats = deal(game.catalog, game.settings, seed)
    if as_json:
        print_json(seats)
        return
    say = Wording(game.catalog, game.language)
    lines = []
    for seat in seats:
        lines.append(say("cardboard.seat", n=seat.seat))
        for alien in (game.catalog[each] for each in seat.aliens):
            box, alert = f"reference.set-{alien.set}", f"term.{alien.alert}"
            lines.append("  " + say("cardboard.alien", card=alien.id, box=box, alert=alert))
    flares = flare_aliens(game.catalog, seats)
    lines += ["", *wrap(say("cardboard.flares", n=len(flares), aliens=flares), page_width())]
    click.echo("\n".join([*lines, "", say("cardboard.seed", seed=str(seed))]))
