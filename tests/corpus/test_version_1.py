"""Whatever release 1.0.0 saved opens with all that it held, and plays on as it did."""

import re
import shutil

import pytest

from cosmic_tui.table.saves import rebuilding
from cosmic_tui.table.saves.format import open_save
from cosmic_tui.table.table import Table
from tests.corpus.held import SAVES, as_json, held_by, losses, question_as_then, view_as_then
from tests.corpus.transcripts import IN_PROGRESS, SEQUELS, sequel
from tests.table.sitting import QUICK, game_of, press_enter, seated

AT_TABLES = [save for save in IN_PROGRESS.glob("*.json") if not save.stem.startswith("state-")]
# It was saved between two losses of one outcome. They now happen at once, so it opens after both.
FURTHER_ON = {"state-46"}
# They stood at a pause for cards that are not in their game, so they open at the next one.
# Each has the questions that are asked there.
NEXT_PAUSE = {"claims": ["ask.planet"], "warrior-on-7": []}
MOVED_ON = r"\.(phase|encounter\.(number|defense\.\w+)):"


def name(save):
    return save.stem


@pytest.mark.parametrize("save", SAVES, ids=name)
def test_it_opens_with_all_that_it_held_and_the_game_goes_on_as_it_did(save, monkeypatch):
    if save.stem.startswith("state-"):
        # As if none of its history could be played again, which is also quicker.
        monkeypatch.setattr(rebuilding, "_follow", lambda *_: None)
    held, opened = held_by(save), open_save(save)
    body, game = opened.body, opened.match.game
    assert not opened.stepped_back
    while held["questions"] and not game.decisions:
        game.go_on()
    now = {
        "setup": as_json(body.setup),
        "cards": body.cards,
        "bot_seed": body.bot_seed,
        "proposal": as_json(body.proposal),
        "race": as_json(opened.match.past.race),
        "views": [view_as_then(game.view(seat)) for seat in range(len(held["views"]))],
        "public_view": view_as_then(game.view(None)),
        "open_view": view_as_then(game.view(None, open_hands=True)),
    }
    if save.stem in FURTHER_ON:
        now = {part: value for part, value in now.items() if "view" not in part}
    lost = list(losses({part: held[part] for part in now}, now))
    if save.stem in NEXT_PAUSE:
        lost = [each for each in lost if not re.search(MOVED_ON, each)]
    assert not lost
    assert as_json(body.interrupts.standing.rules) == held["stops"].get("rules", {})
    if save.stem in NEXT_PAUSE:
        assert [question.prompt.key for question in game.decisions] == NEXT_PAUSE[save.stem]
    else:
        asked = [question_as_then(question) for question in as_json(game.decisions)]
        assert asked == [question_as_then(question) for question in held["questions"]]
    # The lines of the unfinished phase are told again, by today's rules.
    kept = min(game.position().events, len(held["log"]))
    audiences = [event.get("audience") for event in as_json(game.events)]
    assert audiences[:kept] == [event.get("audience") for event in held["log"][:kept]]
    assert len(game.events) >= len(held["log"])
    if save.parent == IN_PROGRESS:
        assert sequel(game) == (SEQUELS / f"{save.stem}.txt").read_text("utf-8")


@pytest.mark.parametrize("save", sorted(AT_TABLES), ids=name)
async def test_it_plays_on_at_a_table_and_is_saved_again(save, tmp_path):
    path = shutil.copy(save, tmp_path / "game.json")
    table = Table.resume(path, timing=QUICK)
    game = game_of(table)
    async with seated(table, table.setup.people) as [keys]:
        lines = len(game.events)
        await press_enter([keys], until=lambda: len(game_of(table).events) > lines + 3)
    assert open_save(path).match.view(None) == game_of(table).view(None)
