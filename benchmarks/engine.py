"""Encounters a CPU second: five `random` bots, all aliens, hazards on, setup included."""

import click

from cosmic_tui.bots.matches import play_game
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.settings import Settings


@click.command(help=__doc__)
@click.option("--games", default=300)
def main(games):
    results = [play_game(rulebook(), Settings(), ["random"] * 5, seed) for seed in range(games)]
    encounters = sum(result.encounters for result in results)
    seconds = sum(result.cpu_seconds for result in results)
    errors = sum(result.error is not None for result in results)
    print(f"{games} games, {errors} errors, {encounters} encounters in {seconds:.1f} CPU seconds")
    print(f"{encounters / seconds:.0f} encounters a CPU second")


if __name__ == "__main__":
    main()
