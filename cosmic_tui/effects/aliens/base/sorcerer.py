from cosmic_tui.engine.actions import hands, powers
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import laid_attack, low_total_wins
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen

sorcerer = Alien("sorcerer")


def strength(c: Context, side: Side) -> float:
    """Of a laid card. One that is unseen is likely the better for coming from a big hand."""
    played = present(c.played(side))
    if c.world.state.known[played.card] & eyes(c.seat):
        return hints.card_worth(c, played.card)
    return hints.ORDINARY_CARD + len(hands.hand(c, played.seat)) / 2


def swapping_worth(c: Context, _: CardsChosen) -> float:
    gain = strength(c, other(c.side)) - strength(c, c.side)
    wants_lower = low_total_wins(c) and laid_attack(c) is not None
    return ((-gain if wants_lower else gain) - 1) / 4


@sorcerer.power(CardsChosen, worth=swapping_worth)
@sorcerer.super(CardsChosen, when=lambda c, _: not c.is_main, worth=swapping_worth)
async def swap_cards(c: Context, _: CardsChosen) -> None:
    first, second = present(c.played(OFFENSE)), present(c.played(DEFENSE))
    first.seat, second.seat = second.seat, first.seat
    first.side, second.side = second.side, first.side
    c.say("swapped", who=c.offense, target=c.defense)


def mischief_worth(c: Context, _: BeforeCards) -> float:
    """A power that has brought a player this far is worth taking from them."""
    leading = max(hints.threat(c, seat) for seat in (c.offense, c.defense))
    return (leading - hints.threat(c, c.seat) - 1.5) / 2


@sorcerer.wild(
    BeforeCards,
    when=lambda c, _: (
        powers.holder_of(c, sorcerer.id) not in (c.offense, c.defense)
        and powers.can_part(c, c.offense, c.defense)
    ),
    then="give-to-alien",
    worth=mischief_worth,
)
async def swap_powers(c: Context, _: BeforeCards) -> None:
    await powers.swap_powers(c, c.offense, c.defense)
