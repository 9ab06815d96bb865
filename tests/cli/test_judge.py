import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cosmic_tui.catalog.boxes import USUAL_SETS
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.cli.judge import command
from cosmic_tui.effects import rulebook
from tests.kit import Scene, defense, offense

ROOT = Path(__file__).parents[2]
DUEL = """
[players.red]
role = "offense"
card = "attack-10"
{red}
[players.blue]
role = "defense"
card = "attack-06"
{blue}
"""


def run(path, *flags):
    return CliRunner().invoke(command, [str(path), *flags], catch_exceptions=False).output


@pytest.fixture
def judge(tmp_path):
    def judged(text, encoding="utf-8"):
        path = tmp_path / "situation.toml"
        path.write_bytes(text.encode(encoding))
        return json.loads(run(path, "--json"))

    return judged


def test_the_first_format_version_still_plays():
    result = json.loads(run(ROOT / "tests/fixtures/situation-v1.toml", "--json"))
    assert (result["outcome"], result["totals"]) == ("offense", {"offense": 6, "defense": 5})
    assert result["players"]["red"] == {
        "warp": 1,
        "removed": 0,
        "hand": ["attack-04", "attack-05"],
        "foreign_colonies": 2,
        "home_colonies": 4,
    }
    assert (result["winners"], result["unused"]) == ([], {"red": [], "blue": []})


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["The offense: 10 x 3 + 2 = 32", "Result: both sides lose."]),
        ("ja", ["攻撃側：10 x 3 + 2 = 32", "結果：両側とも敗北。"]),
    ],
)
def test_the_example_is_explained(language, lines):
    told = run(ROOT / "examples/virus-in-a-storm.toml", "--lang", language).splitlines()
    assert set(lines) <= set(told)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "shift_jis"])
def test_a_file_as_people_type_it_reads_the_same(judge, encoding):
    typed = (
        '[players.Red]\r\nrole = "Offence"\r\nalien = "ウイルス族"\r\ncard = "Attack 10"\r\n'
        'hand = ["+3"]\r\ndoes = ["Reinforcement +3:Defence"]\r\n'
        '[players.Blue]\r\nrole = "Defence"\r\ncard = "Attack 6"\r\n'
    )
    assert judge(typed, encoding)["totals"] == {"offense": 40, "defense": 13}


def test_naming_a_mandatory_power_holds_nothing_up(judge):
    red = 'alien = "virus"\nhand = ["+2"]\ndoes = ["power", "+2"]'
    result = judge(DUEL.format(red=red, blue=""))
    assert (result["totals"]["offense"], result["unused"]["red"]) == (42, [])


def test_a_sheet_can_hold_cards_and_tokens(judge):
    red = 'alien = "industrialist"\nsheet = ["Attack 8", "Attack 12"]\ndoes = ["add"]'
    result = judge(DUEL.format(red=red, blue='alien = "warrior"\ntokens = 3'))
    assert result["totals"] == {"offense": 34, "defense": 13}


def test_what_never_became_legal_is_reported(judge):
    result = judge(DUEL.format(red='hand = ["quash"]\ndoes = ["quash"]', blue=""))
    assert result["unused"] == {"red": ["quash"], "blue": []}


def test_a_deal_swaps_colonies_and_compares_no_totals(judge):
    talks = (
        DUEL.format(red="", blue="").replace("attack-10", "negotiate").replace("attack-06", "morph")
    )
    result = judge("deal = true\n" + talks)
    assert (result["outcome"], result["totals"]) == ("deal", {"offense": None, "defense": None})
    assert [each["foreign_colonies"] for each in result["players"].values()] == [1, 1]
    assert judge(talks)["outcome"] == "no-deal"


