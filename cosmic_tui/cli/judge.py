"""`cosmic judge`: play out one situation and explain the result."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.loading import load, read_overlay
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.cli.options import cards_option, language_option

if TYPE_CHECKING:
    from cosmic_tui.judge.judging import Judgement


@click.command(epilog="Example: cosmic judge examples/virus-in-a-storm.toml")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@language_option
@cards_option
def command(file: Path, as_json: bool, language: Language, cards: Path | None) -> None:
    """Play out the situation in FILE and explain the result."""
    from cosmic_tui.effects import rulebook
    from cosmic_tui.judge.format import read_situation
    from cosmic_tui.judge.judging import judge

    rules = rulebook(load(read_overlay(cards)) if cards else None)
    situation = read_situation(file, rules)
    try:
        judgement = judge(rules, situation)
    except BadInput as error:
        raise BadInput(f"{plain(str(file))}: {error}") from error
    say = Wording(rules.catalog, language, list(situation.players))
    result = _result(judgement, say)
    click.echo(json.dumps(result, ensure_ascii=False, indent=2) if as_json else _told(result, say))


def _result(judgement: "Judgement", say: Wording) -> dict[str, Any]:
    game = judgement.game
    view = game.view(None, open_hands=True)
    encounter = game.state.encounter
    totals = encounter.totals or {}
    return {
        "outcome": "none" if encounter.outcome in (None, "talks") else encounter.outcome,
        "totals": {"offense": totals.get("offense"), "defense": totals.get("defense")},
        "players": {
            player.colour: {
                "warp": player.warp,
                "removed": player.removed,
                "hand": [card.face for card in player.hand],
                "foreign_colonies": player.score,
                "home_colonies": player.home_colonies,
            }
            for player in view.players
        },
        "winners": [view.players[seat].colour for seat in game.winners],
        "unused": judgement.unused,
        "log": [say.text(event.message) for event in game.events],
    }


def _told(result: dict[str, Any], say: Wording) -> str:
    lines = [*result["log"], "", say(f"judge.{result['outcome']}")]
    if result["totals"]["offense"] is not None:
        lines.append(say("judge.totals", **result["totals"]))
    for seat, (colour, player) in enumerate(result["players"].items()):
        lines.append(say("judge.player", who=seat, **player))
        if unused := result["unused"][colour]:
            lines.append(say("judge.unused", what=[plain(entry) for entry in unused]))
    return "\n".join(lines)
