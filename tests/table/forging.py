"""Saves that no release of ours wrote."""

from cosmic_tui.table.record.history import pack, unpack
from cosmic_tui.table.saves import journal
from cosmic_tui.table.saves.shelf import look_at


def forge(path, change):
    """`change` edits the body and the chapters as plain data, and the checksum is mended."""
    packed, body = journal.read(path.read_bytes())
    body, chapters = unpack(body), [unpack(chapter) for chapter in packed]
    change(body, chapters)
    contents = journal.Contents(look_at(path).summary, tuple(map(pack, chapters)), pack(body))
    path.write_bytes(journal.whole(contents))
