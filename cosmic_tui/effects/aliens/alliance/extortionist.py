from typing import cast

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import chance, piles
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import DealFailing, Gaining
from cosmic_tui.engine.timing.windows import Bargaining

extortionist = Alien("extortionist")
threatening = extortionist.flag("threatening")

WORTH_A_SHIP = 2  # cards


def gains(c: Context, gaining: Gaining) -> list[int]:
    return hands.still_in(c, gaining.cards, piles.hand(gaining.seat))


def cut(c: Context, gaining: Gaining) -> int:
    return len(gains(c, gaining)) // 2


async def pays_with_a_ship(c: Context, gaining: Gaining) -> bool:
    victim, count = gaining.seat, cut(c, gaining)
    among = ships.in_play(c, victim)
    if not among:
        return False

    def usual() -> bool:
        """The ship that goes will be a colony's last, if there is such a one."""
        return count >= WORTH_A_SHIP and all(c.world.count(victim, at) > 1 for at in among)

    if not await ask.yes_no(c, victim, c.message("pay", who=c.seat, n=count), usual):
        return False
    c.say("offers", who=victim)
    if await play_super(c):
        return False
    await ships.lose_chosen(c, victim, c.number("ships"), chooser=c.seat)
    return True


@extortionist.power(
    Gaining,
    when=lambda c, m: m.seat != c.seat and c.world.state.phase is not Phase.SETUP and cut(c, m),
    aims=lambda _, m: [m.seat],
    worth=1.0,
    harm=lambda c, use: (
        cut(c, cast(Gaining, use.moment)) / 2 - 0.6 if c.seat in use.targets else TRIFLING
    ),
)
async def extort(c: Context, gaining: Gaining) -> None:
    if not await pays_with_a_ship(c, gaining):
        taken = chance.sample(c.world.state, gains(c, gaining), cut(c, gaining))
        hands.give(c, gaining.seat, c.seat, taken)


extortionist.super_on_request(worth=1.0)


@extortionist.wild(Bargaining, role="any-player", when=lambda c, _: c.seat in c.dealers, worth=1.5)
async def threaten(c: Context, _: Bargaining) -> None:
    c.leave(threatening, target=c.seat, label=c.proclaim("threat", who=c.seat))


@extortionist.lingering(DealFailing, threatening, tier=Tier.EARLY)
async def double_theirs(c: Context, failing: DealFailing) -> None:
    for seat in failing.penalties.keys() - {c.seat}:
        failing.penalties[seat] *= c.number("wild_factor")


@extortionist.lingering(DealFailing, threatening, tier=Tier.LAST)
async def waive_own(c: Context, failing: DealFailing) -> None:
    if c.seat in failing.penalties:
        failing.penalties[c.seat] = 0
