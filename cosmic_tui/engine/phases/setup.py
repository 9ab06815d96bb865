"""Laying out the board, building the decks and dealing."""

from collections.abc import Sequence

from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.book import contents
from cosmic_tui.engine.book.eligibility import allowed_aliens
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import (
    Encounter,
    Planet,
    Player,
    Ship,
    State,
    Turn,
)
from cosmic_tui.engine.phases.aliens import choose_aliens, shuffle_in_flares
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import COLOURS, Seat
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import BuildingDecks, SettingUp, TakingSeats
from cosmic_tui.engine.world import World

SHIPS_A_PLANET = 4


def empty_board(settings: Settings, seed: int, colours: Sequence[str] = ()) -> State:
    colours = colours or COLOURS[: settings.players]
    numbers = range(1, settings.planets + 1)
    planets = {
        f"{colour}-{n}": Planet(seat) for seat, colour in enumerate(colours) for n in numbers
    }
    return State(
        settings,
        seed & chance.MASK,
        [Player(colour, chance.whims(seed, seat)) for seat, colour in enumerate(colours)],
        list(range(len(colours))),
        planets,
        [Ship(planets[at].system, at) for at in planets for _ in range(SHIPS_A_PLANET)],
        Turn(0),
        Encounter(0),
    )


def build_decks(world: World) -> None:
    """The cosmic deck without flares, the destiny and hazard decks, and the unused flares."""
    rules, settings = world.rules, world.state.settings
    colours = [player.colour for player in world.state.players]
    decks.build_deck(world, piles.COSMIC, contents.deck(rules, settings, piles.COSMIC))
    destiny = {
        card: copies
        for card, copies in contents.deck(rules, settings, piles.DESTINY).items()
        if rules.cards[card].names != "effect" and rules.cards[card].colour in (None, *colours)
    }
    decks.build_deck(world, piles.DESTINY, destiny)
    if settings.hazards != "off":
        decks.build_deck(world, piles.HAZARD, contents.deck(rules, settings, piles.HAZARD))
    flares = [contents.flare_of(alien, settings) for alien in allowed_aliens(rules, settings)]
    chance.shuffle(world.state, flares)
    for flare in flares:
        world.add_card(flare, piles.COSMIC, piles.UNUSED_FLARES)


async def setup(c: Context) -> None:
    world = c.world
    await offer(c, TakingSeats())
    build_decks(world)
    await choose_aliens(c)
    shuffle_in_flares(world)
    world.state.turn.seat = world.state.encounter.offense = first = _first_player(world)
    await offer(c, BuildingDecks())
    for power in world.state.powers:
        if not power.hidden:
            world.log("log.has-power", who=present(power.holder), card=power.alien)
    for seat in world.timing_order():
        await decks.draw(c, seat, decks.HAND_SIZE)
    await offer(c, SettingUp())
    world.log("log.first-player", who=first)


def _first_player(world: World) -> Seat:
    """The first colour in the destiny deck, which is then shuffled again."""
    colours = [player.colour for player in world.state.players]
    drawn = (world.entry(card).colour for card in reversed(world.pile(piles.deck(piles.DESTINY))))
    first = next((colours.index(colour) for colour in drawn if colour is not None), 0)
    world.shuffle(piles.deck(piles.DESTINY))
    return first
