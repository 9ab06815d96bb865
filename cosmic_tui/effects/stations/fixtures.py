"""What all stations share. Each is a mark on a planet, and serves that system's owner."""

from collections.abc import Callable
from typing import Unpack

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions.colonies import has_colony
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.public.decisions import Option, Term
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Act, Effects, M, Traits
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import Delivering, PlanetLeft
from cosmic_tui.engine.timing.queries import DealFavours

STATION = "station"
FIXED = "fixed"  # the name of every station's mark, which holds the number of tokens on it


class Received(Moment):
    """A player has fixed this station to a planet of theirs."""

    station: Mark[int]


def in_game(c: Context) -> list[Mark[int]]:
    cards = c.world.rules.cards
    return [m for m in c.world.state.marks if m.name == FIXED and cards[m.source].kind == STATION]


def site(station: Mark[int]) -> Place:
    return present(station.planet)


def works(c: Context, station: Mark[int]) -> bool:
    return has_colony(c, station.seat, site(station))


def free_planets(c: Context, seat: Seat) -> list[Place]:
    taken = {site(station) for station in in_game(c)}
    return [planet for planet in c.world.system(seat) if planet not in taken]


def place(c: Context, card: str, seat: Seat, planet: Place) -> Mark[int]:
    kind, label = c.world.rules.marks[card, FIXED], message("stations.label", card=card)
    return c.leave(kind, 0, seat=seat, planet=planet, label=label)


async def build(c: Context, card: str, seat: Seat) -> None:
    """Bring a station into the game, at a free planet of that player's choice."""
    planet = await _pick_site(c, card, seat)
    await _fix(c, place(c, card, seat, planet), seat, planet)


async def _pick_site(c: Context, card: str, seat: Seat) -> Place:
    prompt = message("stations.where", card=card)
    free = free_planets(c, seat)

    def safety(planet: Place) -> float:
        """Of planets that are equally strong, the first is the one that gets attacked."""
        return c.world.count(seat, planet) + free.index(planet) / len(free)

    # The station asks, so that its text is at hand.
    return await ask.planet(
        Context(c.world, seat, c.world.rules.bare_use(card)), seat, prompt, free, safety
    )


async def hand_over(c: Context, station: Mark[int], seat: Seat) -> None:
    """It stays where it is if they have no planet free for it."""
    if free_planets(c, seat):
        await _fix(c, station, seat, await _pick_site(c, station.source, seat))


async def _fix(c: Context, station: Mark[int], seat: Seat, planet: Place) -> None:
    station.seat, station.planet = seat, planet
    c.say("stations.fixes", who=seat, card=station.source, at=planet)
    await offer(c, Received(station))


def _offer_in_deal(c: Context, favours: DealFavours) -> None:
    if c.seat in favours.parties and works(c, c.mark):
        for taker in favours.parties:
            if taker != c.seat and free_planets(c, taker):
                term = Term("station", c.seat, taker, c.mark.source)
                label = message("stations.term", who=c.seat, target=taker, card=term.what)
                favours.options.append(Option(term.id, label, card=term.what, term=term))


async def _deliver(c: Context, delivering: Delivering) -> None:
    if (delivering.term.kind, delivering.term.what) == ("station", c.source):
        await hand_over(c, c.mark, delivering.term.taker)


async def _follow_planet(c: Context, _: PlanetLeft) -> None:
    c.mark.seat = c.world.system_of(site(c.mark))
    await offer(c, Received(c.mark))


def _has_moved(c: Context, _: PlanetLeft) -> bool:
    planet = c.world.state.planets.get(site(c.mark))
    return planet is not None and planet.system != c.seat


class Station(Effects):
    def __init__(self, card_id: str) -> None:
        super().__init__(card_id)
        self.kept = self.mark(FIXED, int, "game", on_board=True)
        self.adjusts(DealFavours, self.kept)(_offer_in_deal)
        self.lingering(Delivering, self.kept, when=lambda c, m: m.term.giver == c.seat)(_deliver)
        self.lingering(PlanetLeft, self.kept, tier=Tier.FIRST, when=_has_moved)(_follow_planet)

    def use(self, event: type[M], **traits: Unpack[Traits[M]]) -> Callable[[Act[M]], Act[M]]:
        """Its owner may use it while it works, in the role on its timing bar."""
        also = traits.get("when")
        traits["when"] = lambda c, m: works(c, c.mark) and (also is None or also(c, m))
        return self._add("mark", event, {"name": FIXED, "announced": True, **traits})
