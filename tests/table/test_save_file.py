"""The file itself: what a script, a copy and a power cut find in it."""

import errno
import json
import random
import sys
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from cosmic_tui.table.saves import files, journal, keeper, shelf
from cosmic_tui.table.saves.journal import SECTOR, Contents
from cosmic_tui.table.saves.keeper import SaveFile
from tests.corpus.latest import FINISHED, UNFINISHED

SUMMARY = shelf.look_at(UNFINISHED).summary


def growing(count, seed=0):
    """Saves of a game whose chapters come, and now and then go again, as by an undo."""
    chance, chapters = random.Random(seed), ()
    for number in range(count):
        chapters = chapters[: -1 if chance.random() < 0.1 else None]
        chapters += (chance.randbytes(9000),) if chance.random() < 0.3 else ()
        summary = replace(SUMMARY, encounter=number * 7)
        yield Contents(summary, (*chapters, chance.randbytes(5000)), chance.randbytes(2000))


def held(data):
    chapters, body = journal.read(data)
    return tuple(chapters), body


def test_after_every_save_the_file_is_json_with_that_game_and_its_summary(tmp_path):
    save = SaveFile(tmp_path / "game.json")
    for contents in growing(40):
        save.write(contents)
        with save.path.open(encoding="utf-8") as file:
            read = json.load(file)
        assert (read["format"], read["version"]) == ("cosmic-tui-save", shelf.VERSION)
        assert read["summary"].keys() >= json.loads(FINISHED.read_bytes())["summary"].keys()
        assert read["summary"]["encounter"] == contents.summary.encounter
        assert shelf.look_at(save.path).summary == contents.summary
        assert held(save.path.read_bytes()) == contents[1:]
    save.close()
    assert save.path.read_bytes() == journal.whole(contents)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_whichever_sectors_a_power_cut_lets_through_the_game_is_the_old_or_the_new(tmp_path):
    chance, save, cuts = random.Random(1), SaveFile(tmp_path / "game.json"), 0
    first, *rest = growing(25)
    save.write(earlier := first)
    for contents in rest:
        before, inode = save.path.read_bytes(), save.path.stat().st_ino
        save.write(contents)
        after = save.path.read_bytes()
        for share in (0.2, 0.6, 0.95) if save.path.stat().st_ino == inode else ():
            torn = b"".join(
                (after if chance.random() < share else before)[at : at + SECTOR]
                for at in range(0, len(after), SECTOR)
            )
            encounters = earlier.summary.encounter, contents.summary.encounter
            assert json.loads(torn)["summary"]["encounter"] in encounters
            assert held(torn) in (earlier[1:], contents[1:])
            cuts += 1
        earlier = contents
    assert cuts > 30


def test_the_changing_part_of_the_longest_summary_fits_one_sector():
    summary = replace(SUMMARY, encounter=10**6, scores=[99] * 8, aliens=["x" * 30] * 8)
    assert len(journal.cover(summary)[0]) == SECTOR


def test_what_a_save_writes_does_not_grow_with_the_game(tmp_path, monkeypatch):
    sizes = []

    def write_whole(path, data):
        sizes.append(len(data))
        path.write_bytes(data)

    monkeypatch.setattr(keeper, "write_whole", write_whole)
    monkeypatch.setattr(
        keeper, "write_in_place", lambda _, parts: sizes.extend(map(len, parts.values()))
    )
    totals = []
    for times in (1, 10):
        save = SaveFile(tmp_path / f"{times}.json")
        for number in range(300):
            save.write(
                Contents(SUMMARY, (*[bytes(15_000)] * 8 * times, bytes(8000 + number)), b".")
            )
        totals.append(sum(sizes))
        sizes.clear()
    assert totals[1] < 1.6 * totals[0]


def test_damage_before_the_last_entry_is_not_taken_for_a_power_cut(tmp_path):
    save = SaveFile(tmp_path / "game.json")
    for contents in growing(3):
        save.write(contents)
    data = save.path.read_bytes()
    _, middle, _ = json.loads(data)["journal"].encode().split()
    with pytest.raises(ValueError, match="damaged"):
        journal.read(data.replace(middle, middle[::-1]))


@pytest.mark.parametrize("meddle", [lambda path: path.unlink(), lambda path: path.write_text("{}")])
def test_a_file_that_was_removed_or_replaced_meanwhile_is_written_whole(tmp_path, meddle):
    first, second = growing(2)
    save = SaveFile.create(tmp_path / "game.json", first)
    meddle(save.path)
    save.write(second)
    assert held(save.path.read_bytes()) == second[1:]


@pytest.mark.parametrize(
    ("refusal", "calls"), [(None, ["full"] * 2), (errno.ENOTSUP, ["full", "fsync"] * 2)]
)
def test_macos_flushes_the_drive_where_it_can(tmp_path, monkeypatch, refusal, calls):
    made = []

    def control(_, command):
        made.append(command)
        if refusal:
            raise OSError(refusal, "")

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC="full", fcntl=control))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(files.os, "fsync", lambda _: made.append("fsync"))
    files.write_whole(tmp_path / "game.json", b"{}")
    assert made == calls
