"""A table's messages as they would cross a socket."""

import msgspec

from cosmic_tui.table.protocol import Intent, Update

encode = msgspec.json.encode
decode_intent = msgspec.json.Decoder(Intent).decode
decode_update = msgspec.json.Decoder(Update).decode
