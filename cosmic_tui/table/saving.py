"""Keeping a table's game on the disk, and what its people are told while that fails."""

import asyncio
from pathlib import Path

from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.table.protocol import Unsaved
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.journal import Contents
from cosmic_tui.table.saves.keeper import SaveFile
from cosmic_tui.table.seating import Seating


class Saving:
    def __init__(self, file: SaveFile, encounter: int) -> None:
        """The file holds the game as far as that encounter."""
        self.file = file
        self.unsaved: Unsaved | None = None
        self._saved_at = encounter

    async def write(self, contents: Contents, seating: Seating) -> bool:
        """Whether it could. People are told when that changes."""
        try:
            await asyncio.to_thread(self.file.write, contents)
        except SaveError as error:
            if not self.unsaved:
                tell_of_refusal(seating, error)
            cause = error.message.key.replace("table.", "unsaved.")
            self.unsaved = Unsaved(max(self._saved_at, 1), cause)
            return False
        if self.unsaved:
            seating.tell_all("table.saved-again", "info")
        self._saved_at, self.unsaved = contents.summary.encounter, None
        return True

    def loss(self, encounter: int) -> Message | None:
        """Should the game stop in that encounter."""
        if not self.unsaved:
            return None
        cause, since, file = self.unsaved.cause, self.unsaved.since, plain(str(self.file.path))
        return message("unsaved.lost", cause=cause, n=since, now=max(encounter, 1), file=file)


def tell_of_refusal(seating: Seating, error: SaveError) -> None:
    """A guest is told the file's name, and not the host's folders."""
    said = error.message
    bare = said.values | {"file": Path(str(said.values["file"])).name}
    for connection in seating.connections:
        connection.tell(said.key, "error", **(said.values if connection.local else bare))
