from cosmic_tui.effects.shared.cards import choose_some, discard_one, spendable, still_discarded
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, plays, powers
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import reinforcements_in_hand
from cosmic_tui.engine.ask import Usual
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.public.terms import SIDES, Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced, Discarded
from cosmic_tui.engine.timing.windows import Revealed

reserve = Alien("reserve")
gleaning = reserve.flag("gleaning")


def attacks(c: Context, limit: str) -> list[int]:
    """Those up to that number of the card's, the highest first."""
    low = [card for card in spendable(c, "attack") if counts_as(c, card).value <= c.number(limit)]
    return sorted(low, key=lambda card: -counts_as(c, card).value)


def decisive(c: Context, cards: list[int]) -> list[int]:
    """As many of them as it takes to win the encounter, with reinforcement cards if need be."""
    amount = 0
    for count, card in enumerate(cards, 1):
        amount += counts_as(c, card).value
        if hints.swing(c, c.side, amount, c.aimed_side) > 0:
            return cards[:count]
    held = sum(reinforcements_in_hand(c))
    without, together = (hints.swing(c, c.side, held + n, c.aimed_side) > 0 for n in (0, amount))
    return cards if together and not without else []


def either_side(c: Context, _: Revealed) -> list[Side]:
    return [c.side, other(c.side)]


async def reinforce(c: Context, among: list[int], most: int, usual: Usual[list[int]]) -> None:
    prompt = c.message("attacks", side=c.aimed_side)
    for card in await choose_some(c, prompt, among, 1, most, usual):
        if card in spendable(c, "attack"):
            plays.add_to_total(c, c.aimed_side, counts_as(c, card).value)
            await plays.spend_card(c, c.seat, card)


@reserve.power(
    Revealed,
    label="reinforce",
    repeat=True,
    secret=True,
    when=lambda c, _: attacks(c, "max_attack"),
    aims=either_side,
    worth=lambda c, _: 2.0 if decisive(c, attacks(c, "max_attack")) else -1.0,
)
async def reinforce_with_low_attacks(c: Context, _: Revealed) -> None:
    among = attacks(c, "max_attack")
    await reinforce(c, among, len(among), lambda: decisive(c, among) or among[-1:])


def super_worth(c: Context, _: Revealed) -> float:
    low = attacks(c, "max_attack")
    highest = [card for card in attacks(c, "super_max_attack") if card not in low][:1]
    return 2.0 if decisive(c, highest + low) and not decisive(c, low) else -1.0


@reserve.super(
    Revealed, when=lambda c, _: attacks(c, "super_max_attack"), aims=either_side, worth=super_worth
)
async def reinforce_with_a_higher_attack(c: Context, _: Revealed) -> None:
    among = attacks(c, "super_max_attack")
    await reinforce(c, among, 1, lambda: among[:1])


def can_cancel(c: Context, announced: Announced) -> object:
    use = announced.use
    return (
        c.world.rules.cards[use.ability.card].kind == "reinforcement"
        and use.seat != c.seat
        and spendable(c, "negotiate")
    )


def cancelling_worth(c: Context, announced: Announced) -> float:
    use = announced.use
    helped = next((side for side in SIDES if side == use.aim), None)
    return -hints.swing(c, c.side, c.world.rules.cards[use.ability.card].value, helped) or -0.5


@reserve.power(Announced, label="cancel", secret=True, when=can_cancel, worth=cancelling_worth)
async def cancel_reinforcement(c: Context, announced: Announced) -> None:
    if await discard_one(c, "negotiate"):
        powers.cancel(c, announced.use)


def reinforcements(c: Context, discarded: Discarded) -> list[int]:
    there = still_discarded(c, discarded.cards)
    return hands.of_kind(c, there, "reinforcement")


def has_leavings(c: Context, discarded: Discarded) -> object:
    return discarded.seat != c.seat and reinforcements(c, discarded)


async def pick_up_reinforcements(c: Context, discarded: Discarded, least: int) -> None:
    among = reinforcements(c, discarded)
    prompt, best = c.message("salvage"), hints.best(c)
    for card in await ask.cards(c, c.seat, prompt, among, least, len(among), best, secret=False):
        hands.pick_up(c, c.seat, card)


@reserve.wild(Discarded, when=has_leavings, worth=1.0)
async def start_gleaning(c: Context, discarded: Discarded) -> None:
    await pick_up_reinforcements(c, discarded, 1)
    c.leave(gleaning)


# Early, so that it does not ask again about the discard that the flare was played on.
@reserve.lingering(Discarded, gleaning, tier=Tier.EARLY, when=has_leavings)
async def glean(c: Context, discarded: Discarded) -> None:
    await pick_up_reinforcements(c, discarded, 0)
