"""Messages as released, which card folders may reword and the saves of 1.0.0 hold by key."""

from functools import cache
from pathlib import Path

import msgspec

from cosmic_tui.catalog.schema import Text


@cache
def released_messages() -> dict[str, Text]:
    data = Path(__file__).with_suffix(".json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Text])
