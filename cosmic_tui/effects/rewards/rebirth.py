from cosmic_tui.effects.shared.fleets import spare_ships
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

rebirth = Effects("rebirth")


def to_regain(c: Context, seat: Seat) -> list[Place]:
    """As many lost home planets as there are ships to spare."""
    lost = ships.open_planets(c, seat, c.world.system(seat))
    return lost[: spare_ships(ships.on_colonies(c, seat))]


def worth(c: Context, _: EncounterStarts) -> float:
    if c.target not in (c.seat, c.partner) or not (lost := to_regain(c, c.target)):
        return -1.0
    return 2.0 if c.world.homes[c.target] < c.world.homes_for_power else 0.6 * len(lost) - 0.2


@rebirth.play(EncounterStarts, aims=lambda c, _: [c.seat, *c.others], worth=worth, may_help=True)
async def resettle(c: Context, _: EncounterStarts) -> None:
    seat = c.target
    total = sum(ships.on_colonies(c, seat).values())
    room = ships.berths(c, c.world.system(seat), total)
    if not (total and room):
        return
    options = [ask.place_option(planet, most) for planet, most in room.items()]
    shares = await ask.spread(
        c, seat, c.message("where"), options, 0, total, lambda: to_regain(c, seat)
    )
    for planet, count in shares.items():
        among = {at: n for at, n in ships.on_colonies(c, seat).items() if at != planet}
        among = await ships.free_to_leave(c, seat, among)
        prompt = c.message("which", n=count, at=planet)
        await ships.land(c, planet, {seat: await ask.ships(c, seat, prompt, among, count, count)})
