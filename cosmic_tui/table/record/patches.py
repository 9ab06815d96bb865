"""How one board differs from the one before.

A patch is `[value]`, which replaces what was there, or `{field or index: patch}`. A message is
always replaced whole, so that it can be found and reworded in a patch.
"""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import astuple

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.table.record.strict import Plain, spelled_out


def difference(old: object, new: object) -> Plain:
    """Of two structs, or of their plain forms."""
    before, after = _parts(old), _parts(new)
    if type(old) is not type(new) or not after or list(before) != list(after):
        return [spelled_out(new)]
    return {at: difference(before[at], part) for at, part in after.items() if before[at] != part}


def patched(old: Plain, patch: Plain) -> Plain:
    """`old` is left as it is, and shares with the result whatever has not changed."""
    if isinstance(patch, list):
        return patch[0]
    new = old.copy()
    for at, change in patch.items():
        new[at] = patched(old[at], change)
    return new


def leaves(data: Plain) -> Iterator[Plain]:
    """Each text and each message in plain data."""
    if isinstance(data, str) or is_message(data):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from leaves(part)


def with_messages(data: Plain, change: Callable[[Plain], Plain]) -> Plain:
    if is_message(data):
        return change(data)
    if isinstance(data, dict):
        return {at: with_messages(part, change) for at, part in data.items()}
    return [with_messages(part, change) for part in data] if isinstance(data, list) else data


def is_message(data: object) -> bool:
    return isinstance(data, dict) and data.keys() == {"key", "values"}


def _parts(value: object) -> dict[str | int, object]:
    if isinstance(value, Message) or is_message(value):
        return {}
    if isinstance(value, Struct):
        return dict(zip(value.__struct_encode_fields__, astuple(value), strict=True))
    if isinstance(value, dict):
        return {str(key): part for key, part in value.items()}
    return dict(enumerate(value)) if isinstance(value, list | tuple) else {}
