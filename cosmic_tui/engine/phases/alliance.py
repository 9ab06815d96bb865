"""Invitations, and the answers to them."""

from functools import cache, partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions.alliances import can_send, join
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import SIDES, Seat, Side
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import step
from cosmic_tui.engine.timing.windows import (
    AlliancesFormed,
    Answered,
    Answering,
    BeforeInvitations,
    Invited,
    Inviting,
)

STAY_OUT = "stay-out"
BOTH = "both"
_STAYING_OUT = Option(STAY_OUT, message("option.stay-out"))


async def alliance(c: Context) -> None:
    await step(c, BeforeInvitations())
    onlookers = [seat for seat in c.others if seat != c.defense]
    for side in SIDES:
        await _invite(c, side, onlookers)
    await step(c, Invited())
    while onlookers:
        has_spoken = await _answer(c, onlookers.pop(0), onlookers)
        if has_spoken and any(seat in onlookers for s in SIDES for seat in c.encounter.invited[s]):
            await step(c, Answered(onlookers))
    await step(c, AlliancesFormed())


async def _invite(c: Context, side: Side, onlookers: list[Seat]) -> None:
    host = present(c.leader(side))
    inviting = Inviting(host, side, list(onlookers))
    await step(c, inviting)
    free = [seat for seat in inviting.allowed if seat not in inviting.required]
    usual = partial(defaults.guests, c, side, free)
    chosen = await ask.players(c, host, message("ask.invite", side=side), free, usual)
    guests = [seat for seat in inviting.allowed if seat in chosen or seat in inviting.required]
    c.encounter.invited[side] = guests
    c.world.log("log.invites", who=host, guests=guests)


async def _answer(c: Context, seat: Seat, to_come: list[Seat]) -> bool:
    """False where there was nothing to answer, or the player waits."""
    encounter = c.encounter
    invitations = [side for side in SIDES if seat in encounter.invited[side]]
    answering = Answering(seat, list(invitations))
    await step(c, answering)
    if answering.waits:
        to_come.append(seat)
        return False
    sides = [side for side in answering.sides if can_send(c, seat, side)]
    if answering.compelled in sides:
        joined = [present(answering.compelled)]
    else:
        joined = await _ask_side(c, seat, sides, answering.both) if sides else []
    if invitations and not joined:
        encounter.declined.append(seat)
        c.world.log("log.declines", who=seat)
    for side in joined:
        if can_send(c, seat, side):
            await join(c, seat, side)
    return bool(invitations or joined)


@cache
def _joining(side: Side, leader: Seat) -> Option:
    return Option(side, message("option.join", who=leader, side=side), seat=leader)


async def _ask_side(c: Context, seat: Seat, sides: list[Side], both: bool) -> list[Side]:
    options = [_joining(side, present(c.leader(side))) for side in sides]
    if both and len(sides) > 1:
        options.append(Option(BOTH, message("option.join-both")))
    options.append(_STAYING_OUT)

    def usual() -> str:
        if both and len(sides) > 1:
            return BOTH
        wanted = defaults.side_to_join(c, seat, sides)
        return wanted if wanted in sides else STAY_OUT

    pick = await ask.option(c, seat, message("ask.ally", at=c.planet), options, usual)
    return [side for side in sides if pick.id in (side, BOTH)]
