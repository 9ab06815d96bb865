"""The real program, when its disk fills in mid-game."""

import resource
import sys

import pytest

from cosmic_tui.table.saves.format import open_save
from cosmic_tui.table.saves.shelf import latest_save
from tests.cli.terminal import Terminal
from tests.ui.front.visit import write_settings

GAME = ("play", "--players=3", "--aliens=virus,zombie,clone", "--hazards=off", "--seed=4")
WARNING = "Not saved since encounter 1: the disk is full"


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_the_warning_stays_and_leaving_says_what_is_lost():
    write_settings('pace = "instant"')
    with Terminal(*GAME) as terminal:
        terminal.until("Choose your encounter card", pressing="\r", every=0.3)
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (1000, 1000))
        terminal.until(WARNING, pressing="\r", every=0.3)
        for _ in range(3):
            terminal.type("\r")
            terminal.read(0.3)
            terminal.until(WARNING)
        terminal.type("q")
        terminal.until("Leave, losing play since encounter 1")
        terminal.type("\x1b[B\r")
        assert terminal.status() == 1
        assert b"but the last save is from encounter 1" in terminal.output
        assert b"goes on with this game" not in terminal.output
    assert open_save(latest_save()).match.game.state.encounters == 1
