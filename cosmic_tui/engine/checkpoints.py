"""A state as bytes, with its version. Whatever does not fit exactly is an error."""

from collections.abc import Iterator
from typing import Any

import msgspec

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import State

# Raise it with each change to the state or to what a card keeps, and add a migration.
VERSION = 2

_pack = msgspec.msgpack.Encoder().encode
_unpack = msgspec.msgpack.Decoder(tuple[int, State]).decode
_PRESENT = _pack((VERSION, None))[:-1]


class UnreadableCheckpoint(ValueError):
    pass


def encode(state: State) -> bytes:
    return _pack((VERSION, state))


def decode(rules: Rulebook, checkpoint: bytes) -> State:
    """Of this version or any earlier one."""
    try:
        if not checkpoint.startswith(_PRESENT):
            checkpoint = _migrated(rules, checkpoint)
        state = _unpack(checkpoint)[1]
        _apply_declarations(rules, state)
    except (msgspec.DecodeError, LookupError, TypeError) as error:
        raise UnreadableCheckpoint(f"{type(error).__name__}: {error}") from error
    # Decoding fills in a default and passes over a stranger, and either shows on the way back.
    if (again := encode(state)) != checkpoint:
        stored, read = (msgspec.msgpack.decode(each)[1] for each in (checkpoint, again))
        for difference in _differences(stored, read, "state"):
            raise UnreadableCheckpoint(difference)
    return state


def copied(rules: Rulebook, state: State) -> State:
    copy = _unpack(encode(state))[1]
    _apply_declarations(rules, copy)
    return copy


def _migrated(rules: Rulebook, checkpoint: bytes) -> bytes:
    stored = msgspec.msgpack.decode(checkpoint)
    version, state = (1, stored) if isinstance(stored, dict) else stored
    if not 1 <= version <= VERSION:
        raise UnreadableCheckpoint(f"version {version} is not one of 1 to {VERSION}")
    for migrate in rules.migrations[version - 1 :]:
        migrate(state)
    return _pack((VERSION, state))


def _apply_declarations(rules: Rulebook, state: State) -> None:
    for mark in state.marks:
        mark.data = msgspec.convert(mark.data, rules.marks[mark.source, mark.name].holds)
    for power in state.powers:
        for name in power.counters.keys() - rules.counters[power.alien]:
            raise UnreadableCheckpoint(f"{power.alien} has no counter {name}")
    for pile in state.piles:
        if (alien := piles.sheet_owner(pile)) and pile not in rules.sheet_piles[alien]:
            raise UnreadableCheckpoint(f"{alien} has no pile {pile}")


def _differences(stored: Any, read: Any, at: str) -> Iterator[str]:
    if isinstance(stored, dict) and isinstance(read, dict):
        yield from (f"{at}.{name} is unknown" for name in stored if name not in read)
        yield from (f"{at}.{name} is missing" for name in read if name not in stored)
        for name in stored.keys() & read.keys():
            yield from _differences(stored[name], read[name], f"{at}.{name}")
    elif isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        for index, pair in enumerate(zip(stored, read, strict=True)):
            yield from _differences(*pair, f"{at}[{index}]")
    elif stored != read:
        yield f"{at} does not have the fields that it should"
