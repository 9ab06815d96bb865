"""Finds the rule terms that an entry uses."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cosmic_tui.catalog.catalog import Catalog, flare_id
from cosmic_tui.catalog.decks import contents
from cosmic_tui.catalog.parts import passages
from cosmic_tui.catalog.schema import LANGUAGES, Card

# Here a term is an everyday word, and so no link.
OTHER_SENSES = (
    "deal the", "deal a choice", "deal after a", "deal each", "deal theirs", "deal two",
    "deals you", "salvages", "victory goes",
)  # fmt: skip


def terms_in(catalog: Catalog, text: str) -> Iterator[tuple[int, int, str]]:
    """Where a rule's name or alias occurs: start, end and the id of the entry that is meant.

    Inside the name of a card, as in Crooked Deal, that is the card.
    """
    pattern, ids = _terms(catalog)
    # Lowering letter by letter keeps the offsets, and spares a slow case-blind pattern.
    lowered = "".join(letter.lower()[0] for letter in text)
    for found in pattern.finditer(lowered):
        start, end, meant = found.start(), found.end(), ids[found[1]]
        term = found[1].removesuffix("s")
        for name, card in _names_with(catalog, term):
            if (at := start - name.index(term)) >= 0 and lowered.startswith(name, at):
                start, end, meant = at, max(end, at + len(name)), card
                break
        if meant:
            yield start, end, meant


def linked(catalog: Catalog, card: Card) -> list[str]:
    """The ids that an entry links to, the same in both languages."""
    ids = [card.alien or flare_id(card.id), *card.not_with, *card.aliens]
    ids += [*contents(catalog, card), *card.see]
    for language in LANGUAGES:
        for _, text, _ in passages(card):
            ids += [rule for _, _, rule in terms_in(catalog, text[language])]
    return [one for one in dict.fromkeys(ids) if one != card.id and one in catalog]


@lru_cache(maxsize=4)
def _terms(catalog: Catalog) -> tuple[re.Pattern[str], dict[str, str]]:
    rules = catalog.of_kind("rule")
    ids = {alias.lower(): rule.id for rule in rules for alias in rule.aliases}
    for rule in rules:
        ids |= {rule.name.en.lower().removeprefix("the "): rule.id, rule.name.ja.lower(): rule.id}
    ids |= dict.fromkeys(OTHER_SENSES, "")
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![a-z])({names})(?:e?s)?(?![a-z])"), ids


@lru_cache(maxsize=1024)
def _names_with(catalog: Catalog, term: str) -> list[tuple[str, str]]:
    return [(name, card) for name, card in _names(catalog) if term in name and term != name]


@lru_cache(maxsize=4)
def _names(catalog: Catalog) -> list[tuple[str, str]]:
    cards = [card for card in catalog if card.kind not in ("rule", "flare", "line-up")]
    return [(name.lower(), card.id) for card in cards for name in (card.name.en, card.name.ja)]
