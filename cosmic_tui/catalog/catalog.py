"""The loaded cards, by id."""

from collections.abc import Iterable, Iterator, Mapping

from cosmic_tui.catalog.schema import Card, Kind, Text


def flare_id(alien: str, *, classic: bool = False) -> str:
    return f"flare-{alien}-classic" if classic else f"flare-{alien}"


class Catalog:
    def __init__(
        self,
        cards: Iterable[Card],
        messages: Mapping[str, Text] | None = None,
        recounted: Iterable[str] = (),
    ) -> None:
        self.cards = {card.id: card for card in cards}
        self.messages = dict(messages or {})  # by key: those that a folder of card files rewords
        # The cards whose copies such a folder has set. They are in every game, whatever their box.
        self.recounted = frozenset(recounted)

    def __getitem__(self, card_id: str) -> Card:
        return self.cards[card_id]

    def __contains__(self, card_id: str) -> bool:
        return card_id in self.cards

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards.values())

    def of_kind(self, *kinds: Kind) -> list[Card]:
        return [card for card in self if card.kind in kinds]
