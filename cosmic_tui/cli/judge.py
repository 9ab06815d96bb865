"""`cosmic judge`: play out one situation and explain the result."""

from pathlib import Path

import click
import msgspec

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.loading import load, read_overlay
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.options import FILE, cards_option, language_option
from cosmic_tui.cli.streams import print_json


@click.command("judge", Helpful, examples=["judge examples/virus-in-a-storm.toml"])
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True)
@language_option
@cards_option
def command(file: Path, as_json: bool, language: Language, cards: Path | None) -> None:
    from cosmic_tui.effects import rulebook
    from cosmic_tui.judge.format import read_situation
    from cosmic_tui.judge.judging import judge
    from cosmic_tui.judge.verdict import verdict

    rules = rulebook(load(read_overlay(cards)) if cards else None)
    situation = read_situation(file, rules)
    try:
        game, unused = judge(rules, situation)
    except BadInput as error:
        raise BadInput(f"{plain(str(file))}: {error}") from error
    say = Wording(rules.catalog, language, list(situation.players))
    found = verdict(game)
    log = [say.text(event.message) for event in game.events]
    if as_json:
        print_json(msgspec.to_builtins(found) | {"unused": unused, "log": log})
        return
    lines = [*log, "", *map(say.text, found.result())]
    for standing, left in zip(found.standings(), unused.values(), strict=True):
        lines.append(say.text(standing))
        if left:
            lines.append(say("judge.unused", what=[plain(entry) for entry in left]))
    click.echo("\n".join(lines))
