from cosmic_tui.effects.shared.cards import choose_some
from cosmic_tui.effects.shared.flares import hand_without
from cosmic_tui.effects.shared.values import add_or_subtract
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import boost_worth, super_at_hand
from cosmic_tui.engine.advice.stopping import stake
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import Revealed

porcupine = Alien("porcupine")
DEAREST_WIN = 4  # cards, unless the game hangs on it


def would_lose(c: Context, _: Revealed) -> bool:
    return combat.both_attack(c) and not hints.is_winning(c, c.side) and bool(c.hand)


def needed(c: Context, each: int, most: int) -> int:
    """The fewest cards that win at so much each. 0 where `most` of them would not."""
    amounts = [each * count for count in range(1, most + 1)]
    outcomes = [verdict.outcome for verdict in combat.verdicts(c, amounts, c.side)]
    return outcomes.index(c.side) + 1 if c.side in outcomes else 0


def needed_plainly(c: Context) -> int:
    return needed(c, 1, len(c.hand)) or needed(c, -1, len(c.hand))


def needed_with_super(c: Context) -> int:
    return needed(c, c.number("super_each"), len(c.hand) - 1)


def worth(c: Context, _: Revealed) -> float:
    count = (super_at_hand(c) and needed_with_super(c)) or needed_plainly(c)
    at_stake = stake(c, c.side)
    return at_stake if 0 < count <= DEAREST_WIN * at_stake else -1.0


@porcupine.power(Revealed, when=would_lose, worth=worth)
async def needle(c: Context, _: Revealed) -> None:
    flare = await play_super(c)
    each, held = c.number("super_each") if flare else 1, hand_without(c, flare)

    def usual() -> list[int]:
        count = needed_with_super(c) if flare else needed_plainly(c)
        return sorted(held, key=hints.best(c))[: max(1, count)]

    cards = await choose_some(c, c.message("which", n=each), held, 1, len(held), usual)
    await hands.discard(c, c.seat, cards)
    if flare:
        plays.add_to_total(c, c.side, each * len(cards))
    else:
        await add_or_subtract(c, len(cards))


porcupine.super_on_request(
    when=lambda c, _: len(c.hand) > 1, worth=lambda c, _: 1.5 if needed_with_super(c) else -1.0
)


@porcupine.wild(
    Revealed,
    when=lambda c, _: combat.both_attack(c),
    worth=lambda c, _: boost_worth(c, len(c.hand)),
)
async def bristle(c: Context, _: Revealed) -> None:
    cards = await ask.cards(c, c.seat, c.message("show"), c.hand, 0, len(c.hand), lambda _: 1.0)
    if cards:
        hands.show(c, c.seat, cards)
    plays.add_to_total(c, c.side, len(cards) + 1)
