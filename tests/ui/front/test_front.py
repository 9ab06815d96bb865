import json
import os
import random
import shutil

import pytest
from textual.events import Key, Paste

from cosmic_tui.catalog.boxes import SETS
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.preferences import PERSON, SetupChoice, preferences_path, read_preferences
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.saves.shelf import list_saves, saves_folder
from cosmic_tui.table.setup import Sitter
from cosmic_tui.table.table import Table
from cosmic_tui.ui.pages.words import words
from cosmic_tui.ui.playing import ReplayScreen, TableScreen
from tests.table.fixture import FINISHED, UNFINISHED
from tests.ui.front.visit import visiting, write_settings


def shelve(**saves):
    """The first is the newest."""
    saves_folder().mkdir(parents=True)
    for age, (name, data) in enumerate(saves.items()):
        path = saves_folder() / f"{name}.json"
        path.write_bytes(data)
        os.utime(path, (1000 - age, 1000 - age))


async def test_enter_enter_typed_ahead_starts_the_usual_game_and_leaving_frees_its_save():
    async with visiting() as me:
        assert "Start with Learn" in me.text
        for _ in range(2):
            me.app.post_message(Key("enter", "\r"))
        await me.until("Choose your alien")
        setup = me.app.screen.table.setup
        assert setup.settings == Settings()
        assert [sitter.bot for sitter in setup.sitters] == [None, *["normal"] * 4]
        await me.press("q", "enter")
        await me.until("Continue")
        await me.open("continue")
        await me.press("enter")
        await me.until("Choose your alien")
    assert read_preferences().last_setup == SetupChoice()


async def test_arrows_and_enter_set_up_a_game_which_is_remembered():
    async with visiting() as me:
        await me.open("play")
        await me.press("down", "enter", "up", "enter", "down")
        await me.type("[/]あや")
        await me.press("enter")
        me.app.focused.post_message(Paste("\x1b[2Jこんにちは、せかい\nsecond line"))
        await me.press("down", "right", "enter", "up", "enter", "right", "enter")
        await me.type("ういるす")
        await me.press("enter", "right")
        await me.reach("bans")
        await me.press("enter")
        await me.type("zombie")
        await me.press("enter", "escape")
        await me.reach("variants")
        await me.press("enter", "down", "down")
        assert "4 colonies win" in me.text
        await me.press("enter", "escape")
        assert "Four Planets" in me.text
        await me.press("left")
        await me.reach("start")
        await me.press("enter")
        setup = me.app.screen.table.setup
    assert setup.sitters == (
        Sitter("[/]あや"),
        Sitter("[2Jこんにちは、"),
        Sitter(bot="easy"),
        Sitter(bot="normal"),
    )
    assert setup.settings == Settings(
        players=4, aliens=("", "", "virus", ""), banned=("zombie",), variants=("four-planets",)
    )
    async with visiting() as me:
        await me.press("enter", "enter")
        assert me.app.screen.table.setup == setup


async def test_impossible_settings_are_explained_in_place_in_the_players_language():
    write_settings('[last-setup]\nseats = [{alien = "virus"}, {alien = "virus"}, {name = "Al"}]')
    async with visiting() as me:
        await me.press("enter", "enter")
        assert "Virus was named twice" in me.text
        await me.press("f2")
        assert "ウイルス族が2回指名されています" in me.text
        await me.press("f2", "down", "down")
        await me.type("Al")
        await me.until("Two players are called Al")
    assert not list_saves()


async def test_a_remembered_setup_with_a_wrong_name_is_told_and_kept():
    write_settings(text := '[last-setup]\nbanned = ["zombei"]')
    async with visiting(size=(120, 40)) as me:
        await me.press("enter")
        assert 'mean "zombie"' in " ".join(me.app.screen.trouble.text.en.split())
        await me.press("enter")
        assert isinstance(me.app.screen, TableScreen)
    assert preferences_path().read_text() == text


