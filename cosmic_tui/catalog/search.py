"""Searches names and text in both languages at once, forgiving typos."""

import re
from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import NamedTuple, get_args

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.names import fold, name_key, name_keys, own_names
from cosmic_tui.catalog.parts import passages, timing_bars
from cosmic_tui.catalog.schema import Card, Kind, Language, Text

KINDS: tuple[Kind, ...] = get_args(Kind)
LONGEST_QUERY = 100
NEAR_JAPANESE = 75  # percent alike: one slip in four characters

# From the best match to the worst.
ID, NAME, START_OF_NAME, WORDS_OF_NAME, MISSPELT_NAME, IN_NAME, SUMMARY, PHRASE, TEXT = range(9)
_folded = lru_cache(maxsize=4096)(fold)  # Names, and a flare's rulings, come up again and again.
_LATIN = re.compile("[A-Za-z]")
_DIGITS = re.compile(r"\d+")


class Filters(NamedTuple):
    """An empty value lets everything through."""

    kind: str = ""
    set: str = ""
    alert: str = ""
    phase: str = ""
    role: str = ""
    among: Collection[str] = ()

    def allow(self, card: Card, catalog: Catalog) -> bool:
        bars = timing_bars(card)
        if self.role:
            bars = [bar for bar in bars if bar.role == self.role]
        phases = [phase for bar in bars for phase in bar.phases] or card.phases
        return (
            self.kind in ("", card.kind)
            and self.set in ("", card.set)
            and self.alert in ("", catalog[card.alien or card.id].alert)
            and (not self.role or bool(bars))
            and (not self.phase or self.phase in phases)
            and (not self.among or card.id in self.among)
        )


class _Haystack:
    """Latin words match from their start; Japanese matches anywhere.

    Each half is folded when a query first needs it, so that a single search starts quickly.
    """

    def __init__(self, texts: list[str]) -> None:
        self.texts = texts

    @cached_property
    def spaced(self) -> str:
        latin = [text for text in self.texts if text.isascii() or _LATIN.search(text)]
        return f" {' '.join(map(_folded, latin))} "

    @cached_property
    def joined(self) -> str:
        return "".join(_folded(text) for text in self.texts if not text.isascii()).replace(" ", "")

    def count(self, phrase: str) -> int:
        if phrase.isascii():
            return self.spaced.count(f" {phrase}")
        return self.joined.count(phrase.replace(" ", ""))

    def holds(self, word: str) -> bool:
        if word.isdigit():
            return re.search(rf"(?<!\d){word}(?!\d)", self.spaced) is not None
        return f" {word}" in self.spaced if word.isascii() else word in self.joined


class _Entry:
    def __init__(self, catalog: Catalog, card: Card) -> None:
        self.card = card
        names = own_names(card)
        self.id = name_key(card.id)
        self.whole_names = name_keys(catalog, card)
        self.keys = [name_key(name) for name in names]
        self.names = _Haystack(names)
        summary = _both([card.summary] if card.summary else [])
        self.summary = _Haystack([card.name.en, card.name.ja, *summary])
        # An alien shows its flare's text, but a search for that text finds the flare.
        own = [
            text for _, text, part in passages(card) if not card.power or part in (None, card.power)
        ]
        self.text = _Haystack([*names, *summary, *_both([*own, *card.rulings])])

    def rank(self, key: str, words: list[list[str]]) -> tuple[int, int] | None:
        """`words` holds, for each word typed, the words that it may stand for."""

        def within(haystack: _Haystack) -> bool:
            return all(any(map(haystack.holds, meanings)) for meanings in words)

        if key in self.whole_names:
            return (ID if key == self.id else NAME), 0
        if not key[-1].isdigit() and any(name.startswith(key) for name in self.keys):
            return START_OF_NAME, 0
        if all(self.names.holds(meanings[0]) for meanings in words):
            return WORDS_OF_NAME, 0
        if slips := self._slips(key):
            return MISSPELT_NAME, slips
        if within(self.names) or (len(key) > 3 and any(key in name for name in self.keys)):
            return IN_NAME, 0
        if within(self.summary):
            return SUMMARY, 0
        if within(self.text):
            mentions = self.text.count(" ".join(meanings[-1] for meanings in words))
            return (PHRASE if mentions else TEXT), -mentions
        return None

    def _slips(self, key: str) -> int:
        near = process.extractOne(
            key, self.keys, scorer=OSA.distance, score_cutoff=allowed_slips(key)
        )
        # Attack 06 is no misspelling of Attack 08.
        return int(near[1]) if near and _DIGITS.findall(near[0]) == _DIGITS.findall(key) else 0


class Index:
    def __init__(self, catalog: Catalog, language: Language = "en") -> None:
        self.catalog = catalog
        self.cards = sorted(catalog, key=lambda card: _shelf(card, language))

    @cached_property
    def _entries(self) -> list[_Entry]:
        return [_Entry(self.catalog, card) for card in self.cards]

    @cached_property
    def _vocabulary(self) -> list[str]:
        words = {word for entry in self._entries for word in entry.text.spaced.split()}
        return sorted(word for word in words if word.isascii())

    def search(self, query: str, filters: Filters | None = None) -> list[Card]:
        """Best match first. Without a query: everything, by kind."""
        query = query[:LONGEST_QUERY]
        cards = self._matches(query) if query.strip() else self.cards
        return [card for card in cards if not filters or filters.allow(card, self.catalog)]

    def _matches(self, query: str) -> list[Card]:
        if not (key := name_key(query)):
            return []
        words = [self._meanings(word) for word in fold(query).split()]
        ranked = [(rank, one.card) for one in self._entries if (rank := one.rank(key, words))]
        if any(tier in (ID, NAME) for (tier, _), _ in ranked):  # Then it was not misspelt.
            ranked = [(rank, card) for rank, card in ranked if rank[0] != MISSPELT_NAME]
        return [card for _, card in sorted(ranked, key=lambda found: found[0])]

    def _meanings(self, word: str) -> list[str]:
        """The word, and if no entry has it, the words that are a slip away."""
        if not allowed_slips(word) or any(entry.text.holds(word) for entry in self._entries):
            return [word]
        if word.isascii():
            near = process.extract(
                word, self._vocabulary, scorer=OSA.distance, score_cutoff=allowed_slips(word)
            )
            return [word, *(found for found, slips, _ in near if slips == near[0][1])]
        runs = {word: None}
        for entry in self._entries:
            text = entry.text.joined
            found = fuzz.partial_ratio_alignment(word, text, score_cutoff=NEAR_JAPANESE)
            if found:
                runs[text[found.dest_start : found.dest_end]] = None
        return list(runs)


index_of = lru_cache(maxsize=4)(Index)


def allowed_slips(word: str) -> int:
    """How many slips a word of this length may hold."""
    if word.isdigit() or len(word) < 4:
        return 0
    return 1 if len(word) < 7 else 2


def _both(texts: list[Text]) -> list[str]:
    return [words for text in texts for words in (text.en, text.ja)]


def _shelf(card: Card, language: Language) -> tuple[int, str, int]:
    """Rules and destiny cards keep the order of their files."""
    if card.kind in ("alien", "flare", "hazard", "artifact", "tech", "station"):
        return KINDS.index(card.kind), card.name[language].lower().removeprefix("the "), 0
    return KINDS.index(card.kind), "", card.value
