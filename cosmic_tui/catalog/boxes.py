"""The boxes that the cards come in. Reading them loads no card."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import msgspec
import tomli
from msgspec import Struct, field


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    """`boxes.toml` says what the fields mean."""

    usual: bool = False
    aliens: bool = False
    hazards: bool = False
    lends: tuple[str, ...] = ()
    large_group: dict[str, int] = field(default_factory=dict)


_SOURCE = Path(__file__).with_suffix(".toml").read_text("utf-8")
BOXES = msgspec.convert(tomli.loads(_SOURCE), dict[str, Box])
SETS = tuple(name for name, box in BOXES.items() if box.aliens)
USUAL_SETS = tuple(name for name, box in BOXES.items() if box.usual)
LARGE_GROUP = 7  # the fewest players


def large_group_cards(names: Iterable[str]) -> Counter[str]:
    """The copies that those boxes add to the cosmic deck of a large group."""
    return sum((Counter(BOXES[name].large_group) for name in names), Counter())


def in_order(names: Iterable[str]) -> tuple[str, ...]:
    named = set(names)
    return tuple(name for name in BOXES if name in named)


def bring_hazards(names: Iterable[str]) -> bool:
    return any(BOXES[name].hazards for name in names)
