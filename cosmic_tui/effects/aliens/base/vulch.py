from cosmic_tui.effects.successes import won_or_dealt
from cosmic_tui.engine import ask, hints, piles
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.authoring import Alien
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.moments import Discarded, NewHand
from cosmic_tui.engine.phase_windows import Resolved

vulch = Alien("vulch")


def lying_there(c: Context, cards: list[int], kind: str) -> list[int]:
    return hands.of_kind(
        c, [card for card in cards if piles.is_discards(c.world.where[card])], kind
    )


@vulch.power(Discarded, when=lambda c, m: m.seat != c.seat and lying_there(c, m.cards, "artifact"))
async def salvage(c: Context, discarded: Discarded) -> None:
    # Artifacts spent on a failed attempt to stop this very use are salvaged with it.
    answers = [use.card for use in c.use.answers if use.card is not None and use.seat != c.seat]
    for card in lying_there(c, discarded.cards + answers, "artifact"):
        hands.pick_up(c, c.seat, card)


@vulch.clause(NewHand, when=lambda c, m: m.seat == c.seat)
async def keep_artifacts(c: Context, fresh: NewHand) -> None:
    fresh.kept += hands.of_kind(c, c.hand, "artifact")


@vulch.super(
    Discarded, when=lambda c, m: m.seat != c.seat and lying_there(c, m.cards, "flare"), worth=1.5
)
async def salvage_flares(c: Context, discarded: Discarded) -> None:
    for card in lying_there(c, discarded.cards, "flare"):
        hands.pick_up(c, c.seat, card)


@vulch.super(NewHand, when=lambda c, m: m.seat == c.seat, worth=1.5)
async def keep_flares(c: Context, fresh: NewHand) -> None:
    fresh.kept += [c.card, *hands.of_kind(c, c.hand, "flare")]


@vulch.wild(Resolved, when=lambda c, _: won_or_dealt(c) and hands.hand(c, c.opponent), worth=1.2)
async def pick_over(c: Context, _: Resolved) -> None:
    victim = c.opponent
    # A discard can come back to their hand, and is not passed twice.
    passed: list[int] = []
    while held := [card for card in hands.hand(c, victim) if card not in passed]:
        card = await ask.card(c, victim, c.message("offer", who=c.seat), held, hands.worst(c))
        passed.append(card)
        hands.give(c, victim, c.seat, [card])
        # The best are passed last, so it pays to wait.
        good = len(held) == 1 or hints.card_worth(c, card) > 2 * hints.ORDINARY_CARD
        prompt = c.message("keep", card=c.world.state.faces[card])
        if await ask.yes_no(c, c.seat, prompt, good, secret=True):
            return
        await hands.discard(c, c.seat, [card])
