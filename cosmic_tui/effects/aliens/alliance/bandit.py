from collections import Counter
from collections.abc import Sequence
from typing import cast

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.cards import expendable
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, payouts
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import TurnStarts

bandit = Alien("bandit")


def kinds(c: Context, reels: Sequence[int]) -> Counter[str]:
    return Counter(combat.counts_as(c, card).kind for card in reels)


async def turn_reel(c: Context, reels: list[int]) -> None:
    if (card := await decks.turn_over(c)) is not None:
        reels.append(card)


async def nudge(c: Context, reels: list[int]) -> None:
    def dispensable(card: int) -> float:
        return -100 * kinds(c, reels)[combat.counts_as(c, card).kind] - hints.card_worth(c, card)

    card = await ask.card(c, c.seat, c.message("nudge"), reels, dispensable, secret=False)
    reels.remove(card)
    await hands.discard(c, c.seat, [card])
    await turn_reel(c, reels)


async def collect(c: Context, reels: list[int], most: int) -> None:
    prompt = c.message("keep", n=most)
    for card in await ask.cards(c, c.seat, prompt, reels, 0, most, hints.best(c), secret=False):
        hands.pick_up(c, c.seat, card)


@bandit.power(TurnStarts, harm=TRIFLING)
async def spin(c: Context, _: TurnStarts) -> None:
    reels: list[int] = []
    c.use.tidy = lambda: hands.discard(c, c.seat, hands.still_in(c, reels, piles.TABLE))
    for _reel in range(c.number("reels")):
        await turn_reel(c, reels)
    if reels and await play_super(c, about=reels):
        await nudge(c, reels)
    if not reels:
        return
    [(kind, alike)] = kinds(c, reels).most_common(1)
    if alike == 1:
        c.say("nothing-alike", who=c.seat)
        prompt = message("ask.discard", n=1)
        forfeit = await ask.cards(c, c.seat, prompt, c.hand, 1, 1, expendable(c, c.is_offense))
        await hands.discard(c, c.seat, forfeit)
    elif alike < c.number("reels"):
        await collect(c, reels, 1)
    else:
        c.say("jackpot", who=c.seat)
        await collect(c, reels, alike)
        async with at_once(c):
            for seat in c.others:
                await hands.discard(c, seat, hands.of_kind(c, hands.hand(c, seat), kind))


def nudge_worth(c: Context, chance: SuperChance) -> float:
    """Only three alike have anything to lose."""
    return 1.0 if len(kinds(c, cast(list[int], chance.about))) > 1 else -1.0


bandit.super_on_request(worth=nudge_worth)


@bandit.wild(TurnStarts, worth=0.5, harm=TRIFLING)
async def try_luck(c: Context, _: TurnStarts) -> None:
    if (card := await decks.turn_over(c)) is None:
        return
    await hands.discard(c, c.seat, [card])
    if combat.counts_as(c, card).is_negotiate:
        await payouts.reward(c, c.seat, c.number("wild_rewards"))
