from functools import partial

from cosmic_tui.effects.shared.involvement import excuse_if_empty, shoot_down, withdraw
from cosmic_tui.effects.shared.players import enemies
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import last_colony_at_stake
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.moments import Compensating, Rewarding
from cosmic_tui.engine.timing.queries import Colonising
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import AlliancesFormed, Payouts

brute = Alien("brute")
stingy = brute.flag("stingy")


def worth(c: Context, _: AlliancesFormed) -> float:
    if not c.ships_in(c.target, other(c.side)):
        return -0.5
    return 1.0 + 0.5 * (c.target == c.opponent) + len(hands.hand(c, c.target)) / 50


def usual_answer(c: Context, victim: Seat) -> str:
    """An ally risks little by leaving, unless a colony or the game hangs on the encounter."""
    side = other(c.side)
    lands = side == query(c.world, Colonising()).side
    gains = lands and hints.colony_worth(c, victim, c.planet) > 0
    stays = victim == c.opponent or gains or last_colony_at_stake(c) or not hands.hand(c, victim)
    return "pay" if stays and c.ships_in(victim, side) else "leave"


@brute.power(AlliancesFormed, aims=lambda c, _: enemies(c), worth=worth)
async def threaten(c: Context, _: AlliancesFormed) -> None:
    victim, side = c.target, other(c.side)
    prompt, usual = c.message("threat", who=c.seat), partial(usual_answer, c, victim)
    if await ask.word(c, victim, prompt, ("pay", "leave"), usual) == "pay":
        c.say("pays", who=victim)
        await hands.take(c, c.seat, victim, 1, picker=c.seat)
    else:
        c.say("leaves", who=victim)
        await withdraw(c, victim, side, c.ships_in(victim, side))
        excuse_if_empty(c, victim, side)  # even one who had no ship there


def denied(c: Context, due: Payouts) -> float:
    cuts = [(claim.seat, max(0, claim.ships - c.number("wild_most"))) for claim in due.claims]
    return sum(-2 * cut if seat == c.seat else cut for seat, cut in cuts) / 2


@brute.wild(Payouts, when=lambda _, m: m.claims, worth=denied)
async def cut_payouts(c: Context, _: Payouts) -> None:
    c.leave(stingy)


async def cap(c: Context, due: Compensating | Rewarding) -> None:
    due.count = min(due.count, c.number("wild_most"))


brute.lingering(Compensating, stingy, tier=Tier.LAST)(cap)
brute.lingering(Rewarding, stingy, tier=Tier.LAST)(cap)


@brute.super(
    AlliancesFormed,
    when=lambda c, _: any(c.ships_in(seat, DEFENSE) for seat in c.members(DEFENSE)),
    worth=1.2,
)
async def rough_up(c: Context, _: AlliancesFormed) -> None:
    async with at_once(c):
        for seat in c.members(DEFENSE):
            await shoot_down(c, seat, DEFENSE, 1)
