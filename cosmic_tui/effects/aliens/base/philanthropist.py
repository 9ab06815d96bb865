from msgspec import Struct

from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, powers
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.combat import counts_as, is_encounter_card
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, is_working, present
from cosmic_tui.engine.timing.queries import PlayableCards
from cosmic_tui.engine.timing.windows import AlliancesFormed, ChoosingCards, EncounterStarts


class Gift(Struct, frozen=True):
    card: int
    playable: bool


philanthropist = Alien("philanthropist")
gift = philanthropist.mark(
    "gift", Gift, might_be=lambda it: [Gift(it.card, False), Gift(it.card, True)]
)
insisted = philanthropist.flag("insisted")

FIGHTING = frozenset({"launch", "alliance", "planning", "reveal"})
STRONG_ATTACK = 15


def attack_value(c: Context, card: int) -> int:
    face = counts_as(c, card)
    return face.value if face.is_attack else 0


def giving_worth(c: Context, _: AlliancesFormed) -> float:
    """Rubbish for the other side, a strong attack for one's own."""
    if opposes(c, c.target):
        return 0.5 if any(hints.worst(c)(card) > 0 for card in c.hand) else -1.0
    return 0.6 if any(attack_value(c, card) >= STRONG_ATTACK for card in c.hand) else -1.0


@philanthropist.power(
    AlliancesFormed,
    when=lambda c, _: c.hand,
    aims=lambda c, _: [seat for seat in (c.offense, c.defense) if seat != c.seat],
    worth=giving_worth,
    may_help=True,
    harm=TRIFLING,
)
async def give(c: Context, _: AlliancesFormed) -> None:
    prefer = hints.worst(c) if opposes(c, c.target) else lambda card: attack_value(c, card)
    count = c.number("cards")
    prompt = c.message("gift", who=c.target)
    for card in await ask.cards(c, c.seat, prompt, c.hand, count, count, prefer):
        c.leave(gift, Gift(card, is_encounter_card(c, card)), target=c.target)
        hands.give(c, c.seat, c.target, [card])
    if c.is_main:
        await decks.ensure_encounter_card(c, c.seat)


def receivers(c: Context, _: ChoosingCards) -> list[Seat]:
    gifts = [each for each in c.marks(gift) if each.seat == c.seat and each.data.playable]
    return sorted({present(each.target) for each in gifts})


@philanthropist.super(
    ChoosingCards, aims=receivers, worth=lambda c, _: 1.5 if opposes(c, c.target) else -0.5
)
async def insist(c: Context, _: ChoosingCards) -> None:
    c.leave(insisted, target=c.target, label=c.message("must-play"))


@philanthropist.adjusts(PlayableCards, insisted, Tier.LATE)
def only_the_gift(c: Context, playable: PlayableCards) -> None:
    if playable.seat == c.mark.target:
        gifts = [each.data.card for each in c.marks(gift)]
        playable.cards = [card for card in playable.cards if card in gifts] or playable.cards


def lendable(c: Context) -> list[Power]:
    own = powers.powers_of(c, c.seat)
    return [power for power in own if not (power.hidden or powers.is_fixed(c, power))]


def lending_worth(c: Context, _: EncounterStarts) -> float:
    """Worth a ship to disarm an offense who is about to win, if our power is no use to them."""
    sheets = [present(c.world.rules.cards[power.alien].power) for power in lendable(c)]
    if any(not FIGHTING.isdisjoint(sheet.phases) for sheet in sheets):
        return -1.0
    armed = any(is_working(c.world, power) for power in powers.powers_of(c, c.target))
    dangerous = c.target == c.offense and armed and hints.near_win(c, c.target)
    return 0.5 if dangerous and fleets.can_spare(c) else -1.0


@philanthropist.wild(
    EncounterStarts,
    when=lambda c, _: lendable(c) and fleets.payable(c),
    aims=lambda c, _: [seat for seat in c.others if powers.can_part(c, seat)],
    worth=lending_worth,
)
async def lend_power(c: Context, _: EncounterStarts) -> None:
    await fleets.pay(c, c.number("wild_ships"))
    loans: list[tuple[Power, Seat | None]] = [(own, None) for own in powers.powers_of(c, c.target)]
    await powers.lend_powers(c, loans + [(power, c.target) for power in lendable(c)])
