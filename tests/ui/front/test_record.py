from itertools import count

from cosmic_tui.preferences import read_preferences
from cosmic_tui.table.saves.shelf import saves_folder
from tests.corpus.transcripts import CORPUS
from tests.table.sitting import game_of
from tests.ui.front.test_front import shelve
from tests.ui.front.visit import visiting, write_settings

THREE_PEOPLE = (CORPUS / "version-1/finished/three-people.json").read_bytes()
ONE_PERSON = (CORPUS / "version-1/finished/one-person.json").read_bytes()


async def test_continue_says_who_had_which_alien_and_who_won():
    shelve(three=THREE_PEOPLE, one=ONE_PERSON)
    async with visiting() as me:
        await me.open("continue")
        assert "★ P1 won" in me.text
        assert "P0 as Vacuum 3  ★P1 as Filch 4  P2 as Mite 2" in me.text
        assert "P0 lost" in me.text


async def test_the_title_tells_the_record_and_counts_again_when_a_save_is_deleted():
    shelve(three=THREE_PEOPLE, one=ONE_PERSON)
    async with visiting() as me:
        await me.until("P0: 0 of 2 won")
        await me.open("record")
        assert "Vacuum" in me.text
        await me.click("Person")
        await me.press("end", "enter")
        await me.until("Mite    ")
        await me.press("pagedown", "f2")
        assert "戦績" in me.text
        assert "全員" not in me.text
        await me.press("f2", "escape")
        await me.open("continue")
        await me.press("d", "down", "enter", "escape")
        await me.until("P0: 0 of 1 won")


async def test_setup_deals_a_person_aliens_that_they_have_not_played():
    shelve(three=THREE_PEOPLE)
    write_settings('[last-setup]\nseats = [{name = "P1"}, {player = "easy"}, {player = "easy"}]')
    async with visiting() as me:
        await me.open("play")
        await me.click("Dealt")
        await me.press("down", "enter")
        await me.until("Unplayed")
        await me.click("Start the game")
        await me.until("Choose your alien")
        assert me.app.screen.table.setup.settings.played == (("filch",), None, None)
    assert read_preferences().last_setup.seats[0].alien == "unplayed"
    async with visiting() as me:
        await me.open("play")
        assert "Unplayed" in me.text


async def test_from_the_results_to_a_turning_point_to_hards_opinion_to_a_new_game():
    shelve(one=ONE_PERSON)
    async with visiting() as me:
        await me.open("continue")
        await me.press("enter")
        await me.until("Replay: line")
        await me.press("end")
        await me.until("Game over")
        await me.app.workers.wait_for_complete(
            [w for w in me.app.workers if w.group == "hindsight"]
        )
        me.app.screen.guard.clock = count(10**9).__next__
        await me.press(*["enter"][: "Chance to win" not in me.text])
        await me.click(" 1  Encounter")
        await me.click("ask hard")
        await me.until("Hard would")
        asked = me.app.screen._opinion.decision
        await me.press("f2")
        assert "実際の選択" in me.text
        await me.press("f2", "p")
        await me.until("This is a new save")
        assert asked.prompt in [each.prompt for each in game_of(me.app.table).decisions]
        await me.press("q", "enter")
        await me.until("Settings")
        await me.open("continue")
        assert "from a replay" in me.text
    assert (saves_folder() / "one.json").read_bytes() == ONE_PERSON
