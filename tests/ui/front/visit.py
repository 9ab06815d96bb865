"""Drives the front screens by keys."""

from contextlib import asynccontextmanager

from textual.events import Key

from cosmic_tui.preferences import preferences_path, read_preferences
from cosmic_tui.ui.front.app import FrontApp
from tests.ui.game.driver import Driver

MENU = ["learn", "play", "continue", "record", "host", "cards", "settings"]


def write_settings(text):
    preferences_path().parent.mkdir(parents=True, exist_ok=True)
    preferences_path().write_text(text, "utf-8")


class Visitor(Driver):
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def open(self, entry):
        steps = (MENU.index(entry) - MENU.index(self.app.focused.id)) % len(MENU)
        await self.press(*["down"] * steps, "enter")

    async def type(self, text):
        for letter in text:  # all at once, as an input method sends them
            self.app.post_message(Key(letter, letter))
        await self.settle()

    async def reach(self, field, way="down"):
        for _ in range(20):
            if self.app.focused.id == field:
                return
            await self.press(way)
        raise AssertionError(f"{way} does not lead to {field}")

    async def until(self, words):
        for _ in range(500):
            if words in self.text:
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"{words!r} never came:\n{self.text}")


def front_app(**options):
    app = FrontApp(read_preferences(), **options)
    app.few_colours = False  # whatever terminal runs the tests
    return app


@asynccontextmanager
async def visiting(size=(80, 24), **options):
    async with front_app(**options).run_test(size=size) as pilot:
        visitor = Visitor(pilot)
        await visitor.app.starter()
        await visitor.settle()
        yield visitor
