"""A question says its point, and all of it is on an 80x24 screen."""

import re

import pytest
from msgspec.structs import replace

from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.table import protocol as p
from tests.kit import Scene, bystander, defense, offense
from tests.ui.game import frames
from tests.ui.game.driver import opened

RING = [f"colony:{(n + 1) % 8}:{n}:{COLOURS[(n + 1) % 8]}-1" for n in range(8)]
ONLOOKERS = {colour: bystander() for colour in COLOURS[2:7]}


def council(terms, suggestion=()):
    frame = frames.dealing(tuple(range(8)), frames.crowded())
    prompt = replace(frame.prompt, cursor=list(suggestion or terms))
    return replace(frame, talks=p.Talks(list(range(8)), 1, 1, terms, [1, 5]), prompt=prompt)


def rows(screen):
    return [" ".join(line.strip("┃").split()) for line in screen.lines if line.startswith("┃")]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_councils_offer_has_a_row_for_each_of_eight_and_none_out_of_sight(language):
    gifts = [f"any-card:3:{taker}:" for taker in (0, 1, 2, 4, 5)]
    async with opened(language=language) as screen:
        await screen.show(council([*RING, RING[0], "card:0:1:attack-20", *gifts]))
        table = rows(screen)[2:10]
        assert "▼" not in screen.lines[-2]
        assert [row.startswith("✓") for row in table] == [seat in (1, 5) for seat in range(8)]
        if language == "en":
            assert table[0] == "Red 2→3/5 Red 1→W, Attack 20→B Blue 1 ▲2←B, 1 card←Y"
            assert table[3] == "Yellow 2→3/5 1 colony, 5 cards Purple 1 ▲1 ← Purple"
            assert table[7] == "White 4→5/5 White 1 → Orange Red 1 ▲1 ← Red"
            await screen.click("Yellow  2→3")
            assert "Yellow gets from" in screen.text


async def test_enter_shows_a_suggested_counter_offer_before_it_sends_it():
    async with opened() as screen:
        await screen.show(council(RING, suggestion=["any-card:1:0:"]))
        assert rows(screen)[1].startswith("Blue offers")
        await screen.press("enter")
        assert rows(screen)[1].startswith("Suggested") and not screen.sent
        assert rows(screen)[2] == "Red 2/5 - 1 card ← Blue"
        await screen.press("left")
        assert rows(screen)[1].startswith("Blue offers")
        await screen.press("right", "enter")
        assert screen.sent == [p.Offer(1, ["any-card:1:0:"])]


@pytest.mark.parametrize(("language", "point"), [("en", "steal a planet"), ("ja", "惑星を1つ奪う")])
async def test_an_announced_power_is_told_as_far_as_its_point(language, point):
    claw, zapper = offense("the-claw", sheet=["attack-06"]), defense(hand=["cosmic-zap"])
    scene = Scene(red=claw, blue=zapper, **ONLOOKERS)
    question = scene.until("Announced", "blue")
    async with opened(language=language) as screen:
        await screen.ask(scene.view("blue"), question)
        assert point in screen.text


async def test_no_mark_lets_crowded_planets_run_together():
    systems = ["R3B3Y1P1 R4B3Y1P1 G4 B2Y1 R1", *frames.CROWDED[1:]]
    seen = frames.view(systems)
    seen = replace(seen, encounter=replace(seen.encounter, planet="red-3"))
    options = frames.place_options(red_1=3, red_2=4, red_5=1)
    ask = frames.ask("distribute", message("ask.lose", n=2), options, ["red-2", "red-5"], 2, 2)
    async with opened() as screen:
        await screen.show(frames.frame(seen, ask))
        for item in ("red-1", "red-2", "red-5"):
            await screen.go_to(item)
            board = "\n".join(line[22:] for line in screen.lines[2:10])
            assert all(mark in screen.lines[2] for mark in "►✓▸")
            assert not re.search(r"[^ │][►✓▸]", board), board
            assert "G2 B1" in board


@pytest.mark.parametrize("topic", ["ask.planet", "ask.launch", "ask.invite"])
async def test_an_offense_with_no_encounter_card_is_warned_and_promised_no_win(topic):
    near = {f"yellow-{n}": 1 for n in range(1, 5)}
    red = offense(card=None, hand=["plague"], colonies=near)
    scene = Scene(red=red, blue=defense(), green=bystander(colonies=near), yellow=bystander())
    question = scene.until(topic, "red")
    assert not any(scene.view(each).encounter.lacks_card for each in ("blue", "green"))
    assert not scene.game.view(None).encounter.lacks_card
    async with opened() as screen:
        await screen.ask(scene.view("red"), question)
        await screen.press("right")
        assert "You have no encounter card" in screen.text and "nobody wins it" in screen.text
        assert "win the game" not in screen.text


def test_a_card_in_a_hoard_spares_that_warning():
    scene = Scene(red=offense("miser", card=None, sheet=["attack-06"]), blue=defense())
    scene.until("ask.launch")
    assert not scene.view("red").encounter.lacks_card
