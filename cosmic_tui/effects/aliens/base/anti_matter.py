from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.advice.stopping import turns_the_encounter, worth_stopping
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced
from cosmic_tui.engine.timing.queries import Comparison, LowWins, Totals
from cosmic_tui.engine.timing.windows import Revealed

anti_matter = Alien("anti-matter")
negation = anti_matter.side_mark("negation")


@anti_matter.power(Revealed, when=lambda c, _: combat.both_attack(c), harm=turns_the_encounter)
async def negate(c: Context, _: Revealed) -> None:
    c.leave(negation, c.side, label=c.proclaim("lower-wins"))


@anti_matter.adjusts(Totals, negation, tier=Tier.LAST)
def subtract_ships(c: Context, totals: Totals) -> None:
    for side in SIDES:
        for ships in totals.ships(side):
            if side == c.read(negation) or ships.seat != c.leader(side):
                ships.factors[0] *= -1


@anti_matter.adjusts(Comparison, negation, tier=Tier.FIRST)
def lower_total_wins(_: Context, comparison: Comparison) -> None:
    if totals := comparison.totals:
        comparison.outcome = OFFENSE if totals[OFFENSE] < totals[DEFENSE] else DEFENSE


@anti_matter.adjusts(LowWins, "power")
def foreseen(c: Context, low: LowWins) -> None:
    low.so ^= c.is_main


@anti_matter.super(
    Announced,
    when=lambda c, m: m.use.ability.origin in ("wild", "super") and m.use.seat != c.seat,
    aims=lambda _, m: [m.use.seat],
    worth=lambda c, m: worth_stopping(c, m.use),
)
@anti_matter.wild(
    Announced,
    when=lambda c, m: m.use.ability.origin == "wild" and m.use.seat != c.seat,
    aims=lambda _, m: [m.use.seat],
    worth=lambda c, m: worth_stopping(c, m.use),
)
async def block(c: Context, announced: Announced) -> None:
    powers.cancel(c, announced.use, refund=True)
