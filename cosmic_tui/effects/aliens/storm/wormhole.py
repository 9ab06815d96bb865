from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.alliances import can_send
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import SIDES, WARP, Place, Seat, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Sending, Sent
from cosmic_tui.engine.timing.queries import ShipLimit
from cosmic_tui.engine.timing.windows import AlliancesFormed, Answering

wormhole = Alien("wormhole")
opened = wormhole.side_mark("opened")


def serves(c: Context, seat: Seat, side: Side) -> bool:
    return (seat == c.seat or c.leader(side) == c.seat) and c.world.count(seat, WARP) > 0


def can_open(c: Context, sending: Sending) -> bool:
    limit = sending.limit
    return (
        serves(c, sending.seat, sending.side)
        and not sending.settled
        and limit.from_warp < limit.most
    )


@wormhole.power(
    Sending, tier=Tier.LATE, when=can_open, worth=lambda c, m: 1.2 if m.seat == c.seat else 0.5
)
async def translocate(_: Context, sending: Sending) -> None:
    sending.limit.from_warp = sending.limit.most


def out_of_reach(c: Context, answering: Answering) -> list[Side]:
    """The sides that a player could join only from the warp, and so would not be asked about."""
    seat = answering.seat
    return [
        side for side in answering.sides if serves(c, seat, side) and not can_send(c, seat, side)
    ]


@wormhole.power(Answering, role="any-player", tier=Tier.LAST, when=out_of_reach, worth=1.0)
async def reach_out(c: Context, answering: Answering) -> None:
    for side in out_of_reach(c, answering):
        c.leave(opened, side, seat=answering.seat)


@wormhole.adjusts(ShipLimit, opened, Tier.LATE)
def from_the_warp(c: Context, limit: ShipLimit) -> None:
    if (limit.seat, limit.side) == (c.seat, c.read(opened)):
        limit.from_warp = limit.most


def echoes(c: Context, sent: Sent) -> int:
    allied = sent.seat == c.seat and c.seat in c.encounter.allies[sent.side]
    return min(c.world.count(c.seat, sent.side), c.world.in_warp(c.seat)) if allied else 0


async def call_back(c: Context, seat: Seat, most: int, to: Place) -> None:
    prompt = c.message("how-many", who=seat)
    await ships.retrieve(c, seat, await ask.number(c, c.seat, prompt, 1, most, lambda: most), to=to)


@wormhole.wild(Sent, when=echoes, worth=lambda c, _: saving_worth(c, 1.2))
async def echo(c: Context, sent: Sent) -> None:
    await call_back(c, c.seat, echoes(c, sent), sent.side)


def stranded(c: Context, _: AlliancesFormed) -> list[Seat]:
    seats = (seat for side in SIDES for seat in c.members(side) if c.ships_in(seat, side))
    return [seat for seat in dict.fromkeys(seats) if c.world.in_warp(seat)]


def super_worth(c: Context, _: AlliancesFormed) -> float:
    if opposes(c, c.target):
        return -1.0
    return min(c.number("super_ships"), c.world.in_warp(c.target)) / 3 + 0.5 * (c.target == c.seat)


@wormhole.super(AlliancesFormed, aims=stranded, worth=super_worth, may_help=True)
async def open_wide(c: Context, _: AlliancesFormed) -> None:
    seat = c.target
    side = next(each for each in c.as_seat(seat).sides if c.ships_in(seat, each))
    await call_back(
        c, seat, min(c.number("super_ships"), c.world.in_warp(seat)), c.post(seat, side)
    )
