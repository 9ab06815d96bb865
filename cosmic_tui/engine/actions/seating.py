"""People who change colours. A person keeps their seat, and with it their hand and their sheets."""

from cosmic_tui.engine.actions.ships import settle_powers
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context


async def swap_colours(c: Context, first: Seat, second: Seat) -> None:
    """Each takes over the other's ships, system, place at the table and part in the encounter."""
    world, state, encounter = c.world, c.world.state, c.encounter

    def swapped(seat: Seat) -> Seat:
        return {first: second, second: first}.get(seat, seat)

    world.log("log.swaps-colours", who=first, target=second)
    one, another = state.players[first], state.players[second]
    one.colour, another.colour = another.colour, one.colour
    for ship in state.ships:
        ship.owner = swapped(ship.owner)
    for planet in state.planets.values():
        planet.system = swapped(planet.system)
    state.turn.seat = swapped(state.turn.seat)
    for each in (encounter, *state.upcoming):
        each.offense = swapped(each.offense)
        each.defense = None if each.defense is None else swapped(each.defense)
    parts = (*encounter.invited.values(), *encounter.allies.values(), *encounter.accepted.values())
    for seats in (state.order, encounter.declined, *parts):
        seats[:] = map(swapped, seats)
    encounter.warped = {swapped(seat): count for seat, count in encounter.warped.items()}
    for side, counts in encounter.fought.items():
        encounter.fought[side] = {swapped(seat): count for seat, count in counts.items()}
    world.index_board()
    world.colonies_changed = True
    await settle_powers(c)
