import errno
import json
import os
import random
import shutil
import subprocess
import sys

import pytest

from cosmic_tui.catalog.loading import load, read_overlay
from cosmic_tui.effects import rulebook
from cosmic_tui.table import protocol as p
from cosmic_tui.table.saves import files, shelf
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.format import open_save
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.table import Table
from tests.corpus.latest import FINISHED, UNFINISHED
from tests.table.forging import forge
from tests.table.mutation import mutated
from tests.table.sitting import PLAIN, QUICK, press_enter, reach, rules, seated, setup_of, staged


@pytest.fixture
def save(tmp_path):
    return shutil.copy(UNFINISHED, tmp_path / "game.json")


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(SaveError) as caught:
        Table.resume(path)
    assert path.read_bytes() == before
    assert path.name in str(caught.value)
    return caught.value.message.key


def question(screen):
    match screen.prompt:
        case p.Ask(decision):
            return decision.seat, decision.prompt, decision.options
        case p.LastCall(_, prompt):
            return prompt
    return screen.prompt


@pytest.mark.parametrize("seats", [[0], [0, 1, 2]])
async def test_whenever_a_question_is_shown_the_file_resumes_at_it(seats, tmp_path):
    table = Table.new(rules(), setup_of(seats, 4), 7, tmp_path / "live.json", timing=QUICK)
    shown = []
    async with seated(table, seats) as [screen]:
        screen.on_frame = lambda *_: shown.append(
            (table.path.read_bytes(), screen.frame, list(screen.log), question(screen))
        )
        await press_enter([screen], until=lambda: len(shown) > 45 or table.over)
    for data, frame, log, asked in shown:
        (tmp_path / "copy.json").write_bytes(data)
        async with seated(Table.resume(tmp_path / "copy.json", timing=QUICK), seats) as [again]:
            if len(seats) > 1 and frame.view.seat is not None:
                assert again.prompt == p.Curtain(frame.view.seat)
                await again.do(again.enter())
            assert (again.frame.view, again.log, question(again)) == (frame.view, log, asked)


async def test_a_save_carries_its_card_overlay(tmp_path):
    (tmp_path / "mine.toml").write_text('[plague]\nname.en = "Pox"\n')
    cards = read_overlay(tmp_path)
    await Table.new(
        rulebook(load(cards)), setup_of([0]), 1, tmp_path / "s.json", cards=cards
    ).close()
    (tmp_path / "mine.toml").unlink()
    async with Table.resume(tmp_path / "s.json") as table:
        assert table.catalog["plague"].name.en == "Pox"


