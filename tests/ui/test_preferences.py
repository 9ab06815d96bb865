from pathlib import Path

import pytest
import tomli
from click.testing import CliRunner

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.cli import cosmic
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.preferences import (
    Preferences,
    SeatChoice,
    SetupChoice,
    change_preferences,
    preferences_path,
    read_preferences,
    table_setup,
)
from cosmic_tui.table.setup import HouseRules, Sitter
from cosmic_tui.table.starting import Starter
from cosmic_tui.ui.front.choices import spelled_out
from tests.ui.front.visit import write_settings

VERSION_1 = (Path(__file__).parent / "fixtures" / "settings-version-1.toml").read_text("utf-8")


def test_with_no_file_the_defaults_are_the_usual_game_and_nothing_is_written():
    assert read_preferences() == Preferences()
    setup = table_setup(SetupChoice())
    assert (setup.settings, setup.people) == (Settings(), [0])
    change_preferences(theme="dark")
    assert not preferences_path().exists()


def test_version_1_is_read_and_written_back_the_same():
    write_settings(VERSION_1)
    read = read_preferences()
    assert (read.spoken, read.theme, read.ascii, read.motion, read.bell) == (
        ("ja", "light", True, False, True)
    )
    setup = table_setup(spelled_out(Starter(), read.last_setup), read.pace)
    assert setup.sitters == (Sitter("あや"), Sitter('Bo "[b]" \\'), Sitter(bot="hard"))
    assert setup.house == HouseRules(deal_clock="longer", pace="fast")
    assert setup.settings == Settings(
        players=3,
        aliens=("virus", "", ""),
        banned=("zombie",),
        alert="yellow",
        classic_flares=True,
        hazards="extreme",
        variants=("four-planets",),
    )
    change_preferences(bell=False)
    written = tomli.loads(preferences_path().read_text("utf-8"))
    assert (written.pop("talk"), written["last-setup"].pop("cast")) == ("full", [])
    assert written == tomli.loads(VERSION_1) | {"bell": False}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "shift_jis"])
def test_a_file_as_people_type_and_save_it(encoding):
    write_settings(VERSION_1)
    clean = spelled_out(Starter(), read_preferences().last_setup)
    typed = VERSION_1.replace('"virus"', '"ウイルス"').replace('"four-planets"', '"Four Planets"')
    typed = typed.replace('"hard"', '"Hard"').replace("deal-clock", "Deal_Clock")
    preferences_path().write_bytes(typed.replace("\n", "\r\n").encode(encoding))
    assert spelled_out(Starter(), read_preferences().last_setup) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('bell = true\ntheme = "ligth"', 'line 2: theme: .*did you mean "light"'),
        ("langauge = 'ja'", 'did you mean "language"'),
        ("theme = dark", "put text in quotes"),
        ("version = 2\nnovelty = 1", "version: expected at most 1, not 2"),
        ("[last-setup]\nseats = [{}, {}]", "3 to 8 players, not 2"),
        ("[last-setup]\nsets = []", "line 2: last-setup.sets: .*base, conflict"),
    ],
)
def test_a_broken_file_is_explained_and_never_overwritten(text, cause):
    write_settings(text)
    for use in (read_preferences, lambda: change_preferences(ascii=True)):
        with pytest.raises(BadInput, match=f"settings.toml.*{cause}"):
            use()
    assert preferences_path().read_text() == text


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "file"))
    with pytest.raises(BadInput, match=r"Cannot write .*settings.toml: Not a directory"):
        change_preferences(ascii=True)


def test_a_linked_file_stays_a_link(tmp_path):
    preferences_path().parent.mkdir(parents=True)
    (tmp_path / "dotfile").write_text("bell = true")
    preferences_path().symlink_to(tmp_path / "dotfile")
    change_preferences(ascii=True)
    assert preferences_path().is_symlink()
    assert read_preferences() == Preferences(bell=True, ascii=True)


def test_the_reference_follows_the_settings_unless_told():
    write_settings('language = "ja"')
    assert "ウイルス族" in CliRunner().invoke(cosmic, ["cards", "virus"]).output
    assert "ウイルス族の" not in CliRunner().invoke(cosmic, ["cards", "virus", "--lang=en"]).output


def test_whatever_is_written_can_be_read_again():
    setup = SetupChoice(seats=(SeatChoice('a\x7f"\\\n🚀'),) * 3)
    change_preferences(last_setup=setup)
    assert read_preferences().last_setup == setup
