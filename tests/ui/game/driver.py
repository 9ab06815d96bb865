"""Drives the real game screen by keys, with frames from the test in place of a table.

async with opened(language="ja") as screen:
    picks = await screen.answer(view, decision, ["red-2", "red-2"])
"""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count

from msgspec.structs import replace
from rich.cells import cell_len
from textual import events
from textual.keys import key_to_character

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.engine.public.decisions import parse_term
from cosmic_tui.table import protocol as p
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.game import GameScreen
from cosmic_tui.ui.game.forms.council import BACK, GIVER, ROW, Council
from cosmic_tui.ui.game.forms.counting import DONE, Distribute, PickSeveral
from cosmic_tui.ui.game.forms.deal import CLEAR, OFFER, REFUSE, Deal
from tests.table.wire import decode_intent, decode_update, encode


class Stub:
    """A link that keeps what the screen sends. Everything passes through the wire's bytes."""

    def __init__(self):
        self.sent, self.updates, self.closed = [], asyncio.Queue(), False

    def send(self, intent):
        self.sent.append(decode_intent(encode(intent)))

    async def receive(self):
        update = await self.updates.get()
        if update is None:
            raise p.LinkClosed
        return decode_update(encode(update))

    def close(self):
        self.closed = True


class Host(CosmicApp):
    def __init__(self, game, few_colours=False, **look):
        super().__init__(**look)
        self.few_colours = few_colours or self.no_color
        self.game, self.endings, self.bells = game, [], 0

    async def on_mount(self):
        await self.push_screen(self.game, self.endings.append)

    def bell(self):
        self.bells += 1


def steps_to(form, pick):
    """The items that add this term to a deal."""
    if not isinstance(form, Council):
        return [pick]
    term = parse_term(pick)
    return [f"{ROW}{term.taker}", f"{GIVER}{term.giver}", pick, BACK]


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.game = self.app.game
        self.link = self.game.link
        self._numbers = count(1)

    @property
    def lines(self):
        """What the terminal shows."""
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def sent(self):
        return self.link.sent

    async def settle(self):
        """Until every message is handled and painted. `Pilot.pause` sleeps, and this does not."""
        for _ in range(3):
            await self.pilot._wait_for_screen()
        self.app.screen._on_timer_update()
        await self.pilot._wait_for_screen()

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.sleep(0.005)
        await self.settle()

    async def show(self, *updates):
        for update in updates:
            self.link.updates.put_nowait(update)
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            await self.type_ahead(key)

    async def type_ahead(self, *keys):
        """All at once, as a held key sends them."""
        for key in keys:
            self.app.post_message(events.Key(key, key_to_character(key)))
        await self.settle()

    def where(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        return cell_len(line[: line.index(words)]), y

    async def click(self, words, button=1):
        await self.pilot.click(offset=self.where(words), button=button)
        await self.settle()

    async def ask(self, view, decision):
        """Show a question to its seat, with the cursor on the default."""
        decision = replace(decision, id=next(self._numbers))
        seats = [p.SeatStatus("")] * len(view.players)
        await self.show(p.Frame(view, seats, [decision.seat], p.Ask(decision, decision.default)))

    async def answer(self, view, decision, picks=None):
        """Give these picks (or the default) with arrows and Enter alone; return what was sent."""
        await self.ask(view, decision)
        return await self.pick(decision.default if picks is None else list(picks))

    async def pick(self, wanted):
        self.sent.clear()
        form = self.game.form
        if isinstance(form, Deal):
            await self._enter_on(CLEAR)
            for term in wanted:
                for item in steps_to(form, term):
                    await self._enter_on(item)
            await self._enter_on(OFFER if wanted else REFUSE)
        elif isinstance(form, PickSeveral):
            await self._fill(form, Counter(wanted))
            await self._enter_on(DONE)
        else:
            await self._enter_on(wanted[0])
        [intent] = self.sent
        return getattr(intent, "picks", getattr(intent, "terms", []))

    async def _fill(self, form, wanted):
        """First what is too much, so that nothing wanted has to make way."""
        for option in Counter(form.picks) - wanted:
            await self.go_to(option)
            while form.picks.count(option) > wanted[option]:
                await self.press("down" if isinstance(form, Distribute) else "enter")
        for option in wanted - Counter(form.picks):
            await self.go_to(option)
            await self.press(*["enter"] * (wanted[option] - form.picks.count(option)))

    async def go_to(self, item):
        """By the shorter way round, and the cursor must be on show there."""
        form = self.game.form
        order = list(form.items)
        ahead = (order.index(item) - order.index(form.at)) % len(order)
        back = len(order) - ahead
        if isinstance(form, Council):  # Its cursor skips the givers whose terms are not listed.
            for _ in order:
                if form.at != item:
                    await self.press("right" if ahead <= back else "left")
        elif ahead:
            await self.type_ahead(*(["right"] * ahead if ahead <= back else ["left"] * back))
        assert form.at == item
        assert "▸" in self.text, self.text

    async def _enter_on(self, item):
        await self.go_to(item)
        await self.press("enter")


@asynccontextmanager
async def opened(
    link=None, *, size=(80, 24), catalog=None, guarded=False, motion=False, screen=None, **look
):
    """Unless `guarded`, each Enter counts, as if the player always took a second over it."""
    game = GameScreen(link or Stub(), catalog or built_in(), **screen or {})
    if not guarded:
        game.guard.clock = count().__next__
    async with Host(game, motion=motion, **look).run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