async def test_only_the_answers_that_no_longer_fit_are_dropped_and_it_says_so(tmp_path):
    path = tmp_path / "game.json"
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0, 1, 2]) as [keys]:
        await reach([keys], "ask.invite")
        await keys.pick("green")
        await reach([keys], "ask.invite")
        await keys.pick("green")
        path.write_bytes(keys.table.snapshot())
    forge(path, lambda body, _: body["position"]["answers"][-1].update(fingerprint=1))
    async with seated(Table.resume(path, timing=QUICK), [0, 1, 2]) as [keys]:
        assert "table.stepped-back" in keys.notices
        await reach([keys], "ask.invite")
        assert keys.prompt.decision.seat == 1
        assert keys.logged("log.invites") == [{"who": 0, "guests": [2]}]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut-off"),
        (lambda data: data[:12], "cut-off"),
        (lambda data: data[: len(data) // 2] + bytes(4096), "cut-off"),
        (lambda data: data.replace(b'"journal":', b'"journal"'), "damaged"),
        (lambda data: b"", "cut-off"),
        (lambda data: data.replace(b'"journal":"', b'"journal":"AAAA'), "damaged"),
        (lambda data: data.replace(b'"version":', b'"more":0,"version":9'), "newer"),
        (lambda data: b'{"name": "something else"}', "foreign"),
        (lambda data: b"\x89PNG\r\n", "foreign"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause_and_left_alone(save, change, cause):
    save.write_bytes(change(save.read_bytes()))
    assert refusal(save) == f"table.save-{cause}"
    assert [path.name for path in save.parent.iterdir()] == ["game.json"]


def test_a_save_may_be_pretty_printed(save):
    save.write_text(json.dumps(json.loads(save.read_bytes()), indent=2))
    assert not open_save(save).match.game.over


def test_a_missing_save_or_a_folder_is_refused(tmp_path):
    for path, words in ((tmp_path / "no" / "game.json", "no save"), (tmp_path, "not a saved")):
        with pytest.raises(SaveError, match=words):
            Table.resume(path)
    assert not list(tmp_path.iterdir())


def test_a_new_game_replaces_no_file(save):
    with pytest.raises(SaveError, match="there already"):
        Table.new(rules(), setup_of([0]), 1, save)
    assert save.read_bytes() == UNFINISHED.read_bytes()


def test_mangled_saves_open_or_are_refused(save):
    chance, whole = random.Random(2), b" ".join(save.read_bytes().split())

    def mangle_state(body, _):
        body["position"]["checkpoint"] = mutated(body["position"]["checkpoint"], chance)

    def mangle_field(body, chapters):
        part = chance.choice([body, body["setup"], body["position"], *chapters])
        part[chance.choice(list(part))] = chance.choice([None, -1, 10**9, [], {}, "", ["AAAA"]])

    causes = set()
    for turn in range(150):
        save.write_bytes(mutated(whole, chance) if turn % 3 == 0 else whole)
        if turn % 3:
            forge(save, mangle_state if turn % 3 == 1 else mangle_field)
        shelf.look_at(save)
        try:
            open_save(save)
        except SaveError as error:
            causes.add(error.message.key)
    assert {"table.save-damaged", "table.save-unplayable"} <= causes


def test_a_second_program_is_refused_until_the_first_is_killed(save):
    code = (
        "from cosmic_tui.table.saves.files import *;"
        " held = Lock(Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, save], **pipes) as first:
        first.stdout.readline()
        assert refusal(save) == "table.save-in-use"
        first.kill()
    files.Lock(save).release()


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_read_only_folder_is_named_as_the_cause(save, monkeypatch):
    monkeypatch.setattr(files.os, "open", failing(errno.EROFS))
    assert refusal(save) == "table.save-read-only"


async def test_a_full_disk_spoils_no_save_and_play_goes_on(tmp_path, monkeypatch):
    table = staged([0], [PLAIN] * 3)
    table.save_as(tmp_path / "game.json")
    async with seated(table, [0]) as [red]:
        with monkeypatch.context() as patch:
            patch.setattr(files.os, "fsync", failing(errno.ENOSPC))
            await reach([red], "ask.card")
        assert red.notices == ["table.save-disk-full"]
        assert red.frame.unsaved == p.Unsaved(1, "unsaved.save-disk-full")
        assert not open_save(table.path).match.game.state.encounter.played
        before = table.path.read_bytes()
        assert not list(tmp_path.glob("*.tmp"))
        await red.do(red.enter())
        assert (red.notices[-1], red.frame.unsaved, table.loss) == ("table.saved-again", None, None)
        assert table.path.read_bytes() != before


def test_the_list_has_the_latest_first_and_names_what_is_wrong(tmp_path):
    with pytest.raises(SaveError, match="no game"):
        shelf.latest_save(tmp_path)
    (tmp_path / "0.json").write_bytes(b"")
    shutil.copy(UNFINISHED, tmp_path / "1.json")
    shutil.copy(FINISHED, tmp_path / "2.json")
    for age in range(3):
        os.utime(tmp_path / f"{age}.json", (age, age))
    over, going, cut = shelf.list_saves(tmp_path)
    assert (over.summary.over, going.summary.people) == (True, [0, 1])
    assert cut.trouble.message.key == "table.save-cut-off"
    assert shelf.latest_save(tmp_path) == going.path
    assert shelf.latest_save(tmp_path, over=True) == over.path


def test_only_a_finished_game_is_replayed():
    replay = Replay(FINISHED)
    assert isinstance(replay.seek(len(replay.events)).prompt, p.Over)
    with pytest.raises(SaveError, match="not over"):
        Replay(UNFINISHED)
