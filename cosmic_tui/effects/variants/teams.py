"""Team Cosmic. Who is whose partner follows from the order round the table: `World.partners`."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays, ships
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model import chance
from cosmic_tui.engine.public.settings import TEAMS
from cosmic_tui.engine.public.terms import TRANSIT, Place, Seat, other
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Landed, TakingSeats, Winning
from cosmic_tui.engine.timing.victory import victory
from cosmic_tui.engine.timing.windows import (
    AlliancesFormed,
    DestinyDone,
    Inviting,
    Launched,
    TurnPasses,
)

teams = Effects(TEAMS)
standing_in = teams.flag("standing-in", "game")  # this turn is the empty seat's
passed = teams.mark("passed", tuple[Seat, Place])  # a colony, to whom; it cannot be passed back


def loner(c: Context) -> Seat | None:
    return next((seat for seat in c.world.seats if c.world.partners[seat] is None), None)


@teams.rule(TakingSeats)
async def draw_lots(c: Context, _: TakingSeats) -> None:
    world = c.world
    chance.shuffle(world.state, world.state.order)
    world.index_board()
    for seat, partner in enumerate(world.partners):
        if partner is None:
            c.say("alone", who=seat)
        elif seat < partner:
            c.say("partners", who=[seat, partner])


@teams.rule(TurnPasses, when=lambda c, _: loner(c) is not None)
async def pass_the_empty_seat(c: Context, passing: TurnPasses) -> None:
    order = c.world.order if c.world.state.clockwise else c.world.order[::-1]
    if c.marks(standing_in):
        c.remove_mark(c.marks(standing_in)[0])
        passing.to = order[0]
    elif passing.seat == order[-1]:
        c.leave(standing_in)
        passing.to = present(loner(c))
        c.say("further-turn", who=passing.to)


def partners_meet(c: Context, _: Moment) -> bool:
    return c.encounter.defense is not None and c.encounter.defense == c.partner


async def call_off(c: Context, _: Moment) -> None:
    c.say("called-off", who=[c.offense, c.defense])
    plays.end_encounter(c, "none")


for moment in (DestinyDone, Launched, AlliancesFormed):
    teams.rule(moment, tier=Tier.LAST, when=partners_meet)(call_off)


@teams.rule(Inviting, tier=Tier.FIRST)
async def invite_the_partner(c: Context, inviting: Inviting) -> None:
    partners = c.world.partners
    theirs = partners[present(c.leader(other(inviting.side)))]
    inviting.allowed[:] = [seat for seat in inviting.allowed if seat != theirs]
    inviting.required += [seat for seat in inviting.allowed if seat == partners[inviting.seat]]


def can_pass(c: Context, landed: Landed) -> bool:
    world, planet, partner = c.world, landed.planet, c.partner
    return (
        partner is not None
        and c.seat in landed.founders
        and planet in world.colonies(c.seat)
        and world.is_foreign(c.seat, planet)
        and world.is_foreign(partner, planet)
        and not world.count(partner, planet)
        and bool(ships.on_colonies(c, partner, outside_encounter=True))
        and all(mark.data != (c.seat, planet) for mark in c.marks(passed))
    )


def passing_worth(c: Context, landed: Landed) -> float:
    """Level partners waste nothing when they land together."""
    standing = victory(c.world)
    behind = standing.needs(present(c.partner)) - standing.needs(c.seat)
    spare = fleets.spare_ships(fleets.on_other_colonies(c.as_seat(present(c.partner))))
    return 2.0 if behind > 1 and spare >= c.world.count(c.seat, landed.planet) else 0.0


@teams.everyone(
    Landed, tier=Tier.LATE, mandatory=False, label="pass-colony", when=can_pass, worth=passing_worth
)
async def pass_colony(c: Context, landed: Landed) -> None:
    planet, partner = landed.planet, present(c.partner)
    count = c.world.count(c.seat, planet)
    c.leave(passed, (partner, planet))
    spare = ships.on_colonies(c, partner, outside_encounter=True)
    if not (
        await ships.free_to_leave(c, c.seat, {planet: count})
        and await ships.free_to_leave(c, partner, spare)
    ):
        return
    c.say("passes", who=c.seat, target=partner, at=planet)
    await ships.move(c, c.seat, {planet: count}, TRANSIT)
    await ships.return_ships(c, c.seat, {TRANSIT: count})
    among = ships.on_colonies(c, partner, outside_encounter=True)
    among = await ships.free_to_leave(c, partner, among)
    prompt = message("ask.deal-ships", at=planet, n=count)
    await ships.land(c, planet, {partner: await ask.ships(c, partner, prompt, among, count, count)})


@teams.rule(Winning, tier=Tier.LAST)
async def bring_partners(c: Context, winning: Winning) -> None:
    """A card has added or replaced a winner."""
    for seat in winning.winners[:]:
        if (partner := c.world.partners[seat]) is not None and partner not in winning.winners:
            winning.winners.append(partner)
