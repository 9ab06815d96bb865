from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import HazardArrives, Inviting

alliance = Hazard("alliance")
pact = alliance.flag("pact", lasts="game")


@alliance.on_arrival()
async def swear(c: Context, _: HazardArrives) -> None:
    count = c.number("ships")
    spare = await ships.free_to_leave(c, c.seat, ships.on_colonies(c, c.seat))
    pledged = await ask.ships(c, c.seat, c.message("ship"), spare, count, count)
    await ships.move(c, c.seat, pledged, piles.on_card(c.card))
    partner = await ask.player(
        c, c.seat, c.message("whom"), c.others, lambda seat: -hints.threat(c, seat)
    )
    c.say("sworn", who=c.seat, target=partner)
    for seat, ally in ((c.seat, partner), (partner, c.seat)):
        c.leave(pact, seat=ally, target=seat, label=c.message("with", who=ally))


@alliance.lingering(Inviting, pact, when=lambda c, m: m.seat == c.mark.target)
async def must_invite(c: Context, inviting: Inviting) -> None:
    inviting.required.append(c.seat)
