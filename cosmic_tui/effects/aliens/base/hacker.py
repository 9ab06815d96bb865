from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Collected, Compensating

hacker = Alien("hacker")
hacked = hacker.flag("hacked")


@hacker.power(
    Compensating,
    tier=Tier.EARLY,
    when=is_due_some,
    aims=lambda c, _: others_with_cards(c),
    worth=lambda c, _: 1 + len(hands.hand(c, c.target)) / 10 + hints.threat(c, c.target) / 20,
)
async def hack(c: Context, due: Compensating) -> None:
    due.payer, due.picker = c.target, c.seat
    c.leave(hacked)


def owes_opponent(c: Context, due: Compensating) -> bool:
    return due.payer == c.seat and due.seat == c.opponent and due.count > 0 and bool(c.hand)


@hacker.power(Compensating, label="pick", when=owes_opponent, worth=1.0)
async def pick_payment(c: Context, due: Compensating) -> None:
    due.picker = c.seat


@hacker.wild(Compensating, tier=Tier.LATE, when=owes_opponent, worth=1.5)
async def refuse(_: Context, due: Compensating) -> None:
    due.count = 0


@hacker.super(
    Collected,
    when=lambda c, m: m.seat == c.seat and m.payer is not None and m.cards and c.marks(hacked),
    worth=lambda c, _: 0.7 if max(map(hints.worst(c), c.hand)) > 0 else -1.0,
)
async def plant(c: Context, collected: Collected) -> None:
    payer, most = present(collected.payer), len(collected.cards)
    prompt = c.message("give", who=payer, n=most)
    hands.give(
        c, c.seat, payer, await ask.cards(c, c.seat, prompt, c.hand, 0, most, hints.worst(c))
    )
