from cosmic_tui.effects.shared.cards import choose_some, spendable
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import alliances, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import super_at_hand
from cosmic_tui.engine.public.terms import OFFENSE, SIDES, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.windows import Revealed

fodder = Alien("fodder")


def value(c: Context, cards: list[int]) -> int:
    return sum(combat.counts_as(c, card).value for card in cards)


def fitting(c: Context, *, any_lower: bool) -> list[int]:
    """The highest first."""
    floor, ceiling = combat.own_face(c).value, combat.opposing_face(c).value
    values = {card: value(c, [card]) for card in spendable(c, "attack")}
    cards = [card for card, n in values.items() if n < ceiling and (any_lower or n > floor)]
    return sorted(cards, key=values.__getitem__, reverse=True)


def enough(c: Context, cards: list[int]) -> list[int]:
    """The fewest of them that turn the encounter, if any do."""
    tries = [[card] for card in reversed(cards)] + [cards[: n + 1] for n in range(1, len(cards))]
    return next((each for each in tries if hints.swing(c, c.side, value(c, each)) > 0), [])


def within_reach(c: Context) -> list[int]:
    return fitting(c, any_lower=super_at_hand(c))


@fodder.power(
    Revealed,
    secret=True,
    when=lambda c, _: combat.both_attack(c) and within_reach(c),
    worth=lambda c, _: 2.0 if enough(c, within_reach(c)) else -1.0,
)
async def overwhelm(c: Context, _: Revealed) -> None:
    any_lower = await play_super(c) is not None
    among = fitting(c, any_lower=any_lower)
    cards = await choose_some(c, c.message("which"), among, 0, len(among), lambda: enough(c, among))
    if cards:
        await hands.discard(c, c.seat, cards)
        plays.add_to_total(c, c.side, value(c, cards))


def super_worth(c: Context, _: SuperChance) -> float:
    return -0.5 if enough(c, fitting(c, any_lower=False)) else 2.0


fodder.super_on_request(worth=super_worth)


def hosts(c: Context, _: Revealed) -> list[Side]:
    invited = c.encounter.invited
    return [
        side for side in SIDES if c.seat in invited[side] and alliances.can_send(c, c.seat, side)
    ]


def wild_worth(c: Context, _: Revealed) -> float:
    side = c.aimed_side
    if not hints.is_winning(c, side):
        return -1.0
    return hints.colony_worth(c, c.seat, c.planet) if side == OFFENSE else 0.7


@fodder.wild(
    Revealed, when=lambda c, _: c.seat in c.encounter.declined, aims=hosts, worth=wild_worth
)
async def join_late(c: Context, _: Revealed) -> None:
    c.encounter.declined.remove(c.seat)
    await alliances.join(c, c.seat, c.aimed_side, c.number("wild_ships"))
