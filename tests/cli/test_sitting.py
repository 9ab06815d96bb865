"""`cosmic`, `play`, `resume` and `replay`, as processes where it matters."""

import shutil
import signal
import subprocess
import sys
import termios

import pytest
from click.testing import CliRunner

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.cli import cosmic
from cosmic_tui.table.saves.format import open_save
from cosmic_tui.table.saves.shelf import latest_save, saves_folder
from cosmic_tui.ui.game.guard import REPEAT
from tests.cli.terminal import COSMIC, Terminal
from tests.table.fixture import FINISHED, UNFINISHED
from tests.ui.front.visit import write_settings

ENTER = "\r"
GAME = ("play", "--players=3", "--aliens=virus,zombie,clone", "--hazards=off", "--seed=4")
LEAVE_FULL_SCREEN, SHOW_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


def pane(text, title):
    """The lines of a pane as wide as the screen."""
    lines = text.split("\n")
    top = next(y for y, line in enumerate(lines) if title in line)
    return lines[top : next(y for y in range(top, len(lines)) if lines[y][0] in "╰┗")]


def test_after_kill_9_resume_asks_the_same_question_behind_the_curtain():
    write_settings('pace = "instant"')
    question = "Choose your encounter card"
    with Terminal(*GAME, "--humans=3") as first:
        first.until(question, pressing=ENTER, every=0.3)
        hand = pane(first.text, "Hand ·")[:2]
        first.process.send_signal(signal.SIGKILL)
    with Terminal("resume") as second:
        second.until("lift the curtain")
        assert question.encode() not in second.output
        assert hand[1] not in second.text
        second.until(question, pressing=ENTER, every=0.3)
        assert pane(second.text, "Hand ·")[:2] == hand
        second.hang_up()
        assert second.status() == 128 + signal.SIGHUP
    assert [path.suffix for path in saves_folder().iterdir()] == [".json"]


def test_sigterm_puts_the_terminal_back_and_keeps_the_game():
    with Terminal(*GAME[:2]) as terminal:
        terminal.until("Choose your alien")
        terminal.process.terminate()
        assert terminal.status() == 128 + signal.SIGTERM
        assert termios.tcgetattr(terminal.master) == terminal.modes
        last = terminal.output.partition(LEAVE_FULL_SCREEN)[2]
        assert SHOW_CURSOR in last and b"`cosmic resume` goes on" in last
    assert open_save(latest_save()).match.game.decisions[0].prompt.key == "ask.alien"
    assert [path.suffix for path in saves_folder().iterdir()] == [".json"]


def test_enter_alone_leads_from_the_title_to_game_over_and_r_to_a_rematch():
    write_settings(
        'pace = "instant"\n[last-setup]\nvariants = ["four-planets"]\nalert = "green"\n'
        'seats = [{}, {player = "easy"}, {player = "easy"}]'
    )
    with Terminal() as terminal:
        # Any faster is a held key, which does not answer a grave chance.
        terminal.until("Game over", pressing=ENTER, every=REPEAT + 0.01)
        terminal.type("r")
        terminal.until("Choose your alien")
    assert latest_save(over=True) != latest_save()
    assert not saves_folder().with_name("reports").exists()


def test_replay_opens_a_file_and_q_ends_it():
    with Terminal("replay", str(FINISHED), "--lang=ja") as terminal:
        terminal.until("リプレイ")
        terminal.type("q")
        assert terminal.status() == 0


def test_with_no_terminal_the_title_says_so():
    done = subprocess.run(COSMIC, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs a terminal" in done.stderr


def test_the_title_is_drawn_before_the_game_is_imported():
    script = "import sys, cosmic_tui.cli.title, cosmic_tui.ui.front.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    late = ("effects", "bots", "engine.game", "ui.game", "ui.reference", "server")
    assert not {f"cosmic_tui.{name}" for name in late} & set(loaded)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play"], "needs a terminal"),
        (["play", "--humans=6"], "only 5 players"),
        (["play", "--bots=nomral"], 'did you mean "normal"'),
        (["play", "--aliens=virus,virus"], "named twice"),
        (["resume"], "no game to go on with"),
        (["resume", "missing.json"], "no save at"),
        (["resume", __file__], "not a saved game"),
        (["resume", str(UNFINISHED)], "needs a terminal"),
        (["replay"], "no finished game"),
        (["replay", str(UNFINISHED)], "is not over"),
        (["replay", str(FINISHED), "--lang=jp"], "unknown language"),
    ],
)
def test_bad_input_is_named_and_starts_no_game(arguments, cause):
    error = CliRunner().invoke(cosmic, arguments).exception
    assert isinstance(error, BadInput)
    assert cause in str(error)
    assert not saves_folder().exists()


def test_a_bad_save_is_explained_in_the_settings_language(tmp_path):
    write_settings('language = "ja"')
    path = shutil.copy(__file__, tmp_path / "other.json")
    done = subprocess.run([*COSMIC, "resume", path], capture_output=True, text=True)
    assert done.returncode == 2
    assert "ではありません" in done.stderr


@pytest.mark.parametrize("command", ["play", "resume", "replay"])
def test_help_has_an_example(command):
    output = CliRunner().invoke(cosmic, [command, "--help"]).output
    assert f"cosmic {command}" in output.partition("Example")[2]
