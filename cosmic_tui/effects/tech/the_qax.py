from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine.actions import alliances
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Sent
from cosmic_tui.engine.timing.queries import ShipLimit
from cosmic_tui.engine.timing.windows import Answering, Inviting

the_qax = Tech("the-qax")
conscripted = the_qax.side_mark("conscripted")


def worth(c: Context, _: Inviting) -> float:
    if c.is_offense and hints.near_win(c, c.target):
        return -2.0
    return 1 - hints.threat(c, c.target) / 10


@the_qax.use(Inviting, when=is_mine, aims=lambda _, m: m.allowed, worth=worth)
async def conscript(c: Context, inviting: Inviting) -> None:
    c.world.put(c.card, piles.front(c.target), EVERYONE)
    c.say("given", who=c.seat, target=c.target)
    inviting.required.append(c.target)
    c.leave(conscripted, inviting.side, seat=c.target)


@the_qax.lingering(Answering, conscripted, tier=Tier.LATE, when=is_mine)
async def compel(c: Context, answering: Answering) -> None:
    answering.compelled = c.read(conscripted)


@the_qax.adjusts(ShipLimit, conscripted, tier=Tier.LATE)
def demand_ships(c: Context, limit: ShipLimit) -> None:
    if (limit.seat, limit.side) == (c.seat, c.read(conscripted)):
        limit.least = max(limit.least, c.number("ships"))
        limit.keep_colonies = True


def sent_none(c: Context, sent: Sent) -> bool:
    joined = sent.seat == c.seat and c.seat in c.encounter.allies[sent.side]
    return joined and not c.world.count(c.seat, sent.side)


@the_qax.lingering(Sent, conscripted, tier=Tier.LAST, when=sent_none)
async def excuse(c: Context, sent: Sent) -> None:
    await alliances.dismiss(c, c.seat, sent.side)
