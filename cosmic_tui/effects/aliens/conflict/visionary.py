from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, HAND_CARDS
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints, prospects
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.queries import PlayableCards
from cosmic_tui.engine.timing.windows import BeforeCards

visionary = Alien("visionary")
vision = visionary.mark("vision", str)


def likely_weak_card(c: Context, seat: Seat) -> str:
    """A poor card seen in that hand, or else the commonest that this player can beat."""
    seen = [card for card in hands.hand(c, seat) if c.world.state.known[card] & eyes(c.seat)]
    poor = [
        c.world.state.faces[card]
        for card in seen
        if combat.is_encounter_card(c, card) and hints.card_worth(c, card) < hints.ORDINARY_CARD
    ]
    if poor:
        return min(poor)
    strong = c.is_main and prospects.best_odds(c) > 0.3
    return "attack-06" if strong else "negotiate"


async def dictate(c: Context, seat: Seat) -> None:
    prompt = c.message("name", who=seat)
    among = hands.nameable(c, ENCOUNTER_KINDS)
    card = await ask.name_card(
        c, c.seat, prompt, among, lambda: likely_weak_card(c, seat), secret=True
    )
    c.say("log.names-card", who=c.seat, card=card)
    await declare(c, targets=[seat])
    label = c.proclaim("must-play", who=seat, card=card)
    c.leave(vision, card, target=seat, label=label)


@visionary.power(BeforeCards, worth=1.0, declares=True)
async def foresee(c: Context, _: BeforeCards) -> None:
    await dictate(c, c.opponent)


def meddling_worth(c: Context, _: BeforeCards) -> float:
    if c.sides:
        return 1.0 if c.target == c.opponent else -1.0
    return hints.threat(c, c.target) / 4 if c.target == c.offense else 0.0


@visionary.super(
    BeforeCards, aims=lambda c, _: (c.offense, c.defense), worth=meddling_worth, declares=True
)
async def foresee_for_others(c: Context, _: BeforeCards) -> None:
    await dictate(c, c.target)


# LATE: it yields to whatever has already ruled the named card out.
@visionary.adjusts(PlayableCards, vision, Tier.LATE)
def only_that_card(c: Context, playable: PlayableCards) -> None:
    if playable.seat == c.mark.target:
        held = hands.still_in(c, playable.cards, piles.hand(playable.seat))
        named = [card for card in held if hands.answers_to(c, card, c.read(vision))]
        playable.cards = named or playable.cards


@visionary.wild(Window, worth=lambda c, window: 0.3 if isinstance(window, BeforeCards) else -0.1)
async def survey(c: Context, _: Window) -> None:
    among = hands.nameable(c, HAND_CARDS)
    named = await ask.name_card(
        c, c.seat, c.message("name-any"), among, lambda: prospects.highest_attack(c)
    )
    c.say("asks-for", who=c.seat, card=named)
    for seat in c.others:
        if hand := hands.hand(c, seat):
            # One who holds it is asked too, or being asked would tell the table who does not.
            matching = [card for card in hand if hands.answers_to(c, card, named)]
            prompt = c.message("show", who=c.seat, card=named)
            card = await ask.card(c, seat, prompt, matching or hand, hints.worst(c))
            hands.show(c, seat, [card], c.seat)
