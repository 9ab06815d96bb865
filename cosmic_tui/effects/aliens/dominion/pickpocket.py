from cosmic_tui.effects.shared.fleets import tenants
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import OFFENSE, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Took
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import BeforeCards, EncounterEnded, Launched

pickpocket = Alien("pickpocket")


def marks(c: Context) -> list[Seat]:
    return [seat for seat in tenants(c) if hands.hand(c, seat) and seat != c.partner]


async def lift(c: Context, victim: Seat, count: int) -> None:
    def unwanted(card: int) -> float:
        return 1.0 if counts_as(c, card).kind == "rift" else hints.worst(c)(card)

    # A card is not kept, and so sets nothing off, until the choice is made.
    async with at_once(c, Took):
        cards = hands.still_in(c, await hands.take(c, c.seat, victim, count), piles.hand(c.seat))
        dropped = await ask.cards(c, c.seat, c.message("drop"), cards, 0, len(cards), unwanted)
        await hands.discard(c, c.seat, dropped)


def worth(c: Context, window: Window) -> float:
    """It waits to learn who is in the encounter."""
    if not isinstance(window, BeforeCards | EncounterEnded):
        return 0.0
    if isinstance(window, BeforeCards) and c.sides and c.target in c.members(c.side):
        return -0.3
    return 1.0 + hints.threat(c, c.target) / 10 + opposes(c, c.target) / 2


@pickpocket.power(Window, once=True, aims=lambda c, _: marks(c), worth=worth)
async def pick_a_pocket(c: Context, _: Window) -> None:
    victims = [c.target]
    rest = [seat for seat in marks(c) if seat != c.target]
    if rest and await play_super(c):
        victims += await ask.players(c, c.seat, c.message("who-else"), rest, lambda: rest)
    for victim in victims:
        await lift(c, victim, 1)


pickpocket.super_on_request(worth=1.5)


@pickpocket.wild(
    Launched,
    when=lambda c, _: c.planet in c.world.system(c.seat) and hands.hand(c, c.offense),
    worth=1.5,
)
async def work_the_gate(c: Context, _: Launched) -> None:
    most = min(c.world.count(c.offense, OFFENSE), len(hands.hand(c, c.offense)))
    prompt = c.message("how-many", who=c.offense)
    await lift(c, c.offense, await ask.number(c, c.seat, prompt, 0, most, lambda: most))
    await decks.ensure_encounter_card(c, c.offense)
