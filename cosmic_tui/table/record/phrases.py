"""A save carries the wording of its messages, so that keys and placeholders are free to change."""

from collections.abc import Iterable, Mapping, Sequence

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.input.placeholders import takes_the_same
from cosmic_tui.catalog.schema import LANGUAGES, Card, Language, Text
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import AS_WRITTEN, Message, Wording

Phrases = dict[str, Text]  # by key


class _Tracing(Wording):
    """Notes the phrases and cards that wording a message takes."""

    def __init__(self, catalog: Catalog, language: Language, people: Sequence[str] = ()) -> None:
        super().__init__(catalog, language)
        self.people = people
        self.keys: set[str] = set()
        self.cards: set[str] = set()

    def template(self, key: str) -> str:
        self.keys.add(key)
        return super().template(key)

    def card(self, card_id: str) -> str:
        self.cards.add(card_id)
        return super().card(card_id)

    def player(self, seat: int) -> str:
        return self.people[seat] if self.people else ""


def keys_of(catalog: Catalog, messages: Iterable[Message]) -> set[str]:
    tracing = _Tracing(catalog, "en")
    for said in messages:
        tracing.text(said)
    return tracing.keys


def phrase(catalog: Catalog, key: str) -> Text | None:
    try:
        return Text(*(Wording(catalog, language).template(key) for language in LANGUAGES))
    except KeyError:
        return None


class Rewording:
    """Leaves a message that `catalog` can word as it is, and writes any other out as it was."""

    def __init__(
        self,
        catalog: Catalog,
        phrases: Phrases,
        cards: Mapping[str, Card],
        colours: Sequence[str],
        names: Sequence[str],
    ) -> None:
        now = {key: phrase(catalog, key) for key in phrases}
        self._outdated = {
            key for key, new in now.items() if not (new and takes_the_same(phrases[key], new))
        }
        self._dropped = {card for card in cards if card not in catalog}
        self._then = Catalog([*catalog, *(cards[card] for card in self._dropped)], phrases)
        self._people = {
            language: [words.player(seat) for seat in range(len(colours))]
            for language in LANGUAGES
            for words in [Wording(catalog, language, colours, names)]
        }

    @property
    def needed(self) -> bool:
        return bool(self._outdated or self._dropped)

    def __call__(self, said: Message) -> Message:
        if not self.needed:
            return said
        english = _Tracing(self._then, "en", self._people["en"])
        text = english.text(said)
        if self._outdated.isdisjoint(english.keys) and self._dropped.isdisjoint(english.cards):
            return said
        japanese = _Tracing(self._then, "ja", self._people["ja"]).text(said)
        return Message(AS_WRITTEN, {"key": said.key, "en": plain(text), "ja": plain(japanese)})
