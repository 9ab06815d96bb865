"""Finds the card or word that a person meant."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar
from weakref import WeakKeyDictionary

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import BadInput, quoted
from cosmic_tui.catalog.refusals import refusal, with_advice, worded
from cosmic_tui.catalog.schema import Card, Kind

Word = TypeVar("Word", bound=str)

_ACCENTS_AND_APOSTROPHES = dict.fromkeys([*range(0x300, 0x370), ord("'"), ord("’")])
_KATAKANA = {hiragana: hiragana + 0x60 for hiragana in range(ord("ぁ"), ord("ゖ") + 1)}
_SMALL_VOWELS = str.maketrans("ァィゥェォぁぃぅぇぉ", "アイウエオアイウエオ")
_LETTERS = {**_ACCENTS_AND_APOSTROPHES, **_KATAKANA, **_SMALL_VOWELS}
_SPELLINGS = {"defence": "defense", "offence": "offense", "color": "colour"}
_MINUS = re.compile(r"(?<![a-z0-9])[-−](?=\d)")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_PUNCTUATION = re.compile(r"[\W_]+")
NEAR = 65  # percent alike, for "did you mean"
MOST_LISTED = 16

_indexes: WeakKeyDictionary[Catalog, dict[str, list[Card]]] = WeakKeyDictionary()


def fold(text: str) -> str:
    """Words without differences of case, accent, width, kana, punctuation or spelling."""
    text = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS)
    text = _MINUS.sub(" minus ", unicodedata.normalize("NFC", text))
    for spelling, ours in _SPELLINGS.items():
        text = text.replace(spelling, ours)
    return _PUNCTUATION.sub(" ", _LEADING_ZEROS.sub("", text)).strip()


def name_key(text: str) -> str:
    """What two ways to write one name have in common."""
    return fold(text).removeprefix("the ").replace(" ", "")


def spellings(catalog: Catalog, card: Card) -> Iterator[str]:
    """Every name that the card answers to."""
    yield from (card.id, card.name.en, card.name.ja, *card.aliases)
    if card.kind == "alien":
        yield card.name.ja.removesuffix("族")
    elif card.kind == "reinforcement":
        yield f"+{card.value}"
    elif card.alien and not card.id.endswith("-classic"):
        for alien in spellings(catalog, catalog[card.alien]):
            yield from (f"{alien} flare", f"flare {alien}", f"{alien}フレア", f"{alien}のフレア")


def find_card(catalog: Catalog, text: str, *kinds: Kind) -> Card:
    """The entry that `text` names, among those of `kinds` (or all)."""
    if text in catalog and (not kinds or catalog[text].kind in kinds):
        return catalog[text]
    index = _index(catalog)
    named = index.get(name_key(text), [])
    fitting = [card for card in named if not kinds or card.kind in kinds]
    fitting = (
        [card for card in fitting if name_key(card.id) == name_key(text)]
        or [card for card in fitting if card.kind != "rule"]
        or fitting
    )
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise refusal("input.ambiguous", text=quoted(text), ids=[card.id for card in fitting])
    what = kinds[0] if len(kinds) == 1 else "card"
    if named:
        raise refusal("input.wrong-kind", text=quoted(text), kind=named[0].kind, kinds=kinds)
    ids = {
        key: card.id
        for key, cards in index.items()
        for card in cards
        if not kinds or card.kind in kinds
    }
    raise _unknown(text, ids, what, worded("input.see-kind", kind=kinds[0]) if kinds else "")


def find_word(text: str, choices: Iterable[Word], what: str) -> Word:
    """The one of `choices` that `text` means. `what` names them in an error: "colour"."""
    words = list(choices)
    if text in words:
        return words[words.index(text)]
    by_key = {name_key(word): word for word in words}
    if (key := name_key(text)) in by_key:
        return by_key[key]
    listed = worded("input.choose-from", choices=words) if 0 < len(words) <= MOST_LISTED else ""
    raise _unknown(text, by_key, what, listed)


def _index(catalog: Catalog) -> dict[str, list[Card]]:
    if catalog not in _indexes:
        index: dict[str, list[Card]] = {}
        for card in catalog:
            for key in {name_key(name) for name in spellings(catalog, card)} - {""}:
                index.setdefault(key, []).append(card)
        _indexes[catalog] = dict(sorted(index.items()))
    return _indexes[catalog]


def _unknown(text: str, by_key: Mapping[str, str], what: str, otherwise: str) -> BadInput:
    from rapidfuzz import fuzz, process  # Only a mistake pays for this import.

    near = process.extractOne(name_key(text), list(by_key), scorer=fuzz.ratio, score_cutoff=NEAR)
    advice = worded("input.did-you-mean", name=quoted(by_key[near[0]])) if near else otherwise
    return BadInput(with_advice(worded("input.unknown", what=what, text=quoted(text)), advice))
