from cosmic_tui.effects.shared.values import add_or_subtract
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Winning
from cosmic_tui.engine.timing.windows import Revealed

xenophile = Alien("xenophile")
xenophile.never_lost()


def guests(c: Context) -> int:
    """The foreign colonies in this player's home system."""
    world = c.world
    return sum(
        world.is_foreign(seat, at) for at in world.system(c.seat) for seat in world.occupants(at)
    )


@xenophile.power(Revealed, when=lambda c, _: combat.both_attack(c))
async def welcome(c: Context, _: Revealed) -> None:
    await add_or_subtract(c, guests(c) * c.number("per_colony"))


def wild_bonus(c: Context) -> int:
    return guests(c) * c.number("wild_per_colony")


@xenophile.wild(
    Revealed,
    when=lambda c, _: combat.both_attack(c),
    worth=lambda c, _: boost_worth(c, wild_bonus(c)),
)
async def count_guests(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, wild_bonus(c))


@xenophile.super(
    Winning,
    when=lambda c, win: win.joinable and len(win.winners) > 1 and c.seat not in win.winners,
    worth=3.0,
)
async def join_the_winners(c: Context, win: Winning) -> None:
    win.crown([*win.winners, c.seat], c.ability.card)
