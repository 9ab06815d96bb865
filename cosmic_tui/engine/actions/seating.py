"""People who change colours. A person keeps their seat, and with it all that they have seen."""

from collections.abc import Callable

from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.actions.powers import hand_over
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.context import Context, by_the_rules
from cosmic_tui.engine.world import World


async def swap_colours(c: Context, first: Seat, second: Seat, *, belongings: bool = False) -> None:
    """Each takes over the other's ships, system, place at the table and part in the encounter.

    With `belongings`, also the other's cards, sheets and all that lies before them.
    """
    world, state, encounter = c.world, c.world.state, c.encounter

    def swapped(seat: Seat) -> Seat:
        return {first: second, second: first}.get(seat, seat)

    world.log("log.swaps-colours", who=first, target=second)
    one, another = state.players[first], state.players[second]
    one.colour, another.colour = another.colour, one.colour
    captors = {piles.held_by(seat): piles.held_by(swapped(seat)) for seat in (first, second)}
    for ship in state.ships:
        ship.owner = swapped(ship.owner)
        ship.place = captors.get(ship.place, ship.place)
    for mark in state.marks:
        if world.rules.marks[mark.source, mark.name].on_board:
            mark.seat = swapped(mark.seat)
            mark.target = None if mark.target is None else swapped(mark.target)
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
    # Ships stand on techs, so those go with the colour.
    _swap_piles(world, piles.front, first, second, belongings)
    if belongings:
        _swap_belongings(world, first, second, swapped)
    world.index_board()
    world.colonies_changed = True
    await settle_colonies(c)


def _swap_piles(
    world: World, pile_of: Callable[[Seat], piles.Pile], first: Seat, second: Seat, every: bool
) -> None:
    """Every card, or only those of kinds that are never in a hand."""
    moving = {second: world.pile(pile_of(first)), first: world.pile(pile_of(second))}
    for seat, cards in moving.items():
        for card in cards:
            if every or world.entry(card).kind not in HAND_CARDS:
                world.put(card, pile_of(seat), None)
                world.learn([card], eyes(seat))


def _swap_belongings(
    world: World, first: Seat, second: Seat, swapped: Callable[[Seat], Seat]
) -> None:
    state = world.state
    _swap_piles(world, piles.hand, first, second, True)
    for mark in state.marks:
        if not world.rules.marks[mark.source, mark.name].on_board:
            mark.seat = swapped(mark.seat)
            mark.target = None if mark.target is None else swapped(mark.target)
            mark.known |= eyes(mark.seat)
    one, another = state.players[first], state.players[second]
    one.enough_homes, another.enough_homes = another.enough_homes, one.enough_homes
    state.encounter.flares[:] = map(swapped, state.encounter.flares)
    state.claimed_wins = {swapped(seat): card for seat, card in state.claimed_wins.items()}
    for power in state.powers:
        power.returns_to = None if power.returns_to is None else swapped(power.returns_to)
        if power.holder in (first, second):
            hand_over(by_the_rules(world), power, swapped(power.holder))
