"""Finished games of release 1.0.0, whose boards have to be rebuilt."""

import pytest

from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import Message, Wording
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table.protocol import Over
from cosmic_tui.table.saves import rebuilding
from cosmic_tui.table.saves.replay import Replay
from tests.corpus.held import VERSION_1, held_by, losses, view_as_then

FINISHED = VERSION_1 / "finished"
SHORT = FINISHED / "three-people.json"
# The share of lines with a board. A corrected rule may lower one: then name it in the commit.
REBUILT = {"seed-106": 0.99, "one-person": 1.0, "three-people": 1.0}


def stepped(replay):
    return [(replay.forward(), replay.board_is_known) for _ in replay.events]


@pytest.mark.parametrize("name", REBUILT)
def test_every_line_is_a_step_in_both_languages(name):
    held, replay = held_by(FINISHED / f"{name}.json"), Replay(FINISHED / f"{name}.json")
    steps = stepped(replay)
    assert [len(frame.events) for frame, _ in steps] == [1] * len(held["log"])
    last = steps[-1][0]
    assert isinstance(last.prompt, Over)
    assert not list(losses(held["open_view"], view_as_then(last.view)))
    assert sum(known for _, known in steps) / len(steps) >= REBUILT[name]
    for language in LANGUAGES:
        words = Wording(replay.catalog, language, [each.colour for each in last.view.players])
        assert all(words.text(event.message) for event in replay.events)


def test_lines_that_are_told_differently_today_cost_no_board(monkeypatch):
    def retold(old, new):
        """Some lines have a new key, and all have a new value."""
        for place, event in enumerate(new):
            key = "log.new" if place % 9 == 0 else event.message.key
            new[place] = Event(Message(key, event.message.values | {"why": 1}), event.audience)
        return gists(old, new)

    before, gists = stepped(Replay(SHORT)), rebuilding._gists
    monkeypatch.setattr(rebuilding, "_gists", retold)
    assert stepped(Replay(SHORT)) == before


def test_lines_that_have_been_added_since_cost_no_board(monkeypatch):
    def with_a_line(game, given):
        game.events.append(Event(Message("log.new")))
        answer(game, given)

    before, answer = stepped(Replay(SHORT)), Game.answer
    monkeypatch.setattr(Game, "answer", with_a_line)
    assert stepped(Replay(SHORT)) == before


def test_where_a_rule_has_changed_the_log_goes_on_and_no_wrong_board_is_shown(monkeypatch):
    def otherwise(rerun, given):
        asked = rerun.game.decisions[0]
        if asked.prompt.key == "ask.planet" and rerun.game.state.encounters == 2:
            given = asked.answer(next(o.id for o in asked.options if [o.id] != given.picks))
        answer(rerun, given)

    before, answer = stepped(Replay(SHORT)), rebuilding.Rerun.answer
    monkeypatch.setattr(rebuilding.Rerun, "answer", otherwise)
    after = stepped(Replay(SHORT))
    assert [frame.events for frame, _ in after] == [frame.events for frame, _ in before]
    known = [at for at, (_, is_known) in enumerate(after) if is_known]
    assert 10 < len(known) < len(after) - 10
    assert [after[at] for at in known] == [before[at] for at in known]
    assert after[-1][1]
