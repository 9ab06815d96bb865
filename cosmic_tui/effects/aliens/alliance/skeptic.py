from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.turns import turn_ender
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import plays, ships
from cosmic_tui.engine.advice.prospects import best_odds, last_colony_at_stake, ship_lead
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import OFFENSE, SIDES
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import DealFailing
from cosmic_tui.engine.timing.windows import (
    Answering,
    BeforeCards,
    Payouts,
    Resolved,
    Resolving,
)

skeptic = Alien("skeptic")
# One for each of the two players: the super flare's number of ships, or 0 for doubling.
at_risk = skeptic.mark("at-risk", int)
forfeited = skeptic.mark("forfeited", int)  # further ships that reached the warp
conceded = skeptic.flag("conceded")
resigned = turn_ender(skeptic, "resigned")

AGREE, DOUBT = "agree", "doubt"


def confidence(c: Context) -> float:
    """An ally cannot see the card, and goes by the ships."""
    return best_odds(c) if c.is_main else 0.4 + ship_lead(c, c.side) / 20


async def name_the_stake(c: Context) -> int:
    if not await play_super(c):
        return 0
    most = c.number("super_most")
    stake = await ask.number(c, c.seat, c.message("stake"), 1, most, lambda: most // 2, secret=True)
    c.say("stakes", who=c.seat, n=stake)
    return stake


@skeptic.power(
    BeforeCards, when=lambda c, _: c.opponent != c.seat, worth=lambda c, _: 3 * confidence(c) - 1.8
)
async def doubt(c: Context, _: BeforeCards) -> None:
    opponent = c.opponent
    c.say("doubts", who=c.seat, target=opponent)
    stake = await name_the_stake(c)

    def usual() -> str:
        if opponent == c.defense and last_colony_at_stake(c):
            return DOUBT
        return DOUBT if best_odds(c.as_seat(opponent)) > 0.15 + stake / 50 else AGREE

    prompt = c.message("staked" if stake else "answer", who=c.seat, n=stake)
    if await ask.word(c, opponent, prompt, (DOUBT, AGREE), usual, secret=True) == DOUBT:
        label = c.proclaim("doubts-back", who=opponent, target=c.seat)
        c.leave(at_risk, stake, label=label)
        c.leave(at_risk, stake, seat=opponent)
        return
    c.say("agrees", who=opponent)
    if opponent == c.defense:
        c.leave(conceded)
    elif c.encounter.of_turn:
        c.leave(resigned)
    plays.end_encounter(c, "none", successful=opponent == c.defense)


skeptic.super_on_request(worth=lambda c, _: 5 * confidence(c) - 4)


@skeptic.lingering(Resolving, conceded, tier=Tier.FIRST)
async def land_unopposed(_: Context, resolving: Resolving) -> None:
    for party in resolving.parties:
        if party.side == OFFENSE:
            party.fate = "land"


@skeptic.lingering(Resolved, at_risk, tier=Tier.EARLY, when=lambda c, _: c.lost)
async def pay_for_losing(c: Context, resolved: Resolved) -> None:
    for party in resolved.parties:
        if party.seat != c.seat or party.side == c.encounter.outcome:
            continue
        usual_loss = c.ships_in(c.seat, party.side) if party.fate == "lose" else 0
        among = ships.in_play(c, c.seat)
        if count := min(c.read(at_risk) or usual_loss, sum(among.values())):
            c.say("pays", who=c.seat, n=count)
            picked = await ask.ships(c, c.seat, message("ask.lose", n=count), among, count, count)
            warped = await ships.lose(c, c.seat, picked, by=party.by, of_outcome=True)
            c.leave(forfeited, warped)
        return


@skeptic.lingering(Payouts, forfeited, tier=Tier.FIRST)
async def claim_for_them_too(c: Context, due: Payouts) -> None:
    for claim in due.claims:
        if claim.seat == c.seat and claim.payer is not None:
            claim.ships += c.read(forfeited)
    if (c.seat, c.side) in due.warped:
        due.warped[c.seat, c.side] += c.read(forfeited)


@skeptic.lingering(DealFailing, at_risk, tier=Tier.LATE, when=lambda c, m: c.seat in m.penalties)
async def pay_for_failing(c: Context, failing: DealFailing) -> None:
    failing.penalties[c.seat] += c.read(at_risk) or failing.penalties[c.seat]


def can_wait(c: Context, answering: Answering) -> bool:
    """Somebody else who was invited has yet to answer."""
    encounter = c.encounter
    guests = {seat for side in SIDES for seat in encounter.invited[side]}
    answered = {*encounter.declined, *(seat for side in SIDES for seat in encounter.accepted[side])}
    return answering.seat == c.seat and c.seat in guests and bool(guests - answered - {c.seat})


@skeptic.wild(Answering, tier=Tier.FIRST, when=can_wait, worth=0.3, harm=TRIFLING)
async def wait_and_see(c: Context, answering: Answering) -> None:
    answering.waits = True
    c.say("waits", who=c.seat)
