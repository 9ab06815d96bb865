"""Who has won, and who would. The check, the hints and every view all ask here."""

from collections.abc import Mapping

from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.context import query
from cosmic_tui.engine.timing.queries import Victory
from cosmic_tui.engine.world import World


def victory(
    world: World, landings: Mapping[Seat, Place] | None = None, *, secrets: bool = False
) -> Victory:
    """By public facts alone, unless `secrets` is set."""
    landings = landings or {}
    points = world.abroad[:]
    for seat, planet in landings.items():
        points[seat] += world.is_foreign(seat, planet) and not world.count(seat, planet)
    standing = Victory(landings, secrets, points, [world.goal] * len(points), world.partners)
    standing.carried.update(world.state.claimed_wins)
    return query(world, standing)


def scores(world: World) -> list[int]:
    return victory(world).scores


def colony_counts(world: World) -> list[int]:
    """For a card that compares foreign colonies. Some count for less towards the win alone."""
    goals = [world.goal] * len(world.seats)
    standing = Victory({}, False, world.abroad[:], goals, world.partners, for_the_win=False)
    return query(world, standing).scores


def winners_by_landing(world: World) -> dict[Place, list[Seat]]:
    """For each planet, the players who would win the game by gaining a colony there."""
    now = victory(world)
    winners: dict[Place, list[Seat]] = {planet: [] for planet in world.state.planets}
    for seat in world.seats:
        for planet in winners if now.is_near(seat) else ():
            if wins_by_landing(world, seat, planet):
                winners[planet].append(seat)
    return winners


def wins_by_landing(world: World, seat: Seat, planet: Place) -> bool:
    """A partner is always invited, and so is taken to land as well."""
    team = {each: planet for each in (seat, world.partners[seat]) if each is not None}
    standing = victory(world, team)
    gains = not world.count(seat, planet) or seat in standing.poised
    return gains and seat in standing.winners
