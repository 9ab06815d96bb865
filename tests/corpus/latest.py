"""The shape of all that is stored, and saves in today's format.

`python -m tests.corpus.latest` renews them, until a release has written that format.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path

import msgspec
from msgspec import inspect

from cosmic_tui.catalog.input.placeholders import placeholders
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.text.wording import messages_in, namespaces
from cosmic_tui.engine.public.views import View
from cosmic_tui.server.booking import Booking
from cosmic_tui.server.store import Store
from cosmic_tui.table.record.history import Chapter
from cosmic_tui.table.saves.format import Body
from cosmic_tui.table.saves.journal import Entry, Envelope
from cosmic_tui.table.saves.shelf import VERSION
from cosmic_tui.table.table import Table
from tests.corpus import checkpoint
from tests.corpus.held import VERSION_1
from tests.corpus.script import facts
from tests.corpus.shapes import told
from tests.corpus.transcripts import CORPUS
from tests.table.sitting import QUICK, game_of, press_enter, reach, rules, seated, setup_of

FORMAT_OF_RELEASE = {"1.0.0": 1, "2.0.0": 2}
LATEST = CORPUS / f"version-{VERSION}"
UNFINISHED, FINISHED = LATEST / "unfinished.json", LATEST / "finished.json"
HOSTED, MESSAGES = LATEST / "table.json", LATEST / "messages.txt"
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


def messages():
    said = {f"{g}.{name}": text for g in namespaces() for name, text in messages_in(g).items()}
    for card in built_in():
        said |= {f"{card.id}.{name}": text for name, text in card.messages.items()}
    return said


def signature(key, text):
    """What a card folder that rewords the message depends on."""
    shown = sorted(f"{name}:{kind}" for name, kind in placeholders(text.en) if "|" not in kind)
    return " ".join([key, *shown])


def renew_hosted(scratch):
    """From a table of the first version, so that it has people in it."""
    store = Store(shutil.copytree(VERSION_1 / "server", scratch / "server"))
    HOSTED.write_bytes(msgspec.json.encode(store.read(2)) + b"\n")
    store.close()


async def renew(scratch):
    LATEST.mkdir(exist_ok=True)
    (LATEST / "shape.txt").write_text(shape(), "utf-8")
    signatures = sorted(signature(*each) for each in messages().items())
    MESSAGES.write_text("\n".join(signatures) + "\n", "utf-8")
    renew_hosted(scratch)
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