@pytest.mark.parametrize(
    ("red", "cause"),
    [
        ('alien = "Viruss"', r"situation.toml.*line 5.*[Vv]irus"),
        ("shps = 3", r"situation.toml.*ships"),
        ("ships = 21", r"situation.toml.*20"),
        ("ships = 0", r"situation.toml.*at least one ship"),
        ("warp = 18", r"situation.toml.*only 20 ships"),
        ('does = ["powr"]', r"situation.toml.*line 5.*power"),
        ('colonies = { "blue-9" = 1 }', r"situation.toml.*blue-"),
        ('[players.pink]\nrole = "defense"', r"situation.toml.*pink"),
        ('[players.green]\nrole = "defense"', r"exactly one player"),
    ],
)
def test_a_mistake_is_named(judge, red, cause):
    with pytest.raises(BadInput, match=cause):
        judge(DUEL.format(red=red, blue=""))


def test_a_situation_that_cannot_be_is_refused_in_the_readers_language(tmp_path):
    path = tmp_path / "situation.toml"
    path.write_text(DUEL.format(red="warp = 18", blue=""), "utf-8")
    with pytest.raises(BadInput, match="redの宇宙船は20隻しかありません"):
        run(path, "--lang", "ja")


def test_an_entry_that_never_becomes_legal_holds_up_no_other(judge):
    red = 'alien = "graviton"\nhand = ["+3"]\ndoes = ["power", "tens", "quash", "+3"]'
    result = judge(DUEL.format(red=red, blue='hand = ["cosmic-zap"]\ndoes = ["cosmic-zap"]'))
    assert result["totals"] == {"offense": 17, "defense": 10}
    assert "quash" in result["unused"]["red"]
    assert "reinforcement-3" not in result["unused"]["red"]


def test_an_answer_waits_for_an_entry_that_was_held_up(judge):
    red = 'alien = "virus"\nhand = ["card-zap", "+2"]\ndoes = ["card-zap", "+2"]'
    blue = 'hand = ["cosmic-zap"]\ndoes = ["quash", "cosmic-zap"]'
    result = judge(DUEL.format(red=red, blue=blue))
    assert (result["totals"]["offense"], result["unused"]) == (42, {"red": [], "blue": ["quash"]})


@pytest.mark.parametrize(
    "red",
    [
        'alien = "shadow"\ndoes = ["power"]',
        'alien = "virus"\nhand = ["+2"]\ndoes = ["+2", "power"]',
    ],
)
def test_a_mandatory_power_that_was_used_is_not_called_unused(judge, red):
    assert judge(DUEL.format(red=red, blue=""))["unused"]["red"] == []


def test_a_colour_stands_for_its_side(judge):
    result = judge(DUEL.format(red='hand = ["+3"]\ndoes = ["+3:blue"]', blue=""))
    assert result["totals"] == {"offense": 14, "defense": 13}


def test_an_aim_answers_a_card_that_asks_once_it_is_played(judge):
    blue = """hand = ["force-field"]
does = ["force-field:yellow"]
[players.green]
role = "offense-ally"
ships = 2
[players.yellow]
role = "defense-ally"
"""
    assert judge(DUEL.format(red="", blue=blue))["totals"] == {"offense": 16, "defense": 10}


@pytest.mark.parametrize(("side", "totals"), [("offense", [16, 10]), ("defense", [14, 12])])
def test_an_ally_who_comes_uninvited_joins_the_side_of_its_role(judge, side, totals):
    green = (
        f'[players.green]\nrole = "{side}-ally"\nalien = "parasite"\nships = 2\ndoes = ["power"]'
    )
    result = judge(DUEL.format(red="", blue=green))
    assert (list(result["totals"].values()), result["unused"]["green"]) == (totals, [])


def test_an_aim_that_is_the_only_one_possible_is_not_left_over(judge):
    blue = """hand = ["force-field", "+5"]
does = ["force-field:green", "+5"]
[players.green]
role = "offense-ally"
"""
    result = judge(DUEL.format(red="", blue=blue))
    assert (result["totals"], result["unused"]["blue"]) == ({"offense": 14, "defense": 15}, [])


