"""What a sheet holds can be read in full, however little of it the board has room for."""

import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.views import CardView
from tests.kit import Scene, bystander, defense, offense
from tests.ui.game import frames
from tests.ui.game.driver import opened

POSSESSED = [f"attack-{n:02d}" for n in (1, 4, 5, 6, 7, 8, 9, 12, 13, 14, 15, 20, 23, 30)]
LATE_TOKEN = {"en": "Retreat", "ja": "モーフ"}
LAST_CARD = {"en": "Zombie", "ja": "ゾンビ"}


def long_sheets(colour):
    scene = Scene(
        red=offense("demon", does=["power:green"]),
        blue=defense("joker"),
        green=bystander("virus", hand=[*POSSESSED, "plague", "flare-zombie"]),
        yellow=bystander("pentaform"),
        purple=bystander("miser"),
    )
    asked = scene.until("ask.card", colour)
    assert not scene.pile(piles.hand(2))
    return scene.view(colour), asked


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_one_key_shows_all_that_the_board_cuts_short(size, language):
    async with opened(size=size, language=language) as screen:
        await screen.ask(*long_sheets("red"))
        assert "[e]" in screen.text
        await screen.press("e")
        assert LATE_TOKEN[language] in screen.text
        assert LAST_CARD[language] in screen.text


async def test_it_shows_no_card_that_the_reader_may_not_see():
    async with opened() as screen:
        await screen.ask(*long_sheets("blue"))
        await screen.press("e")
        assert LATE_TOKEN["en"] in screen.text
        assert "Plague" not in screen.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_hand_that_is_set_aside_is_counted_and_leaves_room_for_the_name(size):
    seen = frames.view()
    seen.players[1].front.extend([CardView(None)] * 14)
    async with opened(size=size) as screen:
        await screen.show(frames.planning(seen))
        assert "□□" not in screen.text
        await screen.press("e")
        assert "face-down card (14)" in screen.text


async def test_an_upset_is_told_with_the_choice_of_a_card():
    scene = Scene(red=offense("virus"), blue=defense("loser", does=["power"]))
    asked = scene.until("ask.card", "red")
    async with opened(size=(120, 40)) as screen:
        await screen.ask(scene.view("red"), asked)
        assert "┃ Upset: the losing side will win" in screen.text
