from functools import partial

from cosmic_tui.effects.shared.cards import still_discarded
from cosmic_tui.effects.shared.conditions import is_mine, won_or_dealt
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Discarded, NewHand
from cosmic_tui.engine.timing.windows import Resolved

vulch = Alien("vulch")
coveting = vulch.flag("flares")


def lying_there(c: Context, cards: list[int], kind: str) -> list[int]:
    return hands.of_kind(c, still_discarded(c, cards), kind)


@vulch.power(Discarded, when=lambda c, m: m.seat != c.seat and lying_there(c, m.cards, "artifact"))
async def salvage(c: Context, discarded: Discarded) -> None:
    # Artifacts spent on a failed attempt to stop this very use are salvaged with it.
    answers = [use.card for use in c.use.answers if use.card is not None and use.seat != c.seat]
    for card in lying_there(c, discarded.cards + answers, "artifact"):
        hands.pick_up(c, c.seat, card)


@vulch.clause(NewHand, tier=Tier.LATE, when=is_mine)
async def keep_salvage(c: Context, fresh: NewHand) -> None:
    kinds = ["artifact", "flare"] if covets_flares(c) else ["artifact"]
    fresh.kept += hands.of_kind(c, c.hand, *kinds)


def covets_flares(c: Context) -> bool:
    """The super flare lasts for the rest of the encounter."""
    return any(mark.seat == c.seat for mark in c.marks(coveting))


def others_flares(c: Context, discarded: Discarded) -> list[int]:
    return [] if discarded.seat == c.seat else lying_there(c, discarded.cards, "flare")


@vulch.power(
    Discarded,
    label="flares",
    mandatory=False,
    when=lambda c, m: covets_flares(c) and others_flares(c, m),
    worth=1.5,
)
async def salvage_flares(c: Context, discarded: Discarded) -> None:
    for card in others_flares(c, discarded):
        hands.pick_up(c, c.seat, card)


@vulch.super(Discarded, when=others_flares, worth=1.5)
async def start_salvaging_flares(c: Context, discarded: Discarded) -> None:
    c.leave(coveting)
    await salvage_flares(c, discarded)


@vulch.super(NewHand, when=is_mine, worth=1.5)
async def keep_flares(c: Context, _: NewHand) -> None:
    c.leave(coveting)


def can_pick_over(c: Context, _: Resolved) -> object:
    return won_or_dealt(c) and c.encounter.defense is not None and hands.hand(c, c.opponent)


def is_a_prize(c: Context, card: int) -> bool:
    return hints.card_worth(c, card) > 2 * hints.ORDINARY_CARD


@vulch.wild(Resolved, when=can_pick_over, worth=1.2)
async def pick_over(c: Context, _: Resolved) -> None:
    victim = c.opponent
    refused: list[int] = []
    while held := hands.hand(c, victim):
        card = await ask.card(c, victim, c.message("offer", who=c.seat), held, hints.worst(c))
        hands.give(c, victim, c.seat, [card])
        # The best are passed last, so it pays to wait, but a salvaged card can come for ever.
        last = len(held) == 1 or card in refused
        good = None if last else partial(is_a_prize, c, card)
        prompt = c.message("keep", card=c.world.state.faces[card])
        if await ask.yes_no(c, c.seat, prompt, good, secret=True):
            return
        refused.append(card)
        await hands.discard(c, c.seat, [card])
