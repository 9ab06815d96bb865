import re
import runpy
from pathlib import Path

import pytest

from cosmic_tui import api

ROOT = Path(__file__).parent.parent


def test_the_example_plays_a_game_to_its_end(capsys):
    game = runpy.run_path(str(ROOT / "examples/loner_bot.py"))["game"]
    lines = capsys.readouterr().out.splitlines()
    assert game.over
    assert [line.split()[0] for line in lines[:4]] == ["red", "blue", "green", "yellow"]
    assert lines[4] == api.word(game.view(None).ending)


def test_the_loop_in_the_manual_runs(capsys):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    names = {}
    exec(code, names)
    assert names["game"].over
    assert "Choose your alien" in capsys.readouterr().out


def test_the_manual_covers_every_name():
    manual = (ROOT / "docs/api.md").read_text("utf-8")
    assert not [name for name in api.__all__ if f"`{name}" not in manual]


def test_mistakes_raise_the_documented_errors():
    with pytest.raises(api.BadInput, match="normal"):
        api.make_bot("norml", 0, 0)
    game = api.new_game(api.Settings(), 1)
    with pytest.raises(api.AnswerError):
        game.answer(api.Answer(game.decisions[0].id, ["no-such-alien"]))
