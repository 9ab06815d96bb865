"""Screens without a terminal, at real tables."""

import asyncio
from contextlib import asynccontextmanager
from functools import cache

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Power, eyes
from cosmic_tui.engine.phases.setup import build_decks, empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import WARP, Phase
from cosmic_tui.engine.world import World
from cosmic_tui.table import protocol as p
from cosmic_tui.table.match import Match
from cosmic_tui.table.setup import HouseRules, Setup, Sitter
from cosmic_tui.table.table import Table
from cosmic_tui.table.timing import Timing
from tests.table.wire import decode_intent, decode_update, encode

rules = cache(rulebook)
QUICK = Timing(line=0, grace=0)
SLOW = Timing(line=600, longest_pause=600, grace=0)  # a pause for reading lasts until hurried
PLAIN = ["attack-06", "attack-08", "attack-10"]


def setup_of(people, players=3, house=None, bot="normal", **settings):
    sitters = [Sitter(f"P{s}") if s in people else Sitter(bot=bot) for s in range(players)]
    return Setup(Settings(players=players, **settings), tuple(sitters), house or HouseRules())


def staged(
    people,
    hands,
    *,
    powers=None,
    house=None,
    timing=QUICK,
    bot="normal",
    deck=(),
    claw=None,
    colonies=None,
    warp=None,
    variants=(),
):
    """Red is about to attack Blue. Nobody has a power but by `powers`; the deck is all attacks.

    `deck` lies on top of those, its first card uppermost.
    """
    setup = setup_of(people, len(hands), house, bot, hazards="off", variants=variants)
    world = World(rules(), empty_board(setup.settings, 1))
    build_decks(world)
    for card in world.pile(piles.deck()):
        world.state.faces[card] = "attack-04"
    for face in reversed(deck):
        world.add_card(face, piles.COSMIC, piles.deck())
    world.add_card("destiny-blue", piles.DESTINY, piles.deck(piles.DESTINY))
    for seat, hand in enumerate(hands):
        for face in hand:
            world.add_card(face, piles.COSMIC, piles.hand(seat), eyes(seat))
    if claw:
        world.add_card(claw, piles.COSMIC, piles.sheet("the-claw"), eyes(0))
    moves = [(seat, at, 1) for seat, planets in (colonies or {}).items() for at in planets]
    for seat, place, count in moves + [(seat, WARP, n) for seat, n in (warp or {}).items()]:
        world.shift(seat, world.system(seat)[0], place, count)
    world.state.powers = [Power(alien, seat) for seat, alien in (powers or {}).items()]
    world.state.phase = Phase.START_TURN
    return Table(Match.from_state(rules(), world.state), setup, timing=timing)


def game_of(table):
    return table._flow.match.game


@asynccontextmanager
async def seated(table, *holdings):
    """A screen for each list of seats. No fault may go unnoticed."""
    async with table:
        screens = [Screen(table, seats) for seats in holdings]
        await settle(table)
        yield screens
    assert not table.faults


async def settle(table):
    """Until the table has nothing to do but wait."""
    calm = 0
    while calm < 4:
        if table._turn.locked():
            async with table._turn:
                calm = 0
        await asyncio.sleep(0)
        calm = 0 if table._wake.is_set() and not table._closed else calm + 1


async def end_pause(table):
    """As if its time had run out. To hurry would skip the next ones too."""
    table._flow.reading.catch_up()
    table._wake.set()
    await settle(table)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.002)


class Screen:
    """The table's end of a link. Everything goes through the bytes of the wire, both ways."""

    def __init__(self, table, seats, name=""):
        self.table, self.seats = table, list(seats)
        self.updates, self.frames, self.log = [], [], []
        self.closed = False
        self.on_frame = None
        self._intents = asyncio.Queue()
        table.attach(self, seats, name)

    def send(self, update):
        if self.closed:
            return
        update = decode_update(encode(update))
        self.updates.append(update)
        if isinstance(update, p.Frame):
            self.frames.append(update)
            self.log[update.log_from :] = update.events
            if self.on_frame:
                self.on_frame(self, update)

    async def receive(self):
        intent = await self._intents.get()
        if intent is None:
            raise p.LinkClosed
        return decode_intent(encode(intent))

    def close(self):
        self.closed = True
        self._intents.put_nowait(None)

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def prompt(self):
        return self.frame.prompt

    @property
    def topic(self):
        return self.prompt.decision.prompt.key if isinstance(self.prompt, p.Ask) else None

    @property
    def options(self):
        return [option.id for option in self.prompt.decision.options]

    @property
    def notices(self):
        return [u.message.key for u in self.updates if isinstance(u, p.Notice)]

    @property
    def heard(self):
        return [u.text for u in self.updates if isinstance(u, p.Said)]

    def logged(self, key):
        return [event.message.values for event in self.log if event.message.key == key]

    async def do(self, *intents):
        for intent in intents:
            self._intents.put_nowait(intent)
        while not self._intents.empty() and not self.closed:
            await settle(self.table)
        await settle(self.table)

    async def drop(self):
        self.close()
        await settle(self.table)

    async def pick(self, *picks):
        await self.do(p.Pick(self.prompt.decision.id, list(picks)))

    def enter(self):
        """What the Enter key would send."""
        talks = self.frame.talks
        match self.prompt:
            case p.Ask(decision) if talks and decision.seat in talks.accepted:
                return None
            case p.Ask(decision, cursor):
                return p.Pick(decision.id, cursor)
            case p.Curtain(seat):
                return p.Lift(seat)
            case p.LastCall(number) | p.NoChance(number):
                return p.GoOn(number)
        return None


async def press_enter(screens, *, until, most=5000):
    """On whichever screen wants a key, until the condition holds."""
    for _ in range(most):
        if until():
            return
        screen = next((each for each in screens if each.enter()), None)
        assert screen, f"stuck at {[each.prompt for each in screens]}"
        await screen.do(screen.enter())
    raise AssertionError("the condition never held")


async def reach(screens, topic):
    await press_enter(screens, until=lambda: any(screen.topic == topic for screen in screens))


async def play_on(screens, *, until, invite=()):
    """By the engine's own defaults, so that no window is used and no dice of a bot's are rolled."""
    for _ in range(150):
        if until():
            return
        screen = next((each for each in screens if each.enter()), None)
        if screen is None:
            await end_pause(screens[0].table)
        elif screen.topic == "ask.invite":
            defends = screen.prompt.decision.prompt.values["side"] == "defense"
            await screen.pick(*invite * defends)
        elif screen.topic == "ask.ally":
            await screen.pick("defense")
        elif screen.topic:
            await screen.pick(*screen.prompt.decision.default)
        else:
            await screen.do(screen.enter())
    raise AssertionError(f"the condition never held at {[each.prompt for each in screens]}")


def second_encounter(table):
    return lambda: game_of(table).state.encounters > 1


def first_encounter(screen):
    return [f for f in screen.frames if not f.view.encounter or f.view.encounter.number < 2]


def asks(screen):
    return [f.prompt.decision for f in first_encounter(screen) if isinstance(f.prompt, p.Ask)]
