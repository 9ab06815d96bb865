"""Real tables, played through the real screen."""

import random
from contextlib import asynccontextmanager

from textual import events

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table import protocol as p
from cosmic_tui.table.setup import HouseRules, Setup, Sitter
from cosmic_tui.table.table import Table
from cosmic_tui.table.timing import Timing
from cosmic_tui.ui.game.controls import KEYS
from tests.ui.game.driver import opened

SIZES = [(80, 24), (100, 30), (120, 40), (250, 70), (50, 12), (113, 31), (80, 60), (200, 24)]
STAYING = sorted({*KEYS, "f2"} - {"q", "ctrl+c", "p"})


@asynccontextmanager
async def at_table(settings, people, seed, **look):
    sitters = [Sitter(bot=None if seat < people else "normal") for seat in range(settings.players)]
    setup = Setup(settings, tuple(sitters), HouseRules(pace="instant"))
    async with (
        Table.new(rulebook(), setup, seed, timing=Timing(line=0)) as table,
        opened(table.connect(setup.people), **look) as screen,
    ):
        screen.game.leave = lambda: None  # Random keys can find the way out.
        await screen.until(lambda: screen.game.frame)
        yield screen
    assert not table.faults


async def enter(screen):
    """Press Enter at a prompt, and wait for the next."""
    before = screen.game.frame
    await screen.press("enter")
    await screen.until(
        lambda: (
            screen.game.frame is not before and not isinstance(screen.game.frame.prompt, p.Waiting)
        )
    )


async def test_enter_alone_carries_a_game_to_its_end():
    async with at_table(Settings(players=4, variants=("four-planets",)), 1, seed=1) as screen:
        while not isinstance(screen.game.frame.prompt, p.Over):
            await enter(screen)
        assert "Game over" in screen.text


async def test_a_shared_keyboard_shows_a_hand_only_behind_the_curtain():
    hands = 0
    async with at_table(Settings(players=3), 2, seed=2) as screen:
        for _ in range(60):
            before = screen.game.frame
            if isinstance(before.prompt, p.Over):
                break
            await enter(screen)
            frame = screen.game.frame
            if frame.view.seat is None:
                assert "Hand ·" not in screen.text
            elif frame.view.seat != before.view.seat:
                assert before.prompt == p.Curtain(frame.view.seat)
                hands += 1
    assert hands >= 2


async def fidget(screen, dice, keys):
    roll = dice.random()
    if roll < 0.04:
        await screen.pilot.resize_terminal(*dice.choice(SIZES))
    elif roll < 0.3:
        x, y = (dice.randrange(side) for side in screen.app.size)
        for kind in (events.MouseMove, events.MouseDown, events.MouseUp):
            screen.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await screen.settle()
    else:
        await screen.press(dice.choice(keys))


async def monkey(screen, dice, keys, rounds):
    """A few random acts, then back to the question and Enter, so that the game gets on."""
    for _ in range(rounds):
        if isinstance(screen.game.frame.prompt, p.Over):
            return
        for _ in range(dice.randrange(4)):
            await fidget(screen, dice, keys)
        if screen.app.size.width < 80:
            await screen.pilot.resize_terminal(80, 24)
        while not screen.game.is_active or screen.game.roaming or screen.game.focused:
            await screen.press("escape")
        await screen.press("enter")


async def test_random_keys_clicks_and_resizes_through_a_whole_game():
    settings = Settings(players=4, hazards="extreme", variants=("four-planets",))
    onward = sorted(set(STAYING) - {"u", "a"})
    async with at_table(settings, 1, seed=3, motion=True) as screen:
        await monkey(screen, random.Random(3), onward, 2000)
        assert isinstance(screen.game.frame.prompt, p.Over)


async def test_random_keys_clicks_and_resizes_at_a_full_shared_table():
    settings = Settings(players=8, hazards="extreme", variants=("technology", "reward-deck"))
    async with at_table(settings, 3, seed=4, motion=True, screen={"chat": True}) as screen:
        await monkey(screen, random.Random(4), STAYING, 50)
        assert screen.game.frame.view.encounter
