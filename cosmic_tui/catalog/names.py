"""Finds the card or word that a person meant."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from cosmic_tui.catalog.catalog import Catalog, flare_id
from cosmic_tui.catalog.errors import BadInput, quoted
from cosmic_tui.catalog.refusals import refusal, with_advice, worded
from cosmic_tui.catalog.schema import Card, Kind
from cosmic_tui.catalog.text.wording import messages_in

Word = TypeVar("Word", bound=str)

_ACCENTS_AND_APOSTROPHES = dict.fromkeys([*range(0x300, 0x370), ord("'"), ord("’")])
_KATAKANA = {hiragana: hiragana + 0x60 for hiragana in range(ord("ぁ"), ord("ゖ") + 1)}
_SMALL_VOWELS = str.maketrans("ァィゥェォぁぃぅぇぉ", "アイウエオアイウエオ")
_LETTERS = {**_ACCENTS_AND_APOSTROPHES, **_KATAKANA, **_SMALL_VOWELS}
_SPELLINGS = {
    "defence": "defense", "offence": "offense", "color": "colour",
    "ヴア": "バ", "ヴイ": "ビ", "ヴエ": "ベ", "ヴオ": "ボ",
}  # fmt: skip
_FLARE_WORDS = ("flare", "wild", "super", "フレア", "ノフレア")
_MINUS = re.compile(r"[-−](?<![a-z0-9].)(?=\d)")
_LEADING_ZEROS = re.compile(r"0(?<!\d0)0*(?=\d)")
_PUNCTUATION = re.compile(r"[\W_]+")
_ASCII_PUNCTUATION = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
NEAR = 65  # percent alike, for "did you mean"
MOST_LISTED = 16
LONGEST_NAME = 100


def fold(text: str) -> str:
    """Words without differences of case, accent, width, kana, punctuation or spelling."""
    if text.isascii():  # Several times quicker, and search folds every card.
        text = text.lower().replace("'", "")
    else:
        text = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS)
        text = unicodedata.normalize("NFC", text)
    text = _LEADING_ZEROS.sub("", _MINUS.sub(" minus ", text))
    for spelling, ours in _SPELLINGS.items():
        text = text.replace(spelling, ours)
    if text.isascii():
        return " ".join(text.encode().translate(_ASCII_PUNCTUATION).decode().split())
    return _PUNCTUATION.sub(" ", text).strip()


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """What two ways to write one name have in common."""
    return fold(text).removeprefix("the ").replace(" ", "")


def own_names(card: Card) -> list[str]:
    names = [card.id, card.name.en, card.name.ja, *card.aliases]
    if card.kind == "alien":
        names.append(card.name.ja.removesuffix("族"))
    elif card.kind == "reinforcement":
        names.append(f"+{card.value or 'X'}")
    return names


def name_keys(catalog: Catalog, card: Card) -> set[str]:
    """The key of every name that the card answers to."""
    keys = {name_key(name) for name in own_names(card)}
    if card.alien and card.id == flare_id(card.alien):
        for alien in name_keys(catalog, catalog[card.alien]):
            keys |= {key for word in _FLARE_WORDS for key in (alien + word, word + alien)}
    return keys - {""}


def find_card(catalog: Catalog, text: str, *kinds: Kind) -> Card:
    """The entry that `text` names, among those of `kinds` (or all)."""
    if text in catalog and (not kinds or catalog[text].kind in kinds):
        return catalog[text]
    index = by_name(catalog)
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


@lru_cache(maxsize=4)
def by_name(catalog: Catalog) -> dict[str, list[Card]]:
    index: dict[str, list[Card]] = {}
    for card in catalog:
        for key in sorted(name_keys(catalog, card)):
            index.setdefault(key, []).append(card)
    return index


def _unknown(text: str, by_key: Mapping[str, str], what: str, otherwise: str) -> BadInput:
    # Only a mistake pays for these imports.
    from rapidfuzz import fuzz, process
    from rapidfuzz.distance import OSA

    key, keys = name_key(text[:LONGEST_NAME]), list(by_key)
    one_slip = len(key) > 2 and process.extractOne(key, keys, scorer=OSA.distance, score_cutoff=1)
    near = one_slip or process.extractOne(key, keys, scorer=fuzz.ratio, score_cutoff=NEAR)
    advice = worded("input.did-you-mean", name=quoted(by_key[near[0]])) if near else otherwise
    if (name := f"what-{what.replace(' ', '-')}") in messages_in("input"):
        what = worded(f"input.{name}")  # Otherwise it is a key of a file, which stays as written.
    return BadInput(with_advice(worded("input.unknown", what=what, text=quoted(text)), advice))
