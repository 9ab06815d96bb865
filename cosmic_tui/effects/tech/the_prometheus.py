from cosmic_tui.effects.shared.counting import counted_ships
from cosmic_tui.effects.tech.cards import Completed, Scrapping, Tech, is_this_card
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.public.terms import WARP, Place
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Totals

the_prometheus = Tech("the-prometheus")


def flagships(c: Context) -> list[int]:
    return ships.of_kind(c, c.seat, the_prometheus.id)


@the_prometheus.in_play(Completed, when=is_this_card)
async def commission(c: Context, _: Completed) -> None:
    world = c.world
    place: Place = WARP
    if colonies := world.colonies(c.seat):
        prompt = c.message("where")
        place = await ask.planet(c, c.seat, prompt, colonies, lambda at: world.count(c.seat, at))
    world.add_ship(c.seat, place, the_prometheus.id)
    c.say("placed", who=c.seat, at=place)


@the_prometheus.adjusts(Totals, "in-play")
def add_firepower(c: Context, totals: Totals) -> None:
    for ship in flagships(c):
        for side in c.sides:
            if ship in counted_ships(c, c.seat, side):
                totals.of[side].append(combat.bonus_addend(c.number("bonus"), the_prometheus.id))


@the_prometheus.in_play(Scrapping, when=is_this_card)
async def decommission(c: Context, _: Scrapping) -> None:
    for ship in flagships(c):
        c.world.scrap_ship(ship)
    await settle_colonies(c)
