from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.effects.shared.marks import SetAside, bring_back, set_aside
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Moment, Tier, Window
from cosmic_tui.engine.combat import is_encounter_card
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import (
    Collected,
    Compensating,
    NewHand,
    NewHandDrawn,
    SettingUp,
)
from cosmic_tui.engine.timing.windows import EncounterStarts

miser = Alien("miser")
HOARD = miser.pile(playable=True)
sheltered = miser.mark("sheltered", SetAside)


def hoard(c: Context) -> list[int]:
    return c.world.pile(HOARD)


@miser.clause(SettingUp)
async def choose_hoard(c: Context, _: SettingUp) -> None:
    second = await decks.draw(c, c.seat, c.number("hoard"), into=HOARD)
    first = c.hand  # only now, since that draw can cause a quake

    def better() -> str:
        """The better cards are safer in the hoard."""
        worth = [sum(hints.card_worth(c, card) for card in cards) for cards in (first, second)]
        return "first" if worth[0] > worth[1] else "second"

    pick = await ask.word(c, c.seat, c.message("which"), ("second", "first"), better, secret=True)
    if pick == "first":
        for cards, pile in ((first, HOARD), (second, piles.hand(c.seat))):
            for card in cards:
                c.world.put(card, pile, eyes(c.seat))


def renewal_worth(c: Context, _: Window) -> float:
    return 1.0 if len(hoard(c)) <= 3 else -0.5


@miser.clause(
    Window,
    mandatory=False,
    label="renew",
    secret=True,
    when=lambda c, _: not any(is_encounter_card(c, card) for card in hoard(c)),
    worth=renewal_worth,
)
async def renew_hoard(c: Context, _: Window) -> None:
    await hands.discard(c, c.seat, hoard(c))
    await decks.draw(c, c.seat, c.number("hoard"), into=HOARD)


@miser.super(EncounterStarts, worth=1.0)
async def add_to_hoard(c: Context, _: EncounterStarts) -> None:
    await decks.draw(c, c.seat, c.number("super_cards"), into=HOARD)


async def shelter(c: Context, _: Moment) -> None:
    count = min(c.number("wild_other_cards"), len(c.hand))
    prompt = c.message("shelter", n=count)
    cards = await ask.cards(c, c.seat, prompt, c.hand, 0, count, hints.best(c))
    c.use.goes_to = piles.front(c.seat)
    set_aside(c, sheltered, c.seat, cards)
    c.leave(sheltered, SetAside(c.card, c.use.origin))
    c.say("sheltered", who=c.seat, n=len(cards))


async def unshelter(c: Context, _: Moment) -> None:
    c.remove_mark(c.mark)
    bring_back(c, c.read(sheltered))


miser.wild(NewHand, when=is_mine, worth=1.0)(shelter)
miser.lingering(NewHandDrawn, sheltered, tier=Tier.FIRST, when=is_mine)(unshelter)
miser.wild(
    Compensating, tier=Tier.LATE, when=lambda c, m: m.payer == c.seat and m.count > 0, worth=1.0
)(shelter)
miser.lingering(Collected, sheltered, tier=Tier.FIRST, when=lambda c, m: m.payer == c.seat)(
    unshelter
)
