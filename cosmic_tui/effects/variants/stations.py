"""The three ways to play with stations. Any of them brings the stations in."""

from collections import Counter

from cosmic_tui.effects.stations import fixtures
from cosmic_tui.effects.stations.fixtures import STATION
from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import chance
from cosmic_tui.engine.model.state import Mark
from cosmic_tui.engine.public.terms import OFFENSE, Outcome, Place, Seat
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.queries import Ambitions, ColonyWorth, Victory
from cosmic_tui.engine.timing.windows import EncounterEnding

stations = Effects("stations", deck=STATION)
two_stations = Effects("two-stations", deck=STATION)
station_conquest = Effects("station-conquest", deck=STATION)
PRIZE = 0.5  # a hint: what a station adds to a colony's worth


async def deal(c: Context, _: SettingUp) -> None:
    world = c.world
    cards = sorted(decks.composition(c, STATION))
    each = world.rules.cards[two_stations.id].numbers["each"]
    if two_stations.id not in world.state.settings.variants or each * len(world.seats) > len(cards):
        each = 1
    chance.shuffle(world.state, cards)
    for seat, card in zip(list(world.timing_order()) * each, cards, strict=False):
        if fixtures.free_planets(c, seat):
            await fixtures.build(c, card, seat)


for variant in (stations, two_stations, station_conquest):
    variant.rule(SettingUp, tier=Tier.LAST, when=lambda c, _: not fixtures.in_game(c))(deal)


def prizes(c: Context, seat: Seat, planet: Place | None) -> list[Mark[int]]:
    there = [each for each in fixtures.in_game(c) if each.planet == planet and each.seat != seat]
    return there if there and fixtures.free_planets(c, seat) else []


@station_conquest.rule(EncounterEnding, when=lambda c, _: c.encounter.outcome == OFFENSE)
async def capture(c: Context, _: EncounterEnding) -> None:
    for station in prizes(c, c.offense, c.encounter.planet):
        c.say("takes", who=c.offense, card=station.source)
        await fixtures.hand_over(c, station, c.offense)


def held(c: Context) -> Counter[Seat]:
    return Counter(station.seat for station in fixtures.in_game(c))


@station_conquest.adjusts(Victory, "rule")
def win_by_stations(c: Context, standing: Victory) -> None:
    counts = held(c)
    if c.encounter.outcome is None and counts[c.offense] == c.world.goal - 1:
        standing.poised += (c.offense,)
        counts[c.offense] += bool(prizes(c, c.offense, standing.landings.get(c.offense)))
    for seat, count in counts.items():
        if count >= c.world.goal:
            standing.carried[seat] = station_conquest.id


@station_conquest.adjusts(Ambitions, "rule", Tier.LAST)
def pursue_stations(c: Context, ambitions: Ambitions) -> None:
    """For those who have no such ambition of their alien's."""
    counts, goal = held(c), c.world.goal
    for seat in sorted(counts.keys() - {each.seat for each in ambitions.of}):
        stands_to_gain = seat == c.offense and c.encounter.outcome is None
        gains: dict[Outcome, float] = {}
        if stands_to_gain and prizes(c, seat, c.encounter.planet):
            gains[OFFENSE] = 1 / goal
        if counts.total() >= goal:
            ambitions.of.append(Ambition(seat, counts[seat] / goal, per_outcome=gains))


@station_conquest.adjusts(ColonyWorth, "rule")
def covet(c: Context, colony: ColonyWorth) -> None:
    if colony.seat == c.offense and colony.worth >= 0 and prizes(c, colony.seat, colony.planet):
        colony.worth += PRIZE * (1 + held(c)[colony.seat])
