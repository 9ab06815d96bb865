"""The cards and players of the guided first game, as `plan.toml` has them."""

from functools import cache
from pathlib import Path

import tomli
from msgspec import Struct, convert

from cosmic_tui.talk.cast import CharacterId

LEARNER = 0


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    seed: int
    aliens: tuple[str, ...]
    cast: tuple[CharacterId, ...]
    waits_with: str
    flare: str
    hands: list[list[str]]
    destiny: list[str]
    hazards: list[str]


@cache
def lesson_plan() -> Plan:
    return convert(tomli.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")), Plan)
