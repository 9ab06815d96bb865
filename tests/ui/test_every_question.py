"""Every question that the cards' own tests meet is read and answered on the real screen.

It takes them from the tests that run with it: `pytest tests/effects tests/engine` and this file.
"""

import random

import pytest

from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import Wording, messages_in
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.abilities import Query
from cosmic_tui.hosting.limits import UPRIGHT_WINDOW
from tests.ui.game import fingers
from tests.ui.game.driver import Driver, opened

SHARES = 12  # so that no one test is long
IN_SETUP = {"ask.alien", "ask.first-alien", "ask.second-alien"}  # before any situation begins


def squeezed(text):
    return "".join(each for each in text if each.isalnum())


def another_answer(decision):
    chance = random.Random(len(decision.options))
    if decision.kind == "deal":
        return [next(option.id for option in decision.options if option.term.kind != "favour")]
    pool = [option.id for option in decision.options[:8] for _ in range(option.limit)]
    count = max(decision.least, min(1, decision.most))
    return chance.sample(pool, count) if count <= min(4, len(pool)) else decision.default


def test_each_of_the_rules_questions_and_the_cards_choices_is_met(all_questions):
    decisions = [decision for _, _, decision in all_questions]
    asked = {decision.prompt.key for decision in decisions}
    offered = {option.id.split("@")[0].split(":")[0] for d in decisions for option in d.options}
    # A use in the guise of another card is that card's question; test_every_card reaches those.
    choices = {
        f"{each.card}/{each.label}" if each.label else each.card
        for each in rulebook().abilities
        if not each.mandatory and not issubclass(each.event, Query) and not each.as_card
    }
    unmet = ({f"ask.{key}" for key in messages_in("ask")} - asked - IN_SETUP) | (choices - offered)
    assert not unmet, sorted(unmet)


async def read_and_answer(screen, questions, language, pick):
    for test, view, decision in questions:
        await screen.ask(view, decision)
        wording = Wording(rulebook().catalog, language, [p.colour for p in view.players])
        prompt = wording.text(decision.prompt)
        if len(decision.parties) > 2:  # The form for a larger deal has a title of its own.
            prompt = screen.game.scene.words("screen.council", n=len(decision.parties))
        assert squeezed(prompt) in squeezed(screen.text), f"{test}: {prompt}\n{screen.text}"
        wanted = another_answer(decision)
        assert sorted(await pick(screen, wanted)) == sorted(wanted), f"{test}: {decision}"


@pytest.mark.parametrize("share", range(SHARES))
async def test_each_is_readable_and_answerable(met_questions, share):
    language = LANGUAGES[(share + 1) % len(LANGUAGES)]  # the test by touch reads the other
    async with opened(language=language) as screen:
        await read_and_answer(screen, met_questions[share::SHARES], language, Driver.pick)


@pytest.mark.parametrize("share", range(SHARES))
async def test_each_is_answered_by_touch_in_the_smallest_upright_window(met_questions, share):
    language = LANGUAGES[share % len(LANGUAGES)]
    async with opened(language=language, size=UPRIGHT_WINDOW) as screen:
        await read_and_answer(screen, met_questions[share::SHARES], language, fingers.pick)