async def test_a_game_that_cannot_be_saved_does_not_start(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "file"))
    async with visiting() as me:
        await me.press("enter", "enter")
        assert "Cannot write" in me.text
        assert "Start the game" in me.text


async def test_a_setting_shows_at_once_and_reaches_the_next_game():
    async with visiting() as me:
        await me.open("settings")
        await me.press("down", "enter", "down", "enter", "down", "enter", "down", "enter")
        assert (me.app.theme, me.app.ascii, me.app.motion) == ("light", True, False)
        await me.press(*["down", "enter", "down", "enter"] * 2, "down", "enter")
        await me.press("down", "enter", "end", "enter")
        assert "進行速度" in me.text
    async with visiting() as me:
        assert (me.app.language, me.app.theme, me.app.ascii) == ("ja", "light", True)
        await me.press("enter", "enter")
        assert (me.app.screen.table.setup.house.pace, me.app.screen.rings) == ("fast", True)
        assert me.app.screen.table.setup.house.talk == "quiet"


async def test_the_characters_that_are_ticked_are_seated_in_that_order():
    async with visiting() as me:
        await me.open("play")
        await me.reach("cast")
        await me.press("enter", "up", "enter")
        assert "A dealer in used moons" in me.text
        await me.press("down", "down", "enter", "escape")
        assert "Quill +1" in me.text
        await me.reach("start")
        await me.press("enter")
        assert me.app.screen.table.setup.cast == ("quill", "marn")


async def test_continue_lists_the_newest_first_and_says_what_is_wrong_with_a_save():
    game = UNFINISHED.read_bytes()
    odd = json.loads(FINISHED.read_bytes())
    odd["summary"] |= {
        "colours": ["[/]"] * 4,
        "aliens": ["?!"] * 4,
        "names": ["\x1b[/]", *[""] * 3],
    }
    shelve(cut=game[:500], going=game, odd=json.dumps(odd).encode())
    held = Table.resume(saves_folder() / "going.json")
    async with visiting() as me:
        await me.open("continue")
        assert me.where("cut.json")[1] < me.where("At encounter")[1] < me.where("Over after")[1]
        await me.press("enter")
        assert "is cut off" in me.app.screen.about.text.en
        await me.press("down", "enter")
        assert "open in another program" in me.app.screen.about.text.en
        await held.close()
        await me.press("enter")
        await me.until("P0")
        assert isinstance(me.app.screen, TableScreen)


async def test_a_save_is_deleted_only_when_confirmed_and_not_in_play():
    shelve(going=UNFINISHED.read_bytes(), cut=b"")
    held = Table.resume(saves_folder() / "going.json")

    def kept():
        return sorted(path.stem for path in saves_folder().glob("*.json"))

    async with visiting() as me:
        await me.open("continue")
        await me.press("d")
        assert "Delete going.json for good" in me.text
        await me.press("down", "enter")
        assert "open in another program" in me.app.screen.about.text.en
        await held.close()
        await me.press("d", "enter", "d", "down", "escape")
        assert kept() == ["cut", "going"]
        await me.press("down", "delete", "down", "enter")
        assert kept() == ["going"]
        assert "going.json" in me.app.screen.about.text.en
        await me.press("d", "down", "enter", "d", "enter")
        assert not list(saves_folder().iterdir())
        assert me.app.screen.about.text == words("front.no-saves")


async def test_a_replay_goes_forwards_and_back_with_every_hand_open():
    saves_folder().mkdir(parents=True)
    shutil.copy(FINISHED, saves_folder())
    async with visiting() as me:
        await me.open("continue")
        await me.press("enter")
        await me.until("Replay: line")
        screen = me.app.screen
        assert isinstance(screen, ReplayScreen)
        start = screen.frame.view
        assert all(card.face for player in start.players for card in player.hand)
        await me.press("right")
        assert screen.frame.view != start
        await me.press("left")
        assert screen.frame.view == start
        await me.press("down", "down", "up")
        assert screen.frame.view.encounter.number == 2
        await me.press("end")
        assert "Game over" in me.text
        await me.press("left")
        assert "Game over" not in me.text
        await me.press("q")
        await me.until("Settings")


