"""Talk on the screen, at a real table."""

from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.table import protocol as p
from cosmic_tui.talk.remarks import Remark
from tests.table.sitting import PLAIN, Screen, play_on, settle, staged
from tests.ui.game import frames
from tests.ui.game.driver import opened

PEACE = Remark(1, "negotiate", 0)
HANDS = [["negotiate", "attack-06"], ["negotiate", "attack-04"], PLAIN]


@asynccontextmanager
async def choosing_cards(**look):
    """Red's screen, and Blue's end of the link."""
    async with staged([0, 1], HANDS) as table:
        red, blue = Screen(table, [0]), Screen(table, [1])
        await settle(table)
        await play_on([red, blue], until=lambda: red.topic == "ask.card")
        await red.drop()
        async with opened(table.connect([0]), **look) as screen:
            await screen.until(lambda: "▸" in screen.text)
            yield screen, blue


@pytest.mark.parametrize(
    ("language", "proposal", "promise"),
    [
        ("en", "Let's both negotiate.", "Promised: to negotiate"),
        ("ja", "お互い交渉カードを出しましょう。", "約束中：交渉カードを出す"),
    ],
)
async def test_a_proposal_comes_in_the_readers_language_and_y_agrees(language, proposal, promise):
    async with choosing_cards(language=language) as (screen, blue):
        await blue.do(p.Say(PEACE))
        await screen.until(lambda: proposal in screen.text)
        await screen.press("y")
        await screen.until(lambda: promise in screen.text)
        assert blue.logged("say.yes-negotiate")


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_one_key_opens_the_remarks_and_the_table_stays_in_sight(size):
    async with choosing_cards(size=size) as (screen, blue):
        await screen.press("c")
        await screen.until(lambda: "Let's both negotiate" in screen.text)
        assert all(words in screen.text for words in ("Colonies", "Offense", "Defense", "Hand"))
        await screen.press("enter")
        await screen.until(lambda: blue.logged("say.negotiate"))
        await screen.until(lambda: "Choose your encounter card" in screen.text)


async def test_at_one_keyboard_a_line_names_its_addressee_and_an_old_proposal_goes():
    said = [
        Event(message("voice-ivo.invite-me-1", who=2, target=0)),
        Event(message("say.thanks", who=2, target=1)),
    ]
    async with opened() as screen:
        await screen.show(replace(frames.planning(), mine=[0, 1], events=said))
        question = screen.text.partition("Choose your encounter card")[2]
        assert "Green→Blue: Thanks." in question
        assert "Invite me" not in question
