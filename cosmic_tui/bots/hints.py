"""Using powers and cards in a window, by the hints that they carry."""

from collections.abc import Mapping

from cosmic_tui.bots.protocol import Advice, Sight
from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.decisions import PASS, Decision, Option

USUAL = Message("bots.usual")
CLEARLY = 1.0
SPENT_KINDS = ("artifact", "reinforcement", "kicker", "rift")


def is_spent(option: Option, cards: Mapping[str, Card]) -> bool:
    """Using it costs the card."""
    return option.secret and option.card is not None and cards[option.card].kind in SPENT_KINDS


def by_hints(decision: Decision, sight: Sight, cards: Mapping[str, Card]) -> Advice:
    """What costs nothing is used whenever it helps; a card is kept for when it matters."""
    if decision.default != [PASS]:
        return Advice(decision.default, USUAL)
    helpful = [option for option in decision.options if option.worth > 0]
    if not helpful:
        return Advice([PASS], Message("bots.nothing-helps"))
    helpful.sort(key=lambda option: (-option.worth, is_spent(option, cards)))
    for option in helpful:
        if not is_spent(option, cards) or _matters(option, decision, sight):
            return Advice([option.id], why_use(option))
    return Advice([PASS], message("bots.keep", card=helpful[0].card or ""))


def why_use(option: Option) -> Message:
    return message("bots.use", card=option.card) if option.card else USUAL


def _matters(option: Option, decision: Decision, sight: Sight) -> bool:
    if option.worth > CLEARLY:
        return True
    view = sight.view
    end_is_near = any(player.needs <= 1 for player in view.players)
    if decision.window == "Announced":
        return end_is_near and option.worth >= CLEARLY
    return end_is_near or option.worth >= CLEARLY / 2
