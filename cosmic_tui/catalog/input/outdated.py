"""A card folder outlives the messages that it rewords."""

import warnings
from collections.abc import Mapping
from contextlib import suppress

from cosmic_tui.catalog.errors import BadInput, Caveat
from cosmic_tui.catalog.input.changes import changed_message
from cosmic_tui.catalog.input.placeholders import takes_the_same
from cosmic_tui.catalog.names import name_key
from cosmic_tui.catalog.refusals import worded
from cosmic_tui.catalog.schema import Text
from cosmic_tui.catalog.text.released import released_messages


def is_left_out(group: str, written: str, entry: object, today: Mapping[str, Text]) -> bool:
    """It suited a released message that has gone or changed since. That is said, as a caveat."""
    now = next((text for name, text in today.items() if name_key(name) == name_key(written)), None)
    if now and _suits(now, entry):
        return False
    for key, then in released_messages().items():
        if [*map(name_key, key.split(".", 1))] == [name_key(group), name_key(written)]:
            if _suits(then, entry) and not (now and takes_the_same(then, now)):
                warnings.warn(Caveat(worded("input.outdated-message", name=key), key), stacklevel=1)
                return True
            break
    return False


def _suits(original: Text, entry: object) -> bool:
    with suppress(BadInput):
        changed_message(original, entry)
        return True
    return False
