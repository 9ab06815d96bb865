"""Every question that the cards' own tests meet is read and answered on the real screen."""

import os
import random
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import Wording, messages_in
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.abilities import Query
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.views import View
from tests.ui.game.driver import opened

ROOT = Path(__file__).parents[2]
CARD_TESTS = ["tests/effects", "tests/engine", "--ignore=tests/engine/test_properties.py"]


@pytest.fixture
def questions(tmp_path):
    file = tmp_path / "questions.json"
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "tests.ui.question_recorder",
        *CARD_TESTS,
    ]
    environment = {**os.environ, "QUESTIONS_FILE": str(file)}
    subprocess.run(command, cwd=ROOT, env=environment, check=True, capture_output=True)
    return msgspec.json.decode(file.read_bytes(), type=list[tuple[View, Decision]])


def squeezed(text):
    return "".join(each for each in text if each.isalnum())


def another_answer(decision):
    chance = random.Random(len(decision.options))
    if decision.kind == "deal":
        return [next(option.id for option in decision.options if option.term.kind != "favour")]
    pool = [option.id for option in decision.options[:8] for _ in range(option.limit)]
    count = max(decision.least, min(1, decision.most))
    return chance.sample(pool, count) if count <= min(4, len(pool)) else decision.default


def unmet(questions):
    """The rules' questions, and the cards' choices, that no test has met."""
    asked = {decision.prompt.key for _, decision in questions}
    offered = {option.id.split("@")[0].split(":")[0] for _, d in questions for option in d.options}
    choices = {
        f"{each.card}/{each.label}" if each.label else each.card
        for each in rulebook().abilities
        if not each.mandatory and not issubclass(each.event, Query)
    }
    return ({f"ask.{key}" for key in messages_in("ask")} - asked - {"ask.alien"}) | (
        choices - offered
    )


async def test_each_is_readable_and_answerable_in_both_languages(questions):
    assert not unmet(questions)
    unreadable = []
    for language in LANGUAGES:
        async with opened(language=language) as screen:
            for view, decision in questions:
                wanted = another_answer(decision)
                picks = await screen.answer(view, decision, wanted)
                assert sorted(picks) == sorted(wanted), decision
                await screen.ask(view, decision)
                wording = Wording(rulebook().catalog, language, [p.colour for p in view.players])
                if squeezed(prompt := wording.text(decision.prompt)) not in squeezed(screen.text):
                    unreadable.append(prompt)
    assert not unreadable
