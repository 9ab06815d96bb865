import json
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.cli.stats import command
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table import protocol as p
from cosmic_tui.table.saves.format import open_save
from cosmic_tui.table.saves.results import Result, first_aliens
from cosmic_tui.table.saves.shelf import Shelved, Summary, look_at, saves_folder
from cosmic_tui.table.saves.stats import add_up
from cosmic_tui.table.table import Table
from tests.corpus.latest import FINISHED, UNFINISHED
from tests.corpus.transcripts import CORPUS
from tests.table.sitting import QUICK, press_enter, rules, seated, setup_of

OLD = sorted((CORPUS / "version-1/finished").iterdir())


def game(people, winners, aliens=("virus", "zombie", "oracle"), bot="hard", **more):
    """`people` is names by seat."""
    bots = [None if seat in people else bot for seat in range(3)]
    result = Result(winners, [[alien] for alien in aliens], bots, [None] * 3)
    names = [people.get(seat, "") for seat in range(3)]
    facts = (True, 9, ["red", "blue", "green"], names, list(people), list(aliens), [0] * 3)
    return Shelved(Path(), Summary(datetime(2025, 3, 1), *facts, result=result, **more), None)


def figures(tallies):
    return [(each.id, each.games, each.wins, each.shared) for each in tallies]


def test_games_add_up_by_person_alien_and_opponent():
    saves = [
        game({0: "Aya", 1: "Bo"}, [0, 1]),
        game({2: "ＡＹＡ"}, [2], bot="easy"),
        game({0: "aya"}, [1]),
        game({0: "Bo"}, []),
        game({0: "Aya"}, [0], played_on=True),
        game({}, [0]),
        Shelved(Path(), None, None),
        look_at(UNFINISHED),
    ]
    stats = add_up(saves, rules().catalog)
    aya, bo = stats.people
    assert (stats.games, set(stats.left_out.values())) == (4, {1})
    assert figures(stats.people) == [("Aya", 3, 2, 1), ("Bo", 2, 1, 1)]
    assert figures(aya.aliens) == [("virus", 2, 1, 1), ("oracle", 1, 1, 0)]
    assert figures(aya.opponents) == [("hard", 2, 1, 1), ("Bo", 1, 1, 1), ("easy", 1, 1, 0)]
    assert figures(stats.aliens) == [("virus", 3, 1, 1), ("oracle", 1, 1, 0), ("zombie", 1, 1, 1)]
    assert set(aya.unplayed) - set(stats.unplayed) == {"zombie"}
    assert set(bo.unplayed) - set(stats.unplayed) == {"oracle"}
    setup = stats.dealing_unplayed(setup_of([0]), [0, 1])
    assert setup.settings.played == ((), ("oracle", "virus", "zombie"), None)


def test_people_without_names_are_one_person_alone_and_colours_together():
    saves = [game({0: ""}, [0]), game({2: ""}, [0]), game({0: "", 1: ""}, [1])]
    people = add_up(saves, rules().catalog).people
    assert [(each.kind, each.id, each.games) for each in people] == [
        ("person", "", 2),
        ("colour", "blue", 1),
        ("colour", "red", 1),
    ]


def test_ones_alien_is_the_one_that_one_began_with():
    log = [
        message("log.has-power", who=0, card="reincarnator"),
        message("log.first-player", who=0),
        message("log.has-power", who=0, card="virus"),
    ]
    assert first_aliens(log, [["virus"], ["oracle"], []]) == [["reincarnator"], ["oracle"], []]


@pytest.mark.parametrize("path", [*OLD, FINISHED], ids=lambda path: path.stem)
def test_the_result_on_the_shelf_is_that_of_the_opened_game(path):
    body, match, *_ = open_save(path)
    result = look_at(path).summary.result
    assert result.winners == match.game.winners != []
    assert result.bots == [sitter.bot for sitter in body.setup.sitters]
    told = [
        each.message.values for each in match.game.events if each.message.key == "log.has-power"
    ]
    shown = [each["card"] for each in told] or [each.alien for each in match.game.state.powers]
    assert result.aliens == [[alien] for alien in shown[: len(result.bots)]]


def test_the_command_counts_saves_of_every_version_and_outlives_a_damaged_one():
    saves_folder().mkdir(parents=True)
    for path in (*OLD, FINISHED, UNFINISHED):
        (saves_folder() / path.name).write_bytes(path.read_bytes())
    odd = json.loads(FINISHED.read_bytes())
    odd["summary"]["people"] = [7]
    (saves_folder() / "odd.json").write_text(json.dumps(odd))
    torn = json.loads(OLD[0].read_bytes())
    torn["game"]["history"] = ["AAAA"]
    (saves_folder() / "torn.json").write_text(json.dumps(torn))

    def run(*arguments):
        return CliRunner().invoke(command, arguments, catch_exceptions=False).output

    stats = json.loads(run("--json"))
    assert stats["left_out"] == {"unfinished": 1, "played_on": 0, "bots_only": 1, "unreadable": 2}
    assert [(each["id"], each["games"]) for each in stats["people"]] == [
        ("P0", 3),
        ("P1", 2),
        ("P2", 1),
    ]
    assert {"id": "filch", "games": 1, "wins": 1, "shared": 0} in stats["aliens"]
    manual = (Path(__file__).parents[2] / "docs/record.md").read_text("utf-8")
    fields = {*stats, *stats["left_out"], *stats["people"][0]}
    assert [field for field in fields if f"`{field}`" not in manual] == []
    assert "2 unreadable" in run()
    assert "未経験の種族" in run("--lang", "ja")


def test_with_no_saves_the_command_says_so():
    assert "No game has been finished" in CliRunner().invoke(command).output


@pytest.mark.parametrize("new", [["virus", "zombie"], ["oracle"], []])
def test_a_seat_is_dealt_its_unplayed_aliens_while_any_are_left(new):
    old = tuple(alien.id for alien in rules().catalog.of_kind("alien") if alien.id not in new)
    for seed in range(5):
        settings = Settings(players=8, played=(None, (), None, old))
        asked = Game.new(rules(), settings, seed).decisions[3]
        assert len(asked.options) == 2
        assert {option.id for option in asked.options} >= set(new)


async def test_a_rematch_knows_of_the_alien_that_was_just_played():
    setup = setup_of([0], variants=("four-planets",), played=((), None, None), bot="easy")
    table = Table.new(rules(), setup, 1, timing=QUICK)
    async with seated(table, [0]) as [me]:
        await press_enter([me], until=lambda: table.over)
        mine = me.logged("log.has-power")[0]["card"]
        assert not any(frame.view.settings.played for frame in me.frames), "it swells a save"
        await me.do(p.Rematch())
        assert table.setup.settings.played == ((mine,), None, None)


@pytest.mark.parametrize("more", [(), ("hidden-powers",)])
async def test_both_of_two_powers_count_as_played(more):
    setup = setup_of([0], variants=("four-planets", "two-powers", *more), bot="easy")
    saves_folder().mkdir(parents=True)
    table = Table.new(rules(), setup, 1, path := saves_folder() / "game.json", timing=QUICK)
    async with seated(table, [0]) as [me]:
        await press_enter([me], until=lambda: me.logged("log.first-player"))
        mine = [power.alien for power in me.frame.view.players[0].powers]
        await press_enter([me], until=lambda: table.over)
    assert len(mine) == 2
    assert look_at(path).summary.result.aliens[0] == mine
