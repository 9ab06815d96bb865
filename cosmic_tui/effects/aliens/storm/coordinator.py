from functools import partial

from cosmic_tui.effects.shared.turns import turn_ender
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import OFFENSE, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import (
    BeforeDestiny,
    DestinyDrawn,
    Targeting,
)

coordinator = Alien("coordinator")
upstaged = turn_ender(coordinator, "upstaged")
DECK = piles.deck(piles.DESTINY)


def prospect(c: Context, seat: Seat | None) -> float:
    """Of the offense's meeting that player, or for None whom it likes."""
    if seat == c.seat:
        return 0.0
    among = c.rivals if seat is None else [seat]
    return (seat is None) + max(
        (
            20 * hints.colony_worth(c, c.seat, planet) - c.world.count(each, planet)
            for each in among
            for planet in c.world.system(each)
        ),
        default=0.0,
    )


def appeal(c: Context, card: int) -> float:
    entry, colours = c.world.entry(card), [player.colour for player in c.world.state.players]
    if entry.colour in colours:
        return prospect(c, colours.index(entry.colour))
    return prospect(c, None) if entry.names == "wild" else 1.0


async def put_back(c: Context, rest: list[int]) -> None:
    """The second is laid over the first on top of the deck, and beneath it at the bottom."""
    while rest:
        card = await ask.card(c, c.seat, c.message("next"), rest, lambda each: -appeal(c, each))
        rest.remove(card)
        prompt = c.message("where", card=c.world.state.faces[card])
        own = c.world.entry(card).colour == c.world.state.players[c.seat].colour
        usual = partial(str, "bottom" if own else "top")
        end = await ask.word(c, c.seat, prompt, ("top", "bottom"), usual, secret=True)
        c.world.put(card, DECK, None, bottom=end == "bottom")
        c.say(f"to-{end}", who=c.seat)


@coordinator.power(BeforeDestiny, once=True, worth=1.0)
async def schedule(c: Context, _: BeforeDestiny) -> None:
    world, count = c.world, c.number("cards")
    if len(world.pile(DECK)) < count:
        decks.recycle(world, piles.DESTINY)
    seen = world.pile(DECK)[-count:]
    world.learn(seen, eyes(c.seat))
    for each in seen:  # whoever knew one of them loses track of it
        world.state.known[each] = eyes(c.seat)
    world.tell((c.seat,), c.message("sees").key, cards=world.ids(seen))
    card = await ask.card(c, c.seat, c.message("which"), seen, partial(appeal, c))
    await put_back(c, [each for each in seen if each != card])
    world.put(card, DECK, None)


def redrawing_worth(c: Context, drawn: DestinyDrawn) -> float:
    if drawn.named in (None, c.seat):
        return -1.0
    return (prospect(c, None) - prospect(c, drawn.named) - 3) / 2


@coordinator.wild(DestinyDrawn, when=lambda _, m: not m.redraw, worth=redrawing_worth)
async def draw_again(_: Context, drawn: DestinyDrawn) -> None:
    drawn.redraw = True


def is_called_on(c: Context, targeting: Targeting) -> bool:
    named = targeting.named == c.seat and c.encounter.defense is None
    return named and c.offense in c.rivals and bool(c.world.system(c.offense))


@coordinator.super(
    Targeting,
    role="not-offense",
    when=is_called_on,
    worth=lambda c, _: 2.0 if combat.has_encounter_card(c, c.seat) else 0.5,
    harm=lambda c, _: 1.5 if c.is_offense else None,
)
async def turn_the_tables(c: Context, _: Targeting) -> None:
    first = c.offense
    await ships.return_ships(c, first, {OFFENSE: c.world.count(first, OFFENSE)})
    c.encounter.offense, c.encounter.defense = c.seat, first
    c.world.log("log.offense", who=c.seat)
    if first == c.world.state.turn.seat:
        c.leave(upstaged, seat=first)
