from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import SIDES, WARP, Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Losing, Sending
from cosmic_tui.engine.timing.windows import AlliancesFormed

observer = Alien("observer")


def protects(c: Context, loss: Losing) -> bool:
    if c.world.state.phase is not Phase.RESOLUTION or not loss.to_warp:
        return False
    return any(
        loss.seat in c.encounter.allies[side] and c.seat in (loss.seat, c.leader(side))
        for side in ([loss.side] if loss.side else SIDES)
    )


@observer.power(Losing, when=protects)
async def protect(_: Context, loss: Losing) -> None:
    loss.save(loss.to_warp)


def treat_worth(c: Context, _: AlliancesFormed) -> float:
    """The allies may draw something that helps, but a leader should not be fed."""
    ahead = any(hints.threat(c, s) > hints.threat(c, c.seat) for s in c.encounter.allies[c.side])
    return -0.5 if ahead else 0.3


@observer.wild(AlliancesFormed, when=lambda c, _: c.encounter.allies[c.side], worth=treat_worth)
async def treat_allies(c: Context, _: AlliancesFormed) -> None:
    for seat in list(c.encounter.allies[c.side]):
        await decks.draw(c, seat, c.number("wild_cards"))


@observer.super(
    Sending,
    when=lambda c, m: m.seat == c.seat and c.world.count(c.seat, WARP) > m.limit.from_warp,
    worth=1.0,
)
async def send_from_the_warp(c: Context, sending: Sending) -> None:
    sending.limit.from_warp += c.number("super_ships")
