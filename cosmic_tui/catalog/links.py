"""Finds the rule terms that an entry uses."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cosmic_tui.catalog.catalog import Catalog, flare_id
from cosmic_tui.catalog.parts import passages
from cosmic_tui.catalog.schema import LANGUAGES, Card


def terms_in(catalog: Catalog, text: str) -> Iterator[tuple[int, int, str]]:
    """Where a rule's name or alias occurs: start, end and the rule's id."""
    pattern, ids = _terms(catalog)
    # Lowering letter by letter keeps the offsets, and spares a slow case-blind pattern.
    lowered = "".join(letter.lower()[0] for letter in text)
    for found in pattern.finditer(lowered):
        yield found.start(), found.end(), ids[found[1]]


def linked(catalog: Catalog, card: Card) -> list[str]:
    """The ids that an entry links to, the same in both languages."""
    ids = [card.alien or flare_id(card.id), *card.not_with, *card.aliens, *card.see]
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
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![a-z])({names})(?:e?s)?(?![a-z])"), ids
