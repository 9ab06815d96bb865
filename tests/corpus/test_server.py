"""The folder of a release 1.0.0 server: one game under way, and one table still filling."""

import json
import shutil

import pytest

from cosmic_tui.server.store import Store, server_folder
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.shelf import VERSION
from tests.corpus.held import VERSION_1, as_json, held_by, losses, view_as_then
from tests.corpus.transcripts import CORPUS
from tests.server.clients import Caller, begin, play_on, running, until


@pytest.fixture
def folder():
    return shutil.copytree(VERSION_1 / "server", server_folder())


async def test_people_come_back_by_their_codes_and_play_on(folder):
    save = folder / "tables" / "1" / "games" / "hosted.json"
    async with running() as server:
        assert server.store.table_code() == (VERSION_1 / "server" / "code").read_text()
        for number, spot in server.lobby.spots.items():
            then = json.loads((VERSION_1 / f"server/tables/{number}/table.json").read_bytes())
            assert not list(losses(then | {"version": spot.booking.version}, as_json(spot.booking)))
        codes = ["-".join([letter * 4] * 3) for letter in "abcd"]
        ann, bob, *waiting = callers = [await Caller.arriving(server, code=c) for c in codes]
        await until(lambda: ann.frame and bob.frame)
        assert not list(losses(held_by(save)["views"][1], view_as_then(bob.frame.view)))
        for caller in (ann, bob):
            play_on(caller)
            caller.on_frame()
        await until(lambda: json.loads(save.read_bytes())["version"] == VERSION)
        await begin(waiting)
        assert [seat.name for seat in waiting[1].frame.seats[:2]] == ["Ann", "ボブ"]
        for caller in callers:
            await caller.drop()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda table: table["parties"][0]["profile"].pop("language"), "damaged"),
        (lambda table: table["plan"]["choice"].update(more=1), "damaged"),
        (lambda table: table.update(version=99), "newer"),
    ],
)
def test_a_table_file_is_read_strictly(folder, change, cause):
    store = Store(folder)
    table = json.loads(store.booking_file(2).read_bytes())
    change(table)
    store.booking_file(2).write_text(json.dumps(table))
    with pytest.raises(SaveError) as refused:
        store.read(2)
    store.close()
    assert refused.value.message.key == f"table.save-{cause}"


def test_a_table_file_of_version_2_opens_whole(folder):
    store, kept = Store(folder), CORPUS / "version-2" / "table.json"
    shutil.copyfile(kept, store.booking_file(2))
    booking = store.read(2)
    store.close()
    then = json.loads(kept.read_bytes()) | {"version": booking.version}
    assert then["parties"] and not list(losses(then, as_json(booking)))
