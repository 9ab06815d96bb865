"""What a later release may change, and what a save then still holds."""

import shutil

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.schema import LANGUAGES, Text
from cosmic_tui.catalog.text.wording import AS_WRITTEN, Wording, messages_in, namespaces
from cosmic_tui.engine.game import Game
from cosmic_tui.table import protocol as p
from cosmic_tui.table.match import Match
from cosmic_tui.table.record.strict import spelled_out
from cosmic_tui.table.saves import format as save_format
from cosmic_tui.table.saves import journal, migrations, replay, shelf
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.format import open_save, read_save
from cosmic_tui.table.saves.migrations import Migration
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.table import Table
from cosmic_tui.talk.script import woven
from tests.corpus.latest import FINISHED, UNFINISHED
from tests.table.forging import forge
from tests.table.sitting import QUICK, game_of, rules, seated, setup_of


def all_frames(replayed):
    return [replayed.frame(), *(replayed.forward() for _ in replayed.events)]


def worded(events, catalog, save):
    summary = shelf.look_at(save).summary
    readers = [Wording(catalog, each, summary.colours, summary.names) for each in LANGUAGES]
    return [[words.text(event.message) for words in readers] for event in events]


async def test_a_replay_has_each_board_as_it_was_through_undoing_and_resuming(
    tmp_path, monkeypatch
):
    def watched(move):
        def moved(match, *answer):
            game = match.game
            for undone in [at for at in boards if at > len(game.events)]:
                del boards[undone]
            lines = len(game.events)
            move(match, *answer)
            if len(game.events) > lines and not game.state.ending:
                boards[len(game.events)] = game.view(None, open_hands=True)

        return moved

    for move in ("answer", "go_on"):
        monkeypatch.setattr(Match, move, watched(getattr(Match, move)))
    path, boards, undone = tmp_path / "game.json", {}, 0
    table = Table.new(rules(), setup_of([0], variants=("four-planets",)), 2, path, timing=QUICK)
    while not table.over:
        async with seated(table, [0]) as [red]:
            for turn in range(25):
                if table.over:
                    break
                await red.do(red.enter())
                if turn % 4 == 0 and red.frame.can_undo:
                    undone += 1
                    await red.do(p.Undo())
                    await red.do(red.enter())
        table = table if table.over else Table.resume(path, timing=QUICK)
    game, replayed = game_of(table), Replay(path)
    frames = all_frames(replayed)
    assert undone > 1
    assert worded(replayed.events, replayed.catalog, path) == worded(
        game.events, table.catalog, path
    )
    log = woven(replayed.events, 0, table._flow.talk.lines)
    assert [event for frame in frames for event in frame.events] == log != replayed.events
    assert replayed.race == list(table._flow.match.past.race)
    assert frames[-1].view == game.view(None, open_hands=True)
    assert all(card.face for f in frames for player in f.view.players for card in player.hand)
    assert not any(frame.view.ending for frame in frames[:-1])
    assert len(boards) > 100
    assert [
        at for at, board in boards.items() if spelled_out(frames[at].view) != spelled_out(board)
    ] == []
    assert replayed.back().view == frames[-2].view
    replayed.seek(0)
    assert [replayed.next_encounter().view.encounter.number for _ in range(3)] == [1, 2, 3]
    assert [replayed.previous_encounter().view.encounter.number for _ in range(2)] == [2, 1]


def test_a_replay_needs_no_rule_and_shows_cards_that_have_gone_or_changed(monkeypatch):
    before = Replay(FINISHED)
    frames, log = all_frames(before), worded(before.events, before.catalog, FINISHED)
    gone = frames[-1].view.players[0].powers[0].alien
    cards = [replace(card, value=99) for card in built_in() if gone not in (card.id, card.alien)]
    monkeypatch.setattr(replay, "built_in", lambda: Catalog(cards))
    monkeypatch.setattr(Game, "__init__", None)
    after = Replay(FINISHED)
    assert all_frames(after) == frames
    assert worded(after.events, after.catalog, FINISHED) == log
    assert after.catalog[gone].power == before.catalog[gone].power
    held = {card.face for frame in frames for each in frame.view.players for card in each.hand}
    assert [face for face in held if after.catalog[face].value != built_in()[face].value] == []


