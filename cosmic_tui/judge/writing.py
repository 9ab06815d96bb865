"""A hearing as a situation file, which `cosmic judge` plays in the same way."""

from itertools import count
from pathlib import Path

import msgspec
import tomli_w
from msgspec.structs import replace
from platformdirs import user_data_path

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.judge.format import NOT_YET, Situation
from cosmic_tui.judge.hearing import Hearing, Turn
from cosmic_tui.judge.judging import judge


def situations_folder() -> Path:
    return user_data_path("cosmic-tui", appauthor=False) / "situations"


def scripted(rules: Rulebook, hearing: Hearing) -> Situation | None:
    """With its choices as `does`, in few words. None where `does` cannot say them."""

    def with_does(deeds: list[tuple[str, str]]) -> Situation:
        players = {
            colour: replace(player, does=[deed for who, deed in deeds if who == colour])
            for colour, player in hearing.situation.players.items()
        }
        return replace(hearing.situation, players=players)

    def plays_alike(deeds: list[tuple[str, str]]) -> bool:
        game, unused = judge(rules, with_does(deeds))
        return [event.message for event in game.events] == hearing.log and not any(unused.values())

    def is_chosen(turn: Turn) -> bool:
        return turn.made in hearing.choices

    # Each round spells out more: the choices alone, then all that comes before each player's last.
    chosen = [(turn.made.colour, _deed(turn)) for turn in hearing.turns if is_chosen(turn)]
    if plays_alike(chosen):
        return with_does(chosen)
    last = {turn.made.colour: at for at, turn in enumerate(hearing.turns) if is_chosen(turn)}
    deeds = [
        (turn.made.colour, _deed(turn) if is_chosen(turn) else NOT_YET)
        for at, turn in enumerate(hearing.turns)
        if at <= last.get(turn.made.colour, -1)
    ]
    if not plays_alike(deeds):
        return None
    for at in reversed(range(len(deeds))):
        if deeds[at][1] == NOT_YET and plays_alike(fewer := deeds[:at] + deeds[at + 1 :]):
            deeds = fewer
    return with_does(deeds)


def _deed(turn: Turn) -> str:
    decision, made = turn
    deed = ",".join(made.picks) or "none"
    answers_own = decision.window == "Announced" and decision.prompt.values["who"] == decision.seat
    return f"{deed}:{made.colour}" if answers_own and deed.replace("-", "").isalnum() else deed


def as_toml(situation: Situation) -> str:
    return tomli_w.dumps(msgspec.to_builtins(situation))


def save(situation: Situation) -> Path:
    """Under the names of its aliens, beside any earlier file of that name."""
    folder = situations_folder()
    folder.mkdir(parents=True, exist_ok=True)
    aliens = [player.alien for player in situation.players.values() if player.alien]
    name = "-".join(aliens[:2]) or "encounter"
    paths = (folder / f"{name}-{number}.toml" for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(as_toml(situation))
    return path
