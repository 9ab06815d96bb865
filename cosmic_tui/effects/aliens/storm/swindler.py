from functools import partial

from msgspec import Struct

from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import deals, hands, seating, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.dice import any_of
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import SIDES, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.victory import victory
from cosmic_tui.engine.timing.windows import (
    DestinyDone,
    Resolved,
    Revealed,
    TurnStarts,
)


class Sting(Struct, frozen=True):
    victim: Seat
    among: tuple[Seat, ...]


swindler = Alien("swindler", fixed=True)
sting = swindler.mark(
    "sting", Sting, "game", lambda known: [Sting(seat, known.among) for seat in known.among]
)
panic = swindler.flag("panic", "game")


@swindler.clause(SettingUp)
async def pick_mark(c: Context, _: SettingUp) -> None:
    players = c.world.state.players
    options = [ask.player_option(seat, players[seat].colour) for seat in c.others]
    usual = partial(any_of, c, c.seat, [players[seat].colour for seat in c.rivals])
    picked = await ask.option(c, c.seat, c.message("whom"), options, usual, secret=True)
    victim = present(picked.seat)
    label = c.message("mark", who=victim)
    c.leave(sting, Sting(victim, tuple(c.others)), target=c.seat, label=label)
    c.say("has-chosen", who=c.seat)


def victim_of(c: Context) -> Seat:
    return c.marks(sting)[0].data.victim


def worth(c: Context, _: DestinyDone) -> float:
    """The mark goes on to gain a colony every turn, so it pays only close to the end."""
    standing, victim = victory(c.world), victim_of(c)
    ahead = standing.needs(c.seat) - standing.needs(victim)
    return 3.0 if standing.needs(victim) <= 1 and ahead > (victim != c.offense) else -2.0


# After all that the naming of the defense sets off, or a sheet's new holder would do it again.
@swindler.power(
    DestinyDone,
    tier=Tier.FIRST,
    when=lambda c, _: c.marks(sting) and c.encounter.defense is not None,
    worth=worth,
    harm=lambda c, _: 2.0 if hints.near_win(c, c.seat) else 0.0,
)
async def swindle(c: Context, _: DestinyDone) -> None:
    victim = victim_of(c)
    c.remove_mark(c.marks(sting)[0])
    c.say("reveals", who=c.seat, target=victim)
    await seating.swap_colours(c, c.seat, victim, belongings=True)
    c.leave(panic, seat=victim, target=victim, label=c.message("panicking"))


def can_panic(c: Context, _: TurnStarts) -> bool:
    return bool(
        c.marks(panic)
        and ships.open_planets(c, c.seat, c.world.system(c.offense))
        and ships.on_colonies(c, c.seat)
    )


@swindler.power(
    TurnStarts, role="not-offense", label="panic", when=can_panic, worth=2.0, harm=leads_to_a_colony
)
async def grab_a_colony(c: Context, _: TurnStarts) -> None:
    await ships.found_colony(c, c.seat, c.world.system(c.offense))


def beaten_allies(c: Context, _: Resolved) -> list[Seat]:
    won = [
        side for side in SIDES if side == c.encounter.outcome and c.seat in c.encounter.allies[side]
    ]
    losers = [seat for side in won for seat in c.encounter.allies[other(side)]]
    return [seat for seat in losers if seat != c.seat and hands.hand(c, seat)]


@swindler.wild(Resolved, aims=beaten_allies, worth=1.0)
async def pick_a_pocket(c: Context, _: Resolved) -> None:
    await hands.take(c, c.seat, c.target, 1)


def can_step_in(c: Context, _: Revealed) -> bool:
    return combat.verdict(c).outcome == "talks" and c.leader(c.side) in c.dealers


@swindler.super(Revealed, tier=Tier.LATE, when=can_step_in, worth=1.5)
async def step_in(c: Context, _: Revealed) -> None:
    replaced = present(c.leader(c.side))
    deals.take_place(c, replaced)
    for side in SIDES:
        for seat in c.world.timing_order():
            await ships.return_ships(c, seat, {side: c.world.count(seat, side)})
