from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.involvement import withdraw
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import opposes, ship_lead
from cosmic_tui.engine.advice.stopping import SAFE_LEAD, TRIFLING
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import Unrevealed
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen, Claim, Payouts, Resolved

squee = Alien("squee")
conceded = squee.flag("conceded")
spurned = squee.flag("spurned")


def usual_answer(c: Context) -> str:
    """By public facts: a concession loses every ship that was sent, and going on only three."""
    hopeless = ship_lead(c, OFFENSE) < -SAFE_LEAD and not hints.near_win(c, c.offense)
    cheap = c.ships_in(c.offense, OFFENSE) < c.number("ships")
    return "concede" if hopeless and cheap else "continue"


@squee.power(
    CardsChosen,
    when=lambda c, _: c.encounter.outcome is None,
    worth=1.2,
    harm=lambda c, _: 1.2 if c.is_offense else TRIFLING,
)
async def look_adorable(c: Context, _: CardsChosen) -> None:
    prompt, usual = c.message("plea", who=c.seat, n=c.number("ships")), partial(usual_answer, c)
    if await ask.word(c, c.offense, prompt, ("continue", "concede"), usual) == "concede":
        c.say("concedes", who=c.offense)
        c.leave(conceded)
        plays.end_encounter(c, DEFENSE)
    else:
        c.say("continues", who=c.offense)
        c.leave(spurned)
        count, among = c.number("ships"), ships.in_play(c, c.offense)
        prompt = message("ask.lose", n=count)
        picked = await ask.ships(c, c.offense, prompt, among, count, count, needed=OFFENSE)
        await ships.lose(c, c.offense, picked)


@squee.adjusts(Unrevealed, conceded)
def spend_the_cards(_: Context, unrevealed: Unrevealed) -> None:
    unrevealed.spent = True


def is_owed(c: Context, due: Payouts) -> bool:
    beaten = c.encounter.outcome == OFFENSE and combat.faces(c)[OFFENSE].is_attack
    return beaten and not any(each.seat == c.seat and each.payer is not None for each in due.claims)


@squee.lingering(Payouts, spurned, tier=Tier.EARLY, when=is_owed)
async def guilt(c: Context, due: Payouts) -> None:
    lost = due.warped.get((c.seat, DEFENSE), 0)
    due.claims.append(Claim(c.seat, lost, c.offense, c.played(DEFENSE)))


def losses(c: Context) -> int:
    return c.encounter.warped.get(c.seat, 0)


@squee.wild(
    Resolved,
    when=lambda c, _: c.lost and losses(c),
    aims=lambda c, _: [seat for seat in c.others if c.as_seat(seat).sides],
    worth=lambda c, _: 1.0 + hints.threat(c, c.target) / 10 if opposes(c, c.target) else -0.5,
)
async def tantrum(c: Context, _: Resolved) -> None:
    await ships.lose_chosen(c, c.target, losses(c), among=ships.on_colonies(c, c.target))


async def melt_hearts(c: Context, _: Moment) -> None:
    for seat in c.members(OFFENSE):
        await withdraw(c, seat, OFFENSE, 1)


def has_attackers(c: Context, _: Moment) -> bool:
    return any(c.ships_in(seat, OFFENSE) for seat in c.members(OFFENSE))


squee.super(BeforeCards, when=has_attackers)(melt_hearts)
squee.super(CardsChosen, when=has_attackers, worth=1.0)(melt_hearts)
