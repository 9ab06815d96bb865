import subprocess
import sys

import pytest
from click.testing import CliRunner

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.text.language import spoken_language
from cosmic_tui.cli import COMMANDS, cosmic, play
from cosmic_tui.preferences import change_preferences, preferences_path

MISTAKES = [
    ("play --aliens virsu", "unknown alien", "という種族はありません"),
    ("play --players 9", "--players takes a whole number from 3 to 8", "3から8までの整数"),
    ("play --bots hard,easy", "--bots names 2 levels", "強さが2個"),
    ("simulate --sets ,", "--sets needs", "1つ以上"),
    ("simulate --players 3 --aliens virus,void,mind,will", "names 4 aliens", "4種"),
    ("play --special-ships yacht", "unknown special ship", "という特殊船はありません"),
    ("cards --kind spaceship", "unknown kind", "という種類はありません"),
    ("play --playres 4", 'option "--playres"; did you mean "--players"', "というオプションは"),
    ("play -x", "see `cosmic play --help`", "`cosmic play --help` を見て"),
    ("stats all of it", '"all of it" is not expected', "ここには指定できません"),
    ("judge", "give a value for FILE", "FILEの値を"),
    ("judge missing.toml", "cannot read it", "読"),
    ("resume missing.json", "missing.json", "ません"),
    ("replay missing.json", "missing.json", "ません"),
]


def run(line, **environment):
    options = {"env": environment, "prog_name": "cosmic", "catch_exceptions": False}
    return CliRunner().invoke(cosmic, line, **options).output


def refused(line, **environment):
    with pytest.raises(BadInput) as error:
        run(line, **environment)
    return str(error.value)


@pytest.mark.parametrize(("line", "english", "japanese"), MISTAKES)
def test_an_error_follows_lang_then_the_settings_then_the_locale(line, english, japanese):
    assert english in refused(line)
    assert japanese in refused(line, LC_ALL="ja_JP.UTF-8")
    assert japanese in refused(f"{line} --lang ja")
    change_preferences(language="ja")
    assert japanese in refused(line)
    assert japanese not in refused(f"{line} --lang en")
    assert spoken_language() == "en"


def test_an_unknown_language_is_refused_in_the_settings_language():
    change_preferences(language="ja")
    assert "という言語はありません" in refused("cards --lang klingon")


def test_help_needs_no_settings_and_every_command_has_an_example():
    preferences_path().parent.mkdir(parents=True)
    preferences_path().write_text("not toml")
    for name in ("", *COMMANDS):
        assert f"cosmic {name}" in run(f"{name} --help").partition("Example")[2]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", ["resume", "replay"]),
        ("play --haz", ["--hazards"]),
        ("play --hazards e", ["extreme"]),
        ("simulate --players 99 --aliens virus,zo", ["virus,zombie"]),
        ("play --ban cosmic", []),
        ("judge --lang j", ["ja"]),
        ("cards mobius", ["mobius-tubes"]),
    ],
)
def test_the_shell_is_offered_commands_options_and_ids(typed, offered):
    words = {"COMP_WORDS": f"cosmic {typed}", "COMP_CWORD": str(len(typed.split()))}
    lines = run("", _COSMIC_COMPLETE="bash_complete", **words).split()
    assert lines == [f"plain,{word}" for word in offered]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_the_program_prints_a_completion_script(shell, monkeypatch):
    monkeypatch.setenv("_COSMIC_COMPLETE", f"{shell}_source")
    script = subprocess.check_output([sys.executable, "-m", "cosmic_tui"], text=True)
    assert f"_COSMIC_COMPLETE={shell}_complete" in script


@pytest.mark.parametrize("typed", ["play --cards ", "cards --validate "])
def test_the_shell_is_offered_folders(typed):
    words = {"COMP_WORDS": f"cosmic {typed}", "COMP_CWORD": "3"}
    assert run("", _COSMIC_COMPLETE="bash_complete", **words) == "dir,\n"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("paly", 'unknown command "paly"; did you mean "play"?'),
        ("--lang ja paly", "というコマンドはありません"),
        ("play --lang ja --players", "--playersの値を"),
        ("stats --json=yes", "--json takes no value"),
        ("--lang", "give a value for --lang"),
    ],
)
def test_a_misused_command_or_option_is_named(line, told):
    assert told in refused(line)


def test_a_repeated_list_adds_up(monkeypatch):
    tables = []
    monkeypatch.setattr(play, "require_terminal", lambda: None)
    monkeypatch.setattr(play, "sit_at", lambda table, *_: tables.append(table.setup))
    run(
        "play --players 3 --ban virus --ban zombie,mind --aliens ,void --aliens will"
        " --sets conflict --sets base --bots easy --bots hard"
    )
    settings, sitters = tables[0].settings, tables[0].sitters
    assert settings.banned == ("virus", "zombie", "mind")
    assert settings.aliens == ("", "void", "will")
    assert settings.sets == ("base", "conflict")
    assert [sitter.bot for sitter in sitters] == [None, "easy", "hard"]
    assert "2 levels for 4" in refused("simulate --players 4 --bots easy --bots hard")
