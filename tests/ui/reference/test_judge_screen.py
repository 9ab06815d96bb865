import json

import pytest
from click.testing import CliRunner

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.cli.judge import command
from cosmic_tui.judge.writing import situations_folder
from cosmic_tui.preferences import Preferences
from cosmic_tui.ui.front.app import OneScreenApp
from cosmic_tui.ui.judging import screen
from cosmic_tui.ui.lobby.guest import GuestApp
from cosmic_tui.ui.reference import ReferenceScreen
from tests.ui.reference.test_reference_screen import Host, click_on, shown


async def judging(pilot, query):
    pilot.app.screen.search.value = query
    await pilot.pause()
    await pilot.press("f4", "enter")
    await pilot.pause()
    return pilot.app.screen


def text(app):
    return "\n".join(shown(app))


async def test_an_argument_is_settled_by_keys_and_saved_as_a_situation():
    app = OneScreenApp(lambda: ReferenceScreen(built_in(), "en"), Preferences(), "en")
    async with app.run_test(size=(80, 24)) as pilot:
        judge = await judging(pilot, "loser anti-matter")
        assert "the defense wins. Totals: offense 14, defense 4. 2 rulings below" in text(app)
        await pilot.press(*["down"] * 4, "enter", "down", "enter")
        await pilot.pause()
        assert "the offense wins" in judge.result.text.en
        await pilot.press("escape", "f4", "enter")  # after looking something up
        await pilot.pause()
        assert "Use power: Loser" in text(app)
        await pilot.press("f5", "f5", "f2")
        assert "保存しました" in text(app)
    first, second = sorted(situations_folder().iterdir())
    assert (first.name, second.name) == ("loser-anti-matter-1.toml", "loser-anti-matter-2.toml")
    played = json.loads(CliRunner().invoke(command, [str(first), "--json"]).output)
    assert (played["outcome"], played["unused"]) == ("offense", {"red": [], "blue": []})


async def test_a_guest_judges_by_touch_on_a_phone_and_writes_no_file():
    assert GuestApp.owns_files is Host.owns_files is False
    app = Host(card="virus")
    async with app.run_test(size=(48, 36)) as pilot:
        await pilot.pause()
        for words in ("F4", "Judge", "Add a player", "Hazard", "Meteor Storm"):
            await click_on(pilot, words)
        judge = app.screen
        assert "both sides lose. Totals: offense 44, defense 12" in judge.result.text.en
        for words in ("Green", "Remove this"):
            await click_on(pilot, words)
        assert "offense 40," in judge.result.text.en
        await click_on(pilot, "F5")
        assert 'alien = "virus"' in text(app)
    assert not situations_folder().exists()


async def test_a_card_is_added_to_a_hand_and_one_without_a_chance_is_named():
    app = Host()
    async with app.run_test(size=(80, 24)) as pilot:
        judge = await judging(pilot, "sadist zombie")
        assert "may not be in the same game" in judge.result.text.en
        await pilot.press(*["right"] * 4, "enter", *"+3", "enter", "enter", *"plag", "enter")
        await pilot.press("escape")
        await pilot.pause()
        assert judge.rows[0].player.hand == ["reinforcement-3", "reinforcement-3", "plague"]
        assert "Red has no chance to use Plague" in text(app)
        await click_on(pilot, "Red: Reinforcement")
        await click_on(pilot, "(offense)")
        assert "offense 17," in judge.result.text.en
        assert text(app).count("Red: Reinforcement +3") == 2


@pytest.mark.parametrize(("broken", "told"), [("hear", "could not play"), ("save", "Not saved")])
async def test_a_fault_is_told_and_leaves_the_situation_to_copy(monkeypatch, broken, told):
    def fail(*_):
        raise OSError("no room")

    monkeypatch.setattr(screen, broken, fail)
    app = OneScreenApp(lambda: ReferenceScreen(built_in(), "en"), Preferences(), "en")
    async with app.run_test(size=(80, 24)) as pilot:
        await judging(pilot, "virus")
        await pilot.press("f5")
        assert all(words in text(app) for words in (told, "no room", 'alien = "virus"'))


async def test_the_log_can_be_read_at_a_crowded_table():
    app = Host()
    async with app.run_test(size=(80, 24)) as pilot:
        await judging(pilot, "loser mirror chosen citadel human reserve mind +3")
        await pilot.press("pagedown")
        await pilot.pause()
        assert "5 home colonies" in text(app)
