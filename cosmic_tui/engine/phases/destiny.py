"""Who defends, and which hazard strikes."""

from collections.abc import Callable

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.actions.plays import end_encounter
from cosmic_tui.engine.advice import defaults, hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import step
from cosmic_tui.engine.timing.pauses import Skip
from cosmic_tui.engine.timing.victory import colony_counts
from cosmic_tui.engine.timing.windows import (
    BeforeDestiny,
    DefenseNamed,
    DestinyDone,
    DestinyDrawn,
    HazardArrives,
    Targeting,
)

REDRAW = "redraw"


async def destiny(c: Context) -> None:
    encounter = c.encounter
    while encounter.defense is None and not encounter.resettling:
        if not any(c.world.system(seat) for seat in c.rivals):
            end_encounter(c, "none")
            raise Skip
        await _draw_destiny(c)
    if not encounter.resettling:
        c.world.log("log.defense", who=c.defense)
        await step(c, DefenseNamed())
    await _draw_hazards(c)
    await step(c, DestinyDone())


async def _draw_destiny(c: Context) -> None:
    """Leaves the defense unset where the card is thrown back."""
    world, encounter = c.world, c.encounter
    deck = piles.deck(piles.DESTINY)
    if len(world.pile(deck)) <= 1:
        decks.recycle(world, piles.DESTINY)
    await step(c, BeforeDestiny())
    card = world.pile(deck)[-1]
    hands.discard_unowned(c, card)
    entry = world.entry(card)
    encounter.destiny = entry.id
    world.log("log.destiny", who=c.offense, card=entry.id)
    due_before = encounter.hazards_due
    if entry.warning:
        encounter.hazards_due = max(1, encounter.hazards_due)
    drawn = DestinyDrawn(card, _named(c, card), as_wild=entry.names == "wild")
    await step(c, drawn)
    if drawn.cancelled:
        encounter.hazards_due = due_before
        return
    if drawn.redraw or (drawn.named is None and not drawn.as_wild):
        return
    await step(c, Targeting(drawn.named))
    if encounter.defense is not None:
        return
    if drawn.named is None:
        among = [seat for seat in c.rivals if world.system(seat)]
        prompt = message("ask.wild")
        encounter.defense = await ask.player(c, c.seat, prompt, among, lambda s: hints.threat(c, s))
    elif drawn.named in (c.offense, c.partner):
        await _own_colour(c, drawn.named)
    elif world.system(drawn.named):
        encounter.defense = drawn.named


def _named(c: Context, card: int) -> Seat | None:
    world = c.world
    entry = world.entry(card)
    if entry.names == "colour":
        return next(s for s in world.seats if world.state.players[s].colour == entry.colour)
    measures: dict[str | None, Callable[[Seat], int]] = {
        "most-colonies": lambda seat: colony_counts(world)[seat],
        "most-cards": lambda seat: len(hands.hand(c, seat)),
        "fewest-in-warp": lambda seat: -world.in_warp(seat),
    }
    # Among equals `max` keeps the first, who is the nearest on the offense's left.
    return max(c.rivals, key=measures[entry.names]) if entry.names in measures else None


async def _own_colour(c: Context, system: Seat) -> None:
    """Draw again, drive out a foreign colony, or resettle an empty planet of one's own."""
    world, encounter = c.world, c.encounter
    options = [Option(REDRAW, message("option.redraw"))]
    for planet in world.system(system):
        occupants = world.occupants(planet)
        if not occupants and system == c.offense:
            options.append(Option(planet, message("option.resettle", at=planet), place=planet))
        for seat in occupants:
            if seat in c.rivals:
                option_id = f"{planet}:{world.state.players[seat].colour}"
                label = message("option.drive-out", who=seat, at=planet)
                options.append(Option(option_id, label, place=planet, seat=seat))

    def usual() -> str:
        return (defaults.home_to_regain(c, options) or options[0]).id

    chosen = await ask.option(c, c.offense, message("ask.own-colour"), options, usual)
    if chosen.place is not None:
        encounter.targets = [chosen.place]
        encounter.defense = chosen.seat
        encounter.resettling = chosen.seat is None


async def _draw_hazards(c: Context) -> None:
    world = c.world
    level = world.state.settings.hazards
    due = max(c.encounter.hazards_due, level == "extreme") if level != "off" else 0
    for _ in range(due):
        card = decks.top_card(world, piles.HAZARD)
        if card is None:
            return
        world.put(card, piles.HAZARDS, EVERYONE)
        world.log("log.hazard", card=world.state.faces[card])
        await step(c, HazardArrives(card))
