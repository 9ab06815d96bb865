import csv
import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cosmic_tui.bots import playing
from cosmic_tui.bots.arena import matches
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.cli.simulate import command

QUICK = ["--seed", "4", "--games", "4", "--bots", "random,easy,easy", "--lang", "en"]


def simulate(*arguments):
    return CliRunner().invoke(command, ["--jobs", "1", *arguments], catch_exceptions=False)


def test_json_adds_up_and_is_the_same_for_any_number_of_jobs():
    alone = json.loads(simulate(*QUICK, "--check", "--json").stdout)
    run = [sys.executable, "-m", "cosmic_tui", "simulate", *QUICK, "--json", "--jobs", "2"]
    shared = json.loads(subprocess.run(run, check=True, capture_output=True).stdout)
    assert alone | {"cpu_seconds": 0} == shared | {"cpu_seconds": 0}
    assert (alone["games"], alone["finished"], alone["errors"]) == (4, 4, 0)
    assert list(alone["talk"]) == ["said", "promises_kept", "promises_broken"]
    assert alone["talk"]["said"] > alone["talk"]["promises_kept"] > 0
    for group in ("bot", "alien", "seat"):
        assert sum(alone[f"wins_by_{group}"].values()) == pytest.approx(4 - alone["no_winner"])
        assert sum(each["games"] for each in alone["win_rates"][group].values()) == 12


def test_csv_has_a_row_for_each_bot_seat_and_alien():
    output = simulate(*QUICK, "--aliens", "virus,human,void", "--csv").stdout
    rows = list(csv.DictReader(output.splitlines()))
    assert [row["group"] for row in rows] == ["bot"] * 2 + ["seat"] * 3 + ["alien"] * 3
    assert all(float(row["low"]) <= float(row["rate"]) <= float(row["high"]) for row in rows)


@pytest.mark.parametrize(("language", "words"), [("en", "Virus"), ("ja", "勝率")])
def test_the_table_has_bars_and_is_in_the_language(language, words):
    output = simulate(*QUICK, "--aliens", "virus", "--lang", language).stdout
    assert words in output and "█" in output


def test_a_failed_game_is_counted_and_named_by_its_seed(monkeypatch):
    monkeypatch.setattr(playing, "MOST_ENCOUNTERS", 1)
    ran = simulate(*QUICK, "--json")
    data = json.loads(ran.stdout)
    assert (ran.exit_code, data["errors"], data["finished"]) == (1, 4, 0)
    assert [each["seed"] for each in data["failures"]] == [4, 5, 6, 7]
    assert "--games 1 --seed 4" in ran.stderr


def test_check_finds_a_ship_that_has_gone_missing(monkeypatch):
    def short_of_a_ship(settings, seed, board=matches.empty_board):
        state = board(settings, seed)
        state.ships[0].place = "scrapped"
        return state

    monkeypatch.setattr(matches, "empty_board", short_of_a_ship)
    ran = simulate(*QUICK, "--check")
    assert ran.exit_code == 1 and "red owns 20 ships" in ran.stderr


def test_ctrl_c_gives_the_results_so_far(monkeypatch):
    def pressed_in_the_second_game(rules, series, seed, play=matches._play):
        if seed == 5:
            os.kill(os.getpid(), signal.SIGINT)
        return play(rules, series, seed)

    monkeypatch.setattr(matches, "_play", pressed_in_the_second_game)
    ran = simulate(*QUICK, "--json")
    data = json.loads(ran.stdout)
    assert (ran.exit_code, data["games"], data["interrupted"]) == (0, 2, True)
    assert "2 of 4" in ran.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bots", "hrad"], "hard"),
        (["--bots", "hard,easy", "--players", "4"], "2 levels for 4 players"),
        (["--json", "--csv"], "not both"),
        (["--aliens", "virus,virus"], "twice"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        simulate(*arguments)
