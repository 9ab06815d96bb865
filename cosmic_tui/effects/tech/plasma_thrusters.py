from cosmic_tui.effects.shared.fleets import on_other_colonies
from cosmic_tui.effects.tech.cards import Tech, is_face_up
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Rejoined
from cosmic_tui.engine.timing.queries import ShipLimit
from cosmic_tui.engine.timing.simultaneous import afterwards
from cosmic_tui.engine.timing.windows import Launched

plasma_thrusters = Tech("plasma-thrusters")


@plasma_thrusters.adjusts(ShipLimit, "in-play", tier=Tier.LATE)
def send_more(c: Context, limit: ShipLimit) -> None:
    if limit.seat == c.seat and is_face_up(c, c.card):
        limit.most += c.number("ships")


@plasma_thrusters.use(
    Launched,
    role="defense",
    when=lambda c, _: on_other_colonies(c),
    worth=lambda c, _: 0.5 if max(on_other_colonies(c).values()) > 2 else -0.5,
)
async def rush_to_defend(c: Context, _: Launched) -> None:
    count = c.number("ships")
    prompt = c.message("which", n=count, at=c.planet)
    among = await ships.free_to_leave(c, c.seat, on_other_colonies(c))
    picked = await ask.ships(c, c.seat, prompt, among, 1, count)
    if c.world.count(c.seat, c.planet):
        await ships.move(c, c.seat, picked, c.planet)
        c.say("moves", who=c.seat, n=sum(picked.values()), at=c.planet)
        await afterwards(c, Rejoined(c.planet))
    else:
        await ships.land(c, c.planet, {c.seat: picked})
