from cosmic_tui.effects.shared.conditions import is_due_some, is_mine
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import check_win
from cosmic_tui.engine.timing.moments import Drawing, Quaking, Retrieving, Rewarding, Taking

glutton = Alien("glutton")


def left_behind(c: Context, retrieving: Retrieving) -> int:
    return c.world.in_warp(c.seat) - retrieving.count


@glutton.power(
    Retrieving, when=lambda c, m: m.seat == c.seat and m.places and left_behind(c, m) > 0
)
async def more_ships(c: Context, retrieving: Retrieving) -> None:
    retrieving.count += c.number("extra_ships")


@glutton.power(Drawing, when=is_mine)
async def draw_more(c: Context, drawing: Drawing) -> None:
    drawing.count += c.number("extra_cards")


@glutton.power(Taking, when=is_mine)
async def take_more(c: Context, taking: Taking) -> None:
    taking.count += c.number("extra_cards")


@glutton.wild(Rewarding, when=is_due_some, worth=1.5)
async def double_rewards(c: Context, due: Rewarding) -> None:
    due.count *= c.number("wild_multiplier")


@glutton.super(Quaking, worth=3.0, harm=ENDS_THE_GAME)
async def swallow_the_cosmos(c: Context, _: Quaking) -> None:
    powers.claim_win(c, c.seat)
    await check_win(c)
