"""Which encounter cards are left, and so which a main player could hold."""

from collections import Counter
from collections.abc import Iterator

from cosmic_tui.engine.public.terms import SIDES
from cosmic_tui.engine.public.views import CardView, View
from cosmic_tui.engine.timing.context import present


def unseen(view: View, deck: Counter[str]) -> Counter[str]:
    """The encounter cards that are in no place where this seat has seen them."""
    seen = Counter(card.face for card in _cards_in_view(view) if card.back == "cosmic")
    seen.update(view.decks["cosmic"].discards)
    seen.update(view.removed_cards)
    return +Counter({face: copies - seen[face] for face, copies in deck.items()}) or +deck


def _cards_in_view(view: View) -> Iterator[CardView]:
    for player in view.players:
        yield from player.hand
        yield from player.front
        for power in player.powers:
            yield from (card for pile in power.piles for card in pile.cards)
    for planet in view.planets:
        for pile in planet.piles:
            yield from pile.cards
    for side in SIDES if view.encounter and not view.encounter.outcome else ():
        yield from (played.card for played in present(view.encounter).side(side).cards)
