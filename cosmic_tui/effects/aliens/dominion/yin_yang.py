from cosmic_tui.effects.shared.fleets import saving_worth, spare_ships
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import last_colony_at_stake
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Losing, Lost
from cosmic_tui.engine.timing.windows import Answering, Claim, Invited, Payouts

yin_yang = Alien("yin-yang")
token = yin_yang.flag("token")


def is_torn(c: Context) -> bool:
    return not c.is_main and len(c.sides) == len(SIDES)


def invited_by_both(c: Context, answering: Answering) -> bool:
    return answering.seat == c.seat and all(c.seat in c.encounter.invited[side] for side in SIDES)


def worth(c: Context, _: Answering) -> float:
    if last_colony_at_stake(c) and not hints.near_win(c, c.seat):
        return -2.0
    return 1.0 if spare_ships(ships.on_colonies(c, c.seat)) > 6 else -0.5


@yin_yang.power(
    Answering,
    when=invited_by_both,
    worth=worth,
)
async def join_both(_: Context, answering: Answering) -> None:
    answering.both = True


def defenders_fall(c: Context, loss: Losing) -> bool:
    return (
        is_torn(c) and (loss.seat, loss.side) == (c.encounter.defense, DEFENSE) and loss.to_warp > 0
    )


@yin_yang.clause(Losing, tier=Tier.FIRST, when=defenders_fall)
async def spare_defenders(c: Context, loss: Losing) -> None:
    most = min(loss.to_warp, loss.ships.get(c.planet, 0), c.ships_in(c.seat, OFFENSE))
    if kept := await ask.number(
        c, loss.seat, c.message("keep", at=c.planet), 0, most, lambda: most
    ):
        loss.spare(c.planet, kept)
        c.say("keeps", who=loss.seat, n=kept, at=c.planet)


@yin_yang.clause(
    Payouts,
    tier=Tier.EARLY,
    when=lambda c, _: is_torn(c) and c.encounter.outcome in (DEFENSE, "both-lose"),
)
async def console_the_offense(c: Context, due: Payouts) -> None:
    most = c.ships_in(c.seat, DEFENSE)
    if count := await ask.number(c, c.offense, c.message("rewards"), 0, most, lambda: most):
        due.claims.append(Claim(c.offense, count, for_ships=False))


def snubbers(c: Context, _: Invited) -> list[Seat]:
    marked = [mark.target for mark in c.marks(token)]
    hosts = (present(c.leader(side)) for side in SIDES if c.seat not in c.encounter.invited[side])
    return [seat for seat in hosts if seat not in marked]


@yin_yang.clause(
    Invited,
    role="not-main-player",
    mandatory=False,
    repeat=True,
    label="give",
    aims=snubbers,
    worth=1.0,
)
async def give_token(c: Context, _: Invited) -> None:
    c.say("gives", who=c.seat, target=c.target)
    c.leave(token, target=c.target, label=c.message("token"))


def opponent_suffers(c: Context, lost: Lost) -> bool:
    bearer = c.as_seat(present(c.mark.target))
    return (
        bearer.is_main
        and lost.to_warp > 0
        and (lost.seat, lost.side) == (bearer.opponent, other(bearer.side))
    )


@yin_yang.lingering(Lost, token, when=opponent_suffers)
async def restore_balance(c: Context, lost: Lost) -> None:
    bearer = present(c.mark.target)
    c.say("balances", who=bearer, n=lost.to_warp)
    await ships.lose_chosen(c, bearer, lost.to_warp, among=ships.on_colonies(c, bearer))


@yin_yang.wild(
    Lost,
    when=lambda c, m: m.seat == c.seat and m.to_warp,
    aims=lambda c, _: c.others,
    worth=lambda c, m: m.to_warp / 3 + hints.threat(c, c.target) / 10,
)
async def blame(c: Context, lost: Lost) -> None:
    await ships.lose_chosen(c, c.target, lost.to_warp)


@yin_yang.super(
    Losing,
    when=lambda c, m: is_torn(c) and m.seat == c.seat and m.side and m.to_warp,
    worth=lambda c, _: saving_worth(c, 1.5),
)
async def slip_away(_: Context, loss: Losing) -> None:
    loss.save(loss.to_warp)