def test_a_list_beyond_its_limit_is_named_with_its_line(judge):
    with pytest.raises(BadInput, match=r"line 5: players\.red\.hand: .*limit of 200"):
        judge(DUEL.format(red=f"hand = {json.dumps(['morph'] * 201)}", blue=""))


def test_japanese_goes_through_a_western_pipe():
    line = [sys.executable, "-m", "cosmic_tui", "judge", "examples/virus-in-a-storm.toml"]
    western = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert (
        "ウイルス族"
        in subprocess.check_output([*line, "--lang=ja"], env=western, cwd=ROOT).decode()
    )


@pytest.mark.parametrize(
    ("red", "total"),
    [
        ('station = "Big Space Laser:red-2"\ndoes = ["big space laser"]', 24),
        ('tech = "The Prometheus"', 17),
        ('research = { "Quark Battery" = 2 }', 14),
        ('hand = "+X"\ndoes = "+X"', 18),
        ('alien = "sapient"\ntokens = 3', 14),
    ],
)
def test_parts_of_any_box_need_no_set_or_variant(judge, red, total):
    result = judge(DUEL.format(red=red, blue=""))
    assert (result["totals"]["offense"], result["unused"]["red"]) == (total, [])


def test_an_intimidate_can_be_the_card(judge):
    text = DUEL.format(red="", blue="").replace("attack-10", "Intimidate -9")
    assert judge(text)["totals"] == {"offense": -5, "defense": 10}


def test_an_invitation_can_be_declined(judge):
    result = judge(DUEL.format(red="", blue='[players.green]\ndeclines = ["Defence", "offense"]'))
    assert sum("Green" in line for line in result["log"]) == 3
    assert result["totals"] == {"offense": 14, "defense": 10}


def test_a_planet_chosen_before_play_is_the_one_that_the_default_would_take():
    scene = Scene(red=offense(), blue=defense(ships=1, tech=["the-prometheus"]))
    [ship] = scene.view("red").named_ships
    assert ship.place == "blue-2"  # the first of the strongest


def test_a_sheet_can_hold_a_goal_or_ships():
    scene = Scene(
        red=offense("schizoid", sheet=["schizoid-bluffer"]),
        blue=defense("remote", aboard={"red": 2}),
    )
    [goal] = scene.view("red").players[0].powers[0].piles[0].cards
    assert (goal.face, scene.view("blue").players[0].powers[0].piles[0].cards[0].face) == (
        "schizoid-bluffer",
        None,
    )
    assert (scene.ships("red", "aboard:remote"), scene.game.fleet_size(0)) == (2, 20)


@pytest.mark.parametrize(
    ("red", "complaint"),
    [
        ('declines = "defense"', "main player"),
        ("aboard = { blue = 1 }", "no alien"),
        ('alien = "virus"\naboard = { blue = 1 }', "no alien that holds ships"),
        ('alien = "virus"\naboard = { green = 1 }', "nobody plays"),
        ('station = "colony-cloak:blue-1"', "unknown planet"),
        ('station = ["colony-cloak:red-1", "tactical-array:red-1"]', "two stations"),
        ('station = ["colony-cloak", "colony-cloak"]', "only one"),
        ('tech = "virus"', "tech"),
        ("research = { quark-battery = 18 }", "only 20 ships"),
    ],
)
def test_equipment_that_cannot_be_is_refused(judge, red, complaint):
    with pytest.raises(BadInput, match=complaint):
        judge(DUEL.format(red=red, blue=""))


def test_every_alien_takes_the_cards_and_tokens_that_its_sheet_can_hold():
    rules = rulebook()
    for alien in (each.id for each in rules.catalog.of_kind("alien") if each.set not in USUAL_SETS):
        if counters := rules.counters[alien]:
            scene = Scene(red=offense(alien, tokens=3), blue=defense())
            assert scene.power(alien).counters[counters[0]] == 3
        if held := rules.sheet_piles[alien]:
            scene = Scene(red=offense(alien, sheet=["attack-40"]), blue=defense())
            assert scene.pile(held[0]) == ["attack-40"]
