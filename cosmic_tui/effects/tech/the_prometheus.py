from cosmic_tui.effects.tech.cards import Completed, Scrapping, Tech, is_this_card
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.model.state import NamedShip
from cosmic_tui.engine.public.terms import TRANSIT, WARP, Place
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Totals

the_prometheus = Tech("the-prometheus")


def flagships(c: Context) -> list[NamedShip]:
    named = c.world.state.named_ships
    return [ship for ship in named if (ship.source, ship.seat) == (the_prometheus.id, c.seat)]


@the_prometheus.in_play(Completed, when=is_this_card)
async def commission(c: Context, _: Completed) -> None:
    world = c.world
    place: Place = WARP
    if colonies := world.colonies(c.seat):
        prompt = c.message("where")
        place = await ask.planet(c, c.seat, prompt, colonies, lambda at: world.count(c.seat, at))
    player = world.state.players[c.seat]
    player.fleet += 1
    player.ships[place] = world.count(c.seat, place) + 1
    world.state.named_ships.append(NamedShip(the_prometheus.id, c.seat, place))
    c.say("placed", who=c.seat, at=place)


@the_prometheus.adjusts(Totals, "in-play")
def add_firepower(c: Context, totals: Totals) -> None:
    for ship in flagships(c):
        for side in c.sides:
            if ship.place == c.post(c.seat, side):
                totals.of[side].append(combat.bonus_addend(c.number("bonus"), ship.source))


@the_prometheus.in_play(Scrapping, when=is_this_card)
async def decommission(c: Context, _: Scrapping) -> None:
    world = c.world
    player = world.state.players[c.seat]
    for ship in flagships(c):
        world.state.named_ships.remove(ship)
        world.shift(c.seat, ship.place, TRANSIT, 1)
        player.fleet -= 1
        player.ships[TRANSIT] -= 1
        player.ships = {place: count for place, count in player.ships.items() if count}
    await ships.settle_powers(c)
