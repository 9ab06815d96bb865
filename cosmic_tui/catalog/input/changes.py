"""Applies a person's changes to one entry or one message. Words and counts change; rules don't."""

from typing import Any

import msgspec
from rich.cells import cell_len

from cosmic_tui.catalog.input.placeholders import check_placeholders
from cosmic_tui.catalog.input.shapes import at, fit_part
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.schema import HAND_CARDS, LANGUAGES, Card, Part, Text
from cosmic_tui.catalog.text.plain import plain, plain_lines

MOST_COPIES = 99
MOST_NAME_CELLS = 60
MOST_CHARACTERS = 20_000
MOST_ITEMS = 100
UNCOUNTED_KINDS = ("alien", "flare", "station", "token", "rule", "line-up")
REWARD_KINDS = frozenset(HAND_CARDS) - {"flare"}


def changed_card(card: Card, changes: object) -> Card:
    """A key that repeats the built-in value is no change, so that a whole file can be copied."""
    fields = {}
    for key, value in fit_part(changes, Card).items():
        with at(key):
            if isinstance(value, list) and len(value) > MOST_ITEMS:
                raise refusal("input.too-many-items", n=MOST_ITEMS)
            fields[key] = _field(card, key, value)
    return msgspec.structs.replace(card, **fields)


def changed_message(original: Text, changes: object) -> Text:
    text = _text(original, fit_part(changes, Text))
    check_placeholders(text, original)
    return text


def _field(card: Card, key: str, value: Any) -> object:
    old = getattr(card, key)
    match key:
        case "name" | "summary":
            return _text(old, {language: _line(words, key) for language, words in value.items()})
        case "text" | "setup":
            return _text(old, value)
        case "rulings":
            new = [_text(old[n] if n < len(old) else None, one) for n, one in enumerate(value)]
            return (*new, *old[len(new) :])
        case "aliases" | "see":
            return tuple(dict.fromkeys([*old, *(_line(word, "name") for word in value)]))
        case "messages":
            return old | dict(_message(old, name, one) for name, one in value.items())
        case "copies" | "reward_copies" if value != old:
            return _copies(card, key, value)
    if isinstance(old, Part):
        return _part(old, value)
    return _unchanged(old, value)


def _part(part: Part, changes: dict[str, Any]) -> Part:
    for key in sorted(changes.keys() - {"text"}):
        with at(key):
            _unchanged(getattr(part, key), changes[key])
    with at("text"):
        return msgspec.structs.replace(part, text=_text(part.text, changes.get("text", {})))


def _message(messages: dict[str, Text], name: str, changes: object) -> tuple[str, Text]:
    with at(name):
        name = find_word(name, messages, "message")
        return name, changed_message(messages[name], changes)


def _copies(card: Card, key: str, copies: int) -> int:
    if card.kind in UNCOUNTED_KINDS:
        raise refusal("input.uncounted", kind=card.kind)
    if key == "reward_copies" and card.kind not in REWARD_KINDS:
        raise refusal("input.not-a-reward", kind=card.kind)
    if key == "copies" and card.reward_copies and not card.copies:
        raise refusal("input.only-a-reward")
    if not 0 <= copies <= MOST_COPIES:
        raise refusal("input.copies", most=MOST_COPIES, n=copies)
    return copies


def _unchanged(old: object, value: object) -> object:
    if (tuple(value) if isinstance(value, list) else value) != old:
        raise refusal("input.fixed")
    return old


def _line(words: str, key: str) -> str:
    line = plain(words[:MOST_CHARACTERS])
    most = MOST_NAME_CELLS if key == "name" else MOST_NAME_CELLS * 2
    if not 0 < cell_len(line) <= most:
        raise refusal("input.columns", most=most, n=cell_len(line))
    return line


def _text(old: Text | None, changes: dict[str, str]) -> Text:
    """A language that is left out keeps its words, or borrows the other's if it had none."""
    if any(len(words) > MOST_CHARACTERS for words in changes.values()):
        raise refusal("input.too-long", n=MOST_CHARACTERS)
    given = {language: plain_lines(words) for language, words in changes.items()}
    if not all(given.values()):
        raise refusal("input.empty-text")
    other = next(iter(given.values()), "")
    return Text(*(given.get(language, old[language] if old else other) for language in LANGUAGES))