@pytest.fixture
def words_as_saved(monkeypatch):
    """The saves are frozen, so any message that has been reworded since is put back."""
    for chapter in (*read_save(UNFINISHED).chapters, *read_save(FINISHED).chapters):
        for key, text in chapter.phrases.items():
            group, _, name = key.partition(".")
            is_shared = group in namespaces() and (
                name in messages_in(group) or group not in built_in()
            )
            messages = messages_in(group) if is_shared else built_in()[group].messages
            monkeypatch.setitem(messages, name, text)


@pytest.mark.usefixtures("words_as_saved")
@pytest.mark.parametrize("change", ["placeholder", "key", "term"])
async def test_an_old_line_is_worded_after_its_message_has_changed(change, tmp_path, monkeypatch):
    path = shutil.copy(UNFINISHED, tmp_path / "game.json")

    def lines():
        events = [event for chapter in open_save(path).chapters for event in chapter.events]
        replayed = Replay(FINISHED)
        return events, (
            worded(events, built_in(), path),
            worded(replayed.events, replayed.catalog, FINISHED),
        )

    _, before = lines()
    if change == "placeholder":
        monkeypatch.setitem(messages_in("log"), "encounter", Text("{n} {why}", "{n} {why}"))
    elif change == "key":
        monkeypatch.delitem(messages_in("log"), "destiny")
    else:
        monkeypatch.delitem(messages_in("term"), "comma")
    events, after = lines()
    assert after == before
    assert Replay(FINISHED).next_encounter().view.encounter.number == 1
    assert any(event.message.key == AS_WRITTEN for event in events)
    path.write_bytes(Table(open_save(path).match, read_save(path).body.setup).snapshot())
    assert worded(lines()[0][: len(events)], built_in(), path) == before[0]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda body, _: body["setup"]["settings"].pop("flares"), "flares is missing"),
        (lambda body, _: body["position"].update(more=1), "more is unknown"),
        (lambda _, chapters: chapters[0]["events"][3].pop("audience"), "audience is missing"),
        (lambda _, chapters: chapters[0]["race"][0].update(more=1), "more is unknown"),
    ],
)
def test_an_unknown_or_missing_field_is_refused_by_name(change, reason, tmp_path):
    forge(path := shutil.copy(UNFINISHED, tmp_path / "game.json"), change)
    with pytest.raises(SaveError, match=reason):
        open_save(path)


def test_migrations_run_in_order_on_the_body_the_chapters_and_every_board(tmp_path, monkeypatch):
    def rename(old, new):
        return lambda data: data.update({new: data.pop(old)})

    def renaming(old, new):
        names = ("bot_seed", "answers", "goal")
        return Migration(*(rename(name + old, name + new) for name in names))

    path, version = shutil.copy(FINISHED, tmp_path / "game.json"), shelf.VERSION
    earlier = list(migrations.MIGRATIONS)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*earlier, renaming("", "_as_it_was")])
    forge(path, lambda body, chapters: migrations.migrate(body, chapters, version))
    later = [renaming("_as_it_was", "_for_a_while"), renaming("_for_a_while", "")]
    monkeypatch.setattr(migrations, "MIGRATIONS", earlier)
    frames = all_frames(Replay(FINISHED))
    with pytest.raises(SaveError, match="bot_seed"):
        Replay(path)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*earlier, *later])
    for module in (shelf, save_format, journal):
        monkeypatch.setattr(module, "VERSION", version + 2)
    assert all_frames(Replay(path)) == frames


def test_a_board_with_a_field_missing_is_refused(tmp_path):
    def lose_a_field(_, chapters):
        migrations._change_boards(chapters[0]["steps"], lambda board: board.pop("clockwise"))

    forge(path := shutil.copy(FINISHED, tmp_path / "game.json"), lose_a_field)
    with pytest.raises(SaveError, match="clockwise"):
        Replay(path).frame()


def test_a_forged_card_cannot_write_to_the_terminal(tmp_path):
    path = shutil.copy(FINISHED, tmp_path / "game.json")
    forge(path, lambda _, chapters: chapters[0]["cards"][0]["name"].update(en="\x1b[2J"))
    with pytest.raises(SaveError, match="not plain text"):
        Replay(path)
