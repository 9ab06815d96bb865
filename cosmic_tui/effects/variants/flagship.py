from functools import partial

from cosmic_tui.effects.shared.involvement import excuse_if_empty
from cosmic_tui.effects.tech.research import projects
from cosmic_tui.effects.variants.special_ships import SpecialShip, marked, side_joined, whereabouts
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Place, other
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.windows import Revealed

flagship = SpecialShip("flagship")


@flagship.everyone(
    Revealed,
    mandatory=False,
    announced=True,
    once=True,
    label="fire",
    when=lambda c, _: side_joined(c) and combat.both_attack(c),
    worth=lambda c, _: boost_worth(c, c.number("bonus"), side_joined(c)),
)
async def fire(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, side_joined(c) or c.side, c.number("bonus"))


def posts(c: Context) -> list[Place]:
    """Where this player stands in an encounter that is still to be decided."""
    is_open = c.encounter.planet is not None and c.encounter.outcome is None
    return [c.post(c.seat, side) for side in c.sides] if is_open else []


def destinations(c: Context) -> list[Place]:
    here = whereabouts(c)
    if here is None or not ships.movable(c, c.seat, {here: 1}):
        return []
    places = [*posts(c), *c.world.colonies(c.seat), *map(piles.on_card, projects(c, c.seat))]
    return [place for place in ships.berths(c, places, 1) if place != here]


def gain(c: Context, place: Place) -> float:
    """It jumps in to turn an encounter, and out of one that is lost."""
    if not (posts(c) and combat.both_revealed(c)):
        return -0.5
    if side_joined(c):
        return (
            0.3 if hints.is_winning(c, other(c.side)) and place in c.world.state.planets else -1.0
        )
    turns = place in posts(c) and hints.swing(c, c.side, 1 + c.number("bonus")) > 0
    return 1.8 if turns else -0.5


@flagship.action(
    label="drive",
    when=lambda c, _: destinations(c),
    worth=lambda c, _: max(gain(c, place) for place in destinations(c)),
)
async def jump(c: Context, _: Window) -> None:
    if among := destinations(c):
        options = [ask.ships_option(c, place, 1) for place in among]
        usual = partial(max, among, key=partial(gain, c))
        place = (await ask.option(c, c.seat, c.message("where"), options, usual)).id
        c.say("jumps", who=c.seat, at=place)
        left = present(whereabouts(c))
        await ships.move_this(c, marked(c, c.seat)[0], place)
        excuse_if_empty(c, c.seat, left)
