import re
import subprocess
import sys

import click
import pytest
from rich.cells import cell_len

from cosmic_tui.catalog.text.wording import messages_in
from cosmic_tui.cli import COMMANDS, cosmic
from cosmic_tui.preferences import change_preferences
from tests.cli.test_options import run

JAPANESE = "オプション："


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_every_command_and_option_is_explained_in_both_languages(name):
    command = cosmic.get_command(click.Context(cosmic), name) or cosmic
    flags = [flag for each in command.params for flag in each.opts if flag.startswith("-")]
    english, japanese = (run(f"{name} --help --lang {each}", COLUMNS="80") for each in ("en", "ja"))
    assert all(flag in english and flag in japanese for flag in flags)
    assert (JAPANESE in japanese, JAPANESE in english) == (True, False)
    assert not re.search(r"[A-Z][a-z]+ [a-z]+ [a-z]+", japanese)
    assert max(map(cell_len, (english + japanese).splitlines())) <= 80


def test_no_help_is_left_for_an_option_that_has_gone():
    pages = " ".join(run(f"{name} --help") for name in ("", *COMMANDS))
    for key in messages_in("help"):
        owner, _, option = key.partition("-")
        assert owner not in ("option", *COMMANDS) or f"--{option}" in pages


@pytest.mark.parametrize(
    "line", ["play --lang ja -h", "play -h --lang=ja", "--lang ja play -h", "--lang ja -h"]
)
def test_the_language_can_be_given_anywhere(line):
    assert JAPANESE in run(line)


def test_it_follows_the_flag_then_the_settings_then_the_locale():
    locale = {"LC_ALL": "ja_JP.UTF-8"}
    assert JAPANESE in run("judge --help", **locale)
    assert JAPANESE not in run("judge --help --lang en", **locale)
    change_preferences(language="en")
    assert JAPANESE not in run("judge --help", **locale)


def test_a_command_that_is_run_does_not_load_the_help():
    code = "import sys, cosmic_tui.cli.play; sys.exit('cosmic_tui.cli.help' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
