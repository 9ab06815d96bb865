"""Laying out the board, choosing aliens and dealing."""

from collections.abc import Sequence

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.book import contents
from cosmic_tui.engine.book.eligibility import allowed_aliens
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.model.state import (
    NOBODY,
    Encounter,
    Planet,
    Player,
    Power,
    Ship,
    State,
    Turn,
    eyes,
)
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import COLOURS, Seat
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import BuildingDecks, SettingUp, TakingSeats
from cosmic_tui.engine.timing.pauses import Question, together
from cosmic_tui.engine.world import World

SHIPS_A_PLANET = 4
FLARES_DEALT = 2
FEWEST_FLARES = 10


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
    _deal_flares(world)
    await _choose_aliens(c)
    _shuffle_in_flares(world)
    world.state.turn.seat = world.state.encounter.offense = first = _first_player(world)
    await offer(c, BuildingDecks())
    for power in world.state.powers:
        if not power.hidden:
            world.log("log.has-power", who=present(power.holder), card=power.alien)
    for seat in world.timing_order():
        await decks.draw(c, seat, decks.HAND_SIZE)
    await offer(c, SettingUp())
    world.log("log.first-player", who=first)


def _alien_of(world: World, flare: int) -> str:
    return present(world.entry(flare).alien)


def _picked(world: World, seat: Seat) -> str:
    aliens = world.state.settings.aliens
    return aliens[seat] if seat < len(aliens) else ""


def _deal_flares(world: World) -> None:
    """Two to each player. No two that are dealt clash, so no two that are chosen can."""
    unused = {_alien_of(world, flare): flare for flare in world.pile(piles.UNUSED_FLARES)}
    dealt: set[str] = set()

    def deal(alien: str, seat: Seat) -> None:
        dealt.add(alien)
        world.put(unused.pop(alien), piles.front(seat), eyes(seat))

    def fits(alien: str) -> bool:
        return not dealt.intersection(world.rules.cards[alien].not_with)

    for seat in world.seats:
        if _picked(world, seat):
            deal(_picked(world, seat), seat)
    played = dict(enumerate(world.state.settings.played))
    # Those with the fewest new aliens left go first, and spare flares go last.
    order = sorted(world.seats, key=lambda each: -len(played.get(each) or ()))
    for seat in sorted(order, key=lambda each: bool(_picked(world, each))):
        old = played.get(seat) or ()
        while len(world.pile(piles.front(seat))) < FLARES_DEALT:
            alien = next(filter(fits, sorted(unused, key=old.__contains__)), None)
            if alien is None:
                break
            deal(alien, seat)


async def _choose_aliens(c: Context) -> None:
    world = c.world
    choosing = [seat for seat in world.seats if not _picked(world, seat)]

    def question(seat: Seat) -> Question:
        aliens = sorted(_alien_of(world, flare) for flare in world.pile(piles.front(seat)))
        options = [ask.card_option(alien) for alien in aliens]
        return ask.question(
            c,
            seat,
            message("ask.alien"),
            options,
            lambda: [defaults.simplest_alien(c, aliens)],
            secret=True,
        )

    answers = await together(lambda: [question(seat) for seat in choosing]) if choosing else []
    chosen = {seat: pick for seat, [pick] in zip(choosing, answers, strict=True)}
    world.state.powers = [Power(_picked(world, seat) or chosen[seat], seat) for seat in world.seats]


def _shuffle_in_flares(world: World) -> None:
    flares = [card for seat in world.seats for card in world.pile(piles.front(seat))]
    in_use = world.state.settings.flares
    if in_use:
        flares += world.pile(piles.UNUSED_FLARES)[: max(0, FEWEST_FLARES - len(flares))]
    for flare in flares:
        world.put(flare, piles.deck() if in_use else piles.BOX, None)
        world.state.known[flare] = NOBODY
    world.shuffle(piles.deck())
    world.index_cards()


def _first_player(world: World) -> Seat:
    """The first colour in the destiny deck, which is then shuffled again."""
    colours = [player.colour for player in world.state.players]
    drawn = (world.entry(card).colour for card in reversed(world.pile(piles.deck(piles.DESTINY))))
    first = next((colours.index(colour) for colour in drawn if colour is not None), 0)
    world.shuffle(piles.deck(piles.DESTINY))
    return first