async def test_a_replay_whose_first_board_is_unreadable_says_so(monkeypatch):
    def unreadable(replay):
        raise SaveError("save-unplayable", replay.path, reason="no board")

    monkeypatch.setattr(Replay, "frame", unreadable)
    saves_folder().mkdir(parents=True)
    shutil.copy(FINISHED, saves_folder())
    async with visiting() as me:
        await me.open("continue")
        await me.press("enter")
        await me.until("board)")
        assert "Settings" in me.text


async def test_host_is_handed_the_app():
    hosts = []

    async def host(app):
        hosts.append(app)

    async with visiting(on_host=host) as me:
        await me.click("Host")
        assert hosts == [me.app]


async def test_random_keys_clicks_and_sizes_leave_the_way_out_open():
    dice = random.Random(1)
    keys = [
        "up",
        "down",
        "down",
        "left",
        "right",
        "right",
        "enter",
        "enter",
        "tab",
        "f2",
        "a",
        "f1",
    ]
    async with visiting() as me:
        await me.open("play")
        setup = me.app.screen
        setup.query_one("#start").disabled = True
        for _ in range(30):
            if dice.random() < 0.15:
                await me.pilot.click(offset=(dice.randrange(80), dice.randrange(23)))
            elif dice.random() < 0.2 and me.app.screen is not setup:
                await me.press("escape")
            else:
                await me.press(dice.choice(keys))
        for size in ((30, 8), (250, 70), (80, 24)):
            await me.pilot.resize_terminal(*size)
            await me.settle()
        await me.press(*["escape"] * 4)
        assert me.app.screen is me.app.title_screen


async def test_one_menu_sets_the_level_of_every_bot():
    async with visiting() as me:
        await me.open("play")
        await me.reach("all-bots")
        await me.press("enter", "down", "enter")
        players = [seat.player for seat in me.app.screen.choice.seats]
        assert players == [PERSON, *["hard"] * 4] and me.text.count("Hard") == 5


async def test_any_boxes_can_be_ticked_and_hazards_go_with_conflict():
    async with visiting() as me:
        await me.open("play")
        await me.press("right")
        await me.reach("sets")
        await me.press("enter", "down", "down", "enter", "down", "enter", "escape")
        choice = me.app.screen.choice
        assert (choice.sets, choice.hazards) == (("base", "incursion"), "off")
        await me.press("enter", "enter", "escape")
        assert me.app.screen.choice.sets == SETS and "Every box" in me.text


async def test_a_line_up_deals_one_alien_each_unless_it_is_drafted():
    async with visiting() as me:
        await me.open("play")
        await me.press("right")
        await me.reach("line-up")
        await me.press("enter", "down")
        assert "Butler, Empath" in me.text
        await me.press("enter")
        assert me.app.screen.choice.variants == ("at-your-service", "one-alien")
        await me.press(
            "up", "enter", "end", "enter", "down", "enter", "down", "down", "down", "enter"
        )
        assert me.app.screen.choice.variants == ("alien-draft", "casino-night")
        await me.press("left")
        await me.reach("start")
        await me.press("enter")
    async with visiting() as me:
        await me.open("play")
        assert "Casino Night" in me.text


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_setup_fits_80x24_with_eight_seats_and_every_variant(language):
    variants = ", ".join(f'"{each}"' for each in rulebook().variants)
    seats = '[[last-setup.seats]]\nplayer = "easy"\n' * 8
    write_settings(f'language = "{language}"\n[last-setup]\nvariants = [{variants}]\n{seats}')
    async with visiting() as me:
        await me.open("play")
        assert me.app.screen.query_one("#sheet").max_scroll_y == 0
