"""Several entries named at once: whether they may meet, and the rulings that they share."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.names import by_name, fold, name_key, own_names
from cosmic_tui.catalog.schema import BOLD, LANGUAGES, Card, Language, Text, Together
from cosmic_tui.catalog.search import LONGEST_QUERY, Filters, Index, allowed_slips
from cosmic_tui.catalog.text.wording import Message, Wording, message, messages_in

MOST_NAMED = 8
LONGEST_KEY = 40
_JOINING = frozenset(
    map(name_key, ["and", "v", "vs", "versus", "with", "against", "the", "と", "対"])
)


def look_up(index: Index, query: str, filters: Filters) -> tuple[list[Card], Together | None]:
    """A search. If the query is a row of names, those entries lead, and also come as one."""
    catalog, query = index.catalog, query[:LONGEST_QUERY]
    matches = index.search(query)
    found = [card for card in matches if filters.allow(card, catalog)]
    named = _together(catalog, query, matches)
    if named is None or not all(filters.allow(card, catalog) for card in named.members):
        return found, None
    leading = sorted(named.members, key=lambda card: card not in found[:1])
    return [*leading, *(card for card in found if card not in leading)], named


def _together(catalog: Catalog, query: str, found: Sequence[Card]) -> Together | None:
    words = fold(query).split()
    if len(words) < 2 and query.isascii():
        return None
    names = own_names(found[0]) if found else []
    if any(Counter(words) <= Counter(fold(name).split()) for name in names):
        return None
    cards = _named(catalog, query, leniently=not found)
    if not 2 <= len(cards) <= MOST_NAMED:
        return None
    rulings = shared_rulings(catalog, cards)
    notes = list(clashes(cards))
    if not notes and sum(card.kind == "alien" for card in cards) > 1:
        notes.append(message("reference.may-meet"))
    if not rulings:
        notes.append(message("reference.no-shared-ruling"))
    wordings = [Wording(catalog, language) for language in LANGUAGES]
    return Together(
        id="+".join(card.id for card in cards),
        kind="rule",
        set=cards[0].set,
        name=Text(*(" / ".join(say.card(card.id) for card in cards) for say in wordings)),
        text=Text(*("\n".join(map(say.text, notes)) for say in wordings)) if notes else None,
        rulings=tuple(rulings),
        members=tuple(cards),
    )


def clashes(cards: Sequence[Card]) -> Iterator[Message]:
    for one, other in combinations(cards, 2):
        if one.id in other.not_with or other.id in one.not_with:
            yield message("reference.may-not-meet", one=one.id, other=other.id)


def shared_rulings(catalog: Catalog, cards: Sequence[Card]) -> list[Text]:
    """Those of any entry that concern two of the cards. A flare counts as its alien."""
    wanted = {card.alien or card.id for card in cards}
    names = [catalog[one].name.en.lower().removeprefix("the ") for one in wanted]
    return [
        Text(*(f"{BOLD}{card.name[each]}{BOLD}{_colon(each)}{ruling[each]}" for each in LANGUAGES))
        for card in catalog
        if not card.alien
        for ruling in card.rulings
        if any(name in ruling.en.lower() for name in names)
        and len(wanted & {card.id, *_mentioned(catalog, ruling.en)}) > 1
    ]


def _colon(language: Language) -> str:
    return messages_in("term")["colon"][language]


def _mentioned(catalog: Catalog, text: str) -> Iterator[str]:
    pattern, ids = _mentions(catalog)
    return (ids[found[1]] for found in pattern.finditer(text))


@lru_cache(maxsize=4)
def _mentions(catalog: Catalog) -> tuple[re.Pattern[str], dict[str, str]]:
    """The Mirror is an alien only with its capital, and not in Mirror Universe."""
    ids = {card.name.en.lower(): card.id for card in catalog.of_kind("rule", "negotiate", "morph")}
    ids |= {card.name.en.removeprefix("The "): card.id for card in catalog if not card.alien}
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.compile(rf"\b({names})s?(?!\w)"), ids


def _named(catalog: Catalog, query: str, *, leniently: bool) -> list[Card]:
    """The query cut into the fewest names. Slips and the names of rules count only `leniently`.

    Otherwise "zombie warp" would stop being a search of the text.
    """
    # Japanese has no spaces, so a name may end after any of its letters.
    pieces = re.findall(r"[a-z0-9]+|\S", fold(query))
    index = by_name(catalog)

    def card_named(key: str) -> tuple[int, Card] | None:
        if key.isdigit() and f"+{key}" not in query:
            return None
        slips = 0
        if key not in index and leniently and key.isascii() and key.isalpha():
            near = process.extractOne(
                key, list(index), scorer=OSA.distance, score_cutoff=allowed_slips(key)
            )
            key, slips = (near[0], int(near[1])) if near else (key, 0)
        cards = sorted(index.get(key, []), key=lambda card: card.kind == "rule")
        return (slips, cards[0]) if cards and (leniently or cards[0].kind != "rule") else None

    @cache
    def rest_from(start: int) -> tuple[int, list[Card]] | None:
        if start == len(pieces):
            return 0, []
        readings = []
        for end, key in enumerate(accumulate(pieces[start:]), start + 1):
            if len(key) > LONGEST_KEY:
                break
            if (rest := rest_from(end)) is None:
                continue
            if key in _JOINING:
                readings.append(rest)
            elif first := card_named(key):
                readings.append((first[0] + rest[0], [first[1], *rest[1]]))
        return min(readings, key=lambda each: (each[0], len(each[1])), default=None)

    _, cards = rest_from(0) or (0, [])
    return list({card.id: card for card in cards}.values())
