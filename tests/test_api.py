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


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"alert": "purple"}, "unknown alert"),
        ({"hazards": "extrem"}, "extreme"),
        ({"players": "many"}, "whole number"),
    ],
)
def test_a_setting_of_the_wrong_sort_is_bad_input(mistake, cause):
    with pytest.raises(api.BadInput, match=cause):
        api.new_game(api.Settings(**mistake), 1)


def test_settings_may_hold_lists():
    game = api.new_game(api.Settings(sets=["base"], aliens=["virus"]), 1)
    assert game.state.settings == api.Settings(sets=("base",), aliens=("virus",))


def test_mistakes_raise_the_documented_errors():
    with pytest.raises(api.BadInput, match="normal"):
        api.make_bot("norml", 0, 0)
    game = api.new_game(api.Settings(), 1)
    with pytest.raises(api.AnswerError):
        game.answer(api.Answer(game.decisions[0].id, ["no-such-alien"]))


def test_a_bot_with_no_methods_of_talk_is_spoken_to_and_says_nothing():
    loner = runpy.run_path(str(ROOT / "examples/loner_bot.py"))["Loner"]()
    game = api.new_game(api.Settings(players=4), 7)
    talk = api.play_out(game, [loner, *(api.make_bot("normal", seat, 7) for seat in (1, 2, 3))])
    assert any(remark.to == 0 for remark in talk.remarks)
    assert not any(remark.by == 0 for remark in talk.remarks)


def test_the_talking_example_makes_promises_and_keeps_them():
    record = runpy.run_path(str(ROOT / "examples/talking_bot.py"))["talk"].record(0)
    assert (record.kept > 0, record.broken) == (True, 0)


def test_a_bot_may_say_only_what_it_is_offered():
    class Forger:
        def speak(self, choices, sight):
            return api.Remark(sight.view.seat, "negotiate", sight.view.seat)

        def answer(self, decision, sight):
            return decision.default

    with pytest.raises(api.AnswerError, match="cannot be said"):
        api.play_out(api.new_game(api.Settings(players=3), 1), [Forger()] * 3)
