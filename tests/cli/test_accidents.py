"""What goes wrong round the program: the terminal, the output, a worker, a fault of its own."""

import json
import os
import re
import signal
import subprocess
import sys
import termios
from pathlib import Path

import pytest

from cosmic_tui.preferences import preferences_path
from cosmic_tui.table.saves.shelf import latest_save, saves_folder
from tests.cli.terminal import COSMIC, Terminal
from tests.ui.front.visit import write_settings

LEAVE_FULL_SCREEN = b"\x1b[?1049l"


def patched(lines):
    return [sys.executable, "-c", f"{lines}\nfrom cosmic_tui.cli import main\nmain()"]


@pytest.mark.parametrize("own", [True, False], ids=["signalled", "disowned"])
def test_closing_the_terminal_while_it_is_painted_ends_the_program(own):
    # More writes than Textual's queue holds, so that the app is waiting for its writer.
    flooding = patched(
        "from cosmic_tui.ui.front.app import FrontApp\n"
        "FrontApp.key_x = lambda app: [app._driver.write('#' * 4000) for _ in range(100)]"
    )
    with Terminal(program=flooding, own=own) as terminal:
        terminal.until("Settings")
        terminal.type("x")
        while b"###" not in os.read(terminal.master, 100):
            pass
        terminal.hang_up()
        assert terminal.status() == 128 + signal.SIGHUP


@pytest.mark.parametrize("arguments", [["play", "--players=3"], []], ids=["play", "title"])
def test_a_crash_restores_the_terminal_and_names_the_game_and_a_report(arguments):
    crashing = patched(
        "from cosmic_tui.ui.app import CosmicApp\n"
        "CosmicApp.action_switch_language = lambda app, hand='secret'.upper(): [][0]"
    )
    with Terminal(*arguments, program=crashing) as terminal:
        for screen in () if arguments else ("Settings", "Start the game"):
            terminal.until(screen)
            terminal.type("\r")
        terminal.until("Choose your alien")
        terminal.type("\x1bOQ")
        assert terminal.status() == 1
        assert termios.tcgetattr(terminal.master) == terminal.modes
    said = terminal.output.rpartition(LEAVE_FULL_SCREEN)[2].decode()
    (report,) = saves_folder().with_name("reports").iterdir()
    assert "IndexError" in said and str(latest_save()) in said and str(report) in said
    assert "Traceback" in report.read_text() and "Traceback" not in said
    assert "SECRET" not in report.read_text() + said


def test_a_terminal_that_is_not_utf_8_gets_ascii_and_english_and_may_send_any_byte(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    write_settings('language = "ja"')
    with Terminal("play", "--players=3") as terminal:
        terminal.until("Choose your alien")
        os.write(terminal.master, "é".encode("latin-1") * 2)
        terminal.until("Japanese needs a UTF-8", pressing="\x1bOQ")
        assert "Choose your alien" in terminal.text and "??" not in terminal.text
    assert terminal.output.isascii()
    assert b"cosmic: Japanese needs a UTF-8 terminal" in terminal.output


@pytest.mark.parametrize(
    "line",
    ["cards virus", "judge examples/virus-in-a-storm.toml", "simulate --games=1 --bots=easy"],
)
def test_what_is_printed_to_such_a_terminal_is_ascii(line, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    with Terminal(*line.split()) as terminal:
        assert terminal.status() == 0
    assert terminal.output.isascii() and b"?" not in terminal.output.replace(b"\x1b[?", b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has a full disk at hand")
@pytest.mark.parametrize("line", ["cards virus", "--help", "simulate --games=1 --bots=random"])
def test_output_that_cannot_be_written_gets_one_line(line):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COSMIC, *line.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.stderr == b"cosmic: could not finish: No space left on device\n"
    assert done.returncode == 1


def test_a_closed_output_is_no_error():
    command = [*COSMIC, "cards", "virus"]
    done = subprocess.run(command, stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_killed_worker_leaves_the_results_so_far_and_the_seed_to_go_on_from():
    killing = patched(
        "import multiprocessing\n"
        "from cosmic_tui.bots.arena.tally import Tally\n"
        "def add(tally, result, add=Tally.add):\n"
        "    add(tally, result)\n"
        "    if tally.games == 1: multiprocessing.active_children()[0].kill()\n"
        "Tally.add = add"
    )
    options = ["--games=9999", "--jobs=2", "--bots=random", "--seed=100", "--json"]
    done = subprocess.run([*killing, "simulate", *options], capture_output=True, text=True)
    games = json.loads(done.stdout)["games"]
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert games and re.search(f"was killed.*--seed {100 + games} ", done.stderr)


def test_a_file_that_is_not_unicode_gets_one_line_however_often_it_is_read(tmp_path):
    (tmp_path / "cards").mkdir()
    (file := tmp_path / "cards/a.toml").write_text('[virus]\nname.ja = "UFO太郎"\n', "shift_jis")
    write_settings("")
    preferences_path().write_text("# 太郎の設定", "shift_jis")
    command = [*COSMIC, "cards", "virus", "--lang=ja", "--cards", file.parent]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "UFO太郎" in done.stdout
    settings, cards = done.stderr.splitlines()
    assert "settings.toml: Unicodeではないため、Shift_JISとして" in settings
    assert cards.startswith(f"cosmic: {file}: Unicodeではない")
