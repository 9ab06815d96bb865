"""The shape of all that is stored, and saves in today's format.

`python -m tests.corpus.latest` renews them, until a release has written that format.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path

from msgspec import inspect

from cosmic_tui.engine.public.views import View
from cosmic_tui.server.booking import Booking
from cosmic_tui.table.record.history import Chapter
from cosmic_tui.table.saves.format import Body
from cosmic_tui.table.saves.journal import Entry, Envelope
from cosmic_tui.table.saves.shelf import VERSION
from cosmic_tui.table.table import Table
from tests.corpus import checkpoint
from tests.corpus.script import facts
from tests.corpus.shapes import told
from tests.corpus.transcripts import CORPUS
from tests.table.sitting import QUICK, game_of, press_enter, reach, rules, seated, setup_of

FORMAT_OF_RELEASE = {"1.0.0": 1}
LATEST = CORPUS / f"version-{VERSION}"
UNFINISHED, FINISHED = LATEST / "unfinished.json", LATEST / "finished.json"
STORED = (Envelope, Entry, Body, Chapter, View, Booking)


def shape():
    """Each stored struct with its fields. Defaults and order are no part of it."""
    structs = {}

    def named(struct):
        if struct.cls not in structs:
            structs[struct.cls] = fields = []
            fields += sorted(f"  {f.encode_name}: {told(f.type, named)}\n" for f in struct.fields)
        return struct.cls.__name__

    for kind in inspect.multi_type_info(STORED):
        told(kind, named)
    return "".join(sorted(f"{cls.__name__}\n{''.join(fields)}" for cls, fields in structs.items()))


def held(game):
    return "".join(f"{name}: {fact}".rstrip() + "\n" for name, fact in sorted(facts(game).items()))


async def renew(scratch):
    LATEST.mkdir(exist_ok=True)
    (LATEST / "shape.txt").write_text(shape(), "utf-8")
    setup = setup_of([0, 1], 4, variants=("four-planets", "technology"))
    table = Table.new(rules(), setup, 1, scratch / "game.json", timing=QUICK)

    def keep(path):
        """From the open file, so that it has what a killed program leaves."""
        shutil.copyfile(table.path, path)
        path.with_suffix(".txt").write_text(held(game_of(table)), "utf-8")

    async with seated(table, [0, 1]) as screens:
        await press_enter(screens, until=lambda: game_of(table).state.encounters > 2)
        await reach(screens, "ask.card")
        keep(UNFINISHED)
        await press_enter(screens, until=lambda: table.over)
        keep(FINISHED)


if __name__ == "__main__":
    checkpoint.renew()
    if VERSION in FORMAT_OF_RELEASE.values():
        raise SystemExit(f"Format {VERSION} is released. Add a migration first: docs/saves.md")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(renew(Path(folder)))
