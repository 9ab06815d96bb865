from cosmic_tui.effects.shared.cards import best_discard_worth, take_a_discard
from cosmic_tui.effects.tech.cards import TECH, techs
from cosmic_tui.effects.variants.special_ships import SpecialShip, side_joined
from cosmic_tui.effects.variants.technology import draw_and_keep_one
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import BeforeCards, Claim, Payouts, Resolving

salvage_vessel = SpecialShip("salvage-vessel")
spoils = salvage_vessel.flag("spoils")


@salvage_vessel.everyone(
    Resolving, tier=Tier.FIRST, when=lambda c, _: c.won and side_joined(c) == c.encounter.outcome
)
async def stake_claim(c: Context, _: Resolving) -> None:
    c.leave(spoils)


def kinds_of_spoils(c: Context, _: Payouts) -> tuple[str, ...]:
    has_techs = c.world.pile(piles.deck(TECH)) or c.world.pile(piles.discards(TECH))
    return ("rewards", "tech") if has_techs else ("rewards",)


@salvage_vessel.lingering(
    Payouts,
    spoils,
    mandatory=False,
    announced=True,
    tier=Tier.EARLY,
    aims=kinds_of_spoils,
    worth=lambda c, _: 1.5 if c.aim == "rewards" else 2.0 - len(techs(c, c.seat)),
)
async def salvage(c: Context, due: Payouts) -> None:
    if c.aim == "tech":
        await draw_and_keep_one(c, [c.seat], c.number("techs"))
    else:
        due.claims.append(Claim(c.seat, c.number("rewards"), for_ships=False))


def beam_worth(c: Context, window: Window) -> float:
    """Just before it is needed, since the pile only gets better until then."""
    if not (c.is_main and isinstance(window, BeforeCards)):
        return -0.1
    return best_discard_worth(c)


@salvage_vessel.action(
    label="beam", when=lambda c, _: c.world.pile(piles.discards()), worth=beam_worth
)
async def tractor_beam(c: Context, _: Window) -> None:
    await take_a_discard(c)
