from collections.abc import Sequence

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.fleets import can_spare
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import super_at_hand
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import BeforeCards

alchemist = Alien("alchemist")

Trade = tuple[int, int]  # the card that is discarded, and the one that is taken


def same_kinds(c: Context, held: Sequence[int]) -> list[Trade]:
    found: dict[str, list[int]] = {}
    for name, pile in c.world.state.piles.items():
        for card in pile if piles.is_discards(name) else ():
            found.setdefault(counts_as(c, card).kind, []).append(card)
    return [(old, new) for old in held for new in found.get(counts_as(c, old).kind, ())]


def is_close(c: Context, trade: Trade) -> bool:
    old, new = (counts_as(c, card) for card in trade)
    return not old.is_attack or abs(old.value - new.value) <= c.number("within")


def trades(c: Context, *, any_attack: bool) -> list[Trade]:
    return [each for each in same_kinds(c, c.hand) if any_attack or is_close(c, each)]


def can_transmute(c: Context, _: Window) -> bool:
    any_attack = super_at_hand(c)
    return bool(ships.in_play(c, c.seat)) and any(
        any_attack or is_close(c, each) for each in same_kinds(c, c.hand)
    )


def best_gain(c: Context, among: list[Trade]) -> float:
    return max(
        (hints.card_worth(c, new) - hints.card_worth(c, old) for old, new in among), default=0.0
    )


async def exchange(c: Context, among: list[Trade]) -> None:
    if not among:
        return

    def best_for(card: int) -> float:
        return best_gain(c, [each for each in among if each[0] == card])

    held = list(dict.fromkeys(old for old, _ in among))
    given = await ask.card(c, c.seat, message("ask.discard", n=1), held, best_for)
    fitting = [new for old, new in among if old == given]
    taken = await ask.card(c, c.seat, c.message("take"), fitting, hints.best(c))
    async with at_once(c):
        await hands.discard(c, c.seat, [given])
        hands.pick_up(c, c.seat, taken)


def worth(c: Context, window: Window) -> float:
    if not (isinstance(window, BeforeCards) and c.is_main and can_spare(c)):
        return -0.3
    return min(2.0, best_gain(c, trades(c, any_attack=super_at_hand(c))) / 2 - 1.2)


@alchemist.power(Window, once=True, secret=True, when=can_transmute, worth=worth)
async def transmute(c: Context, _: Window) -> None:
    await ships.lose_chosen(c, c.seat, c.number("ships"))
    await exchange(c, trades(c, any_attack=await play_super(c) is not None))


def super_worth(c: Context, _: SuperChance) -> float:
    near = trades(c, any_attack=False)
    return (
        1.5 if not near or best_gain(c, trades(c, any_attack=True)) > best_gain(c, near) else -0.5
    )


alchemist.super_on_request(
    when=lambda c, _: same_kinds(c, hands.of_kind(c, c.hand, "attack")), worth=super_worth
)


def wild_trades(c: Context) -> list[Trade]:
    faces = c.world.state.faces
    held = [card for card in c.hand if card != c.card and not combat.is_encounter_card(c, card)]
    return [(old, new) for old, new in same_kinds(c, held) if faces[old] != faces[new]]


@alchemist.wild(
    Window,
    when=lambda c, _: wild_trades(c),
    worth=lambda c, _: best_gain(c, wild_trades(c)) / 2 - 0.1,
)
async def refine(c: Context, _: Window) -> None:
    await exchange(c, wild_trades(c))
