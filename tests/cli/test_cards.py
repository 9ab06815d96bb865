import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.search import KINDS
from cosmic_tui.cli.cards import command

VERSION_1 = str(Path(__file__).parent.parent / "fixtures" / "cards-v1")
COSMIC = [sys.executable, "-m", "cosmic_tui", "cards"]


def cards(*arguments, **environment):
    return CliRunner().invoke(command, arguments, env=environment, catch_exceptions=False).output


def records(*arguments):
    return json.loads(cards(*arguments, "--json"))


def test_a_query_prints_plain_text_without_textual():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *COSMIC[1:], "virsu", "--lang", "ja"],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "ascii", "FORCE_COLOR": "1"},
        check=True,
    )
    assert run.stdout.split()[0] == "ウイルス族"
    assert "\x1b" not in run.stdout
    assert "textual" not in run.stderr


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen([*COSMIC, "zap"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.close()
        assert run.stderr.read() == b""


def test_a_mistake_exits_with_2(tmp_path):
    (tmp_path / "mine.toml").write_text("[morph]\ncopeis = 2")
    run = subprocess.run([*COSMIC, "--validate", tmp_path], capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (2, "")
    assert 'line 2: morph.copeis: unknown key "copeis"; did you mean "copies"?' in run.stderr


def test_json_has_whole_text_and_copies_for_every_entry():
    found = {record["id"]: record for record in records()}
    assert found.keys() == built_in().cards.keys()
    assert all(record["text"] and record["copies"] for record in found.values())
    virus = built_in()["virus"]
    for part in (virus.power, virus.wild, virus.super):
        assert part.text.en.replace("**", "") in found["virus"]["text"]
    assert virus.super.text.en in found["flare-virus"]["text"]


@pytest.mark.parametrize(
    ("kind", "box", "copies"), [("Hazard", "Conflict", 28), ("attack", "base", 39)]
)
def test_filters(kind, box, copies):
    assert sum(record["copies"] for record in records("--kind", kind, "--set", box)) == copies


def test_the_locale_gives_the_language():
    assert "特殊能力" in cards("the", "claw", LC_ALL="ja_JP.UTF-8")


def test_no_match():
    assert records("zzzzzz") == []
    assert "Nothing matches" in cards("zzzzzz")


def test_a_folder_is_checked_and_used():
    assert "changes 4 entries and 2 messages" in cards("--validate", VERSION_1)
    assert records("germ", "--cards", VERSION_1, "--lang", "ja")[0]["name"] == "病原体族"


def test_help_names_every_kind():
    assert all(kind in cards("--help") for kind in KINDS)


def test_two_names_give_both_cards_whole():
    page = cards("loser", "anti-matter")
    assert page.index("may be in the same game") < page.index("Wins by losing")
    assert page.count("Super flare") == 2
    assert [each["id"] for each in records("loser", "anti-matter")][:2] == ["loser", "anti-matter"]


def test_a_deck_is_listed_in_json_too():
    assert records("cosmic", "deck")[0]["contents"]["negotiate"] == 15
