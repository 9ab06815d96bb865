from cosmic_tui.effects.shared.conditions import is_due_some, is_mine
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import SIDES
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Compensating, Rewarding, Sending
from cosmic_tui.engine.timing.queries import Totals
from cosmic_tui.engine.timing.windows import Revealed

macron = Alien("macron")
heavy = macron.flag("heavy")


@macron.power(Sending, when=is_mine)
async def send_one(c: Context, sending: Sending) -> None:
    most = c.number("super_ship_limit" if await play_super(c) else "ship_limit")
    sending.limit.most = min(sending.limit.most, most)


macron.super_on_request(worth=1.5)


@macron.power(Revealed, harm=adds_to_total(lambda c: c.own_ships * (c.number("ship_value") - 1)))
async def weigh_in(c: Context, _: Revealed) -> None:
    c.leave(heavy)


@macron.adjusts(Totals, heavy, tier=Tier.EARLY)
def heavy_ships(c: Context, totals: Totals) -> None:
    for side in SIDES:
        for ships in totals.ships(side):
            if ships.seat == c.seat:
                ships.factors.append(c.number("ship_value"))


@macron.clause(Compensating, when=is_due_some)
async def double_compensation(c: Context, due: Compensating) -> None:
    due.count += due.ships * (c.number("payout_per_ship") - 1)


@macron.clause(Rewarding, when=is_due_some)
async def double_rewards(c: Context, due: Rewarding) -> None:
    due.count += due.ships * (c.number("payout_per_ship") - 1)


def bonus(c: Context) -> int:
    return c.own_ships * c.number("wild_per_ship")


@macron.wild(
    Revealed,
    when=lambda c, _: bonus(c) and combat.own_face(c).is_attack,
    worth=lambda c, _: boost_worth(c, bonus(c)),
)
async def add_per_ship(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, bonus(c))
