"""Reads a person's folder of card files into an overlay, and applies one."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.input.changes import changed_card, changed_message
from cosmic_tui.catalog.input.checks import check_card, check_decks
from cosmic_tui.catalog.input.decoding import MEGABYTE
from cosmic_tui.catalog.input.files import blame, read_toml
from cosmic_tui.catalog.input.outdated import is_left_out
from cosmic_tui.catalog.input.shapes import Mistake, at, fit, fit_part
from cosmic_tui.catalog.names import find_card, find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.schema import Card, Part, Text
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import messages_in, namespaces

MOST_FILES = 2_000
MOST_MEGABYTES = 5
MESSAGE_FOLDER = "messages"


class Changes(Struct):
    """An overlay's shape. Each value holds some of the keys of a Card or of a Text."""

    cards: dict[str, Any] = field(default_factory=dict)
    messages: dict[str, Any] = field(default_factory=dict)


def read_folder(folder: Path, catalog: Catalog) -> dict[str, Any]:
    changes = Changes()
    sources: dict[tuple[str, ...], Path] = {}
    for path in _files(folder):
        is_messages = path.parent != folder and path.parent.name.lower() == MESSAGE_FOLDER
        for written, entry in read_toml(path, dict[str, Any]).items():
            with blame(path, written):
                if is_messages:
                    key, change = _read_message(path.stem, written, entry)
                else:
                    key, change = _read_card(catalog, written, entry)
                table = changes.messages if is_messages else changes.cards
                if change:
                    _merge(table.setdefault(key, {}), change, (key,), path, sources)
    overlay: dict[str, Any] = msgspec.to_builtins(changes)
    with blame(folder):
        _apply(changes, catalog)
    return overlay


def apply_overlay(overlay: object, catalog: Catalog) -> tuple[list[Card], dict[str, Text]]:
    try:
        return _apply(fit(overlay, Changes), catalog)
    except Mistake as mistake:
        place = plain(".".join(mistake.keys), 100)
        raise refusal("input.saved-cards", place=place, cause=str(mistake)) from mistake


def _apply(changes: Changes, catalog: Catalog) -> tuple[list[Card], dict[str, Text]]:
    cards = dict(catalog.cards)
    for card_id, change in changes.cards.items():
        with at(card_id):
            card = find_card(catalog, card_id)
            fields = fit_part(change, Card)
            said = card.messages | _reworded(card.messages, fields.pop("messages", {}))
            cards[card.id] = msgspec.structs.replace(_checked(catalog, card, fields), messages=said)
    if any(_counts(card) != _counts(catalog[card.id]) for card in cards.values()):
        with at("copies"):
            check_decks(Catalog(cards.values()))
    originals = {
        f"{namespace}.{name}": text
        for namespace in namespaces() & {key.partition(".")[0] for key in changes.messages}
        for name, text in messages_in(namespace).items()
    }
    return list(cards.values()), _reworded(originals, changes.messages)


def _reworded(originals: dict[str, Text], changes: dict[str, Any]) -> dict[str, Text]:
    """A save outlives messages. One that has gone, or takes other values now, is left as it is.

    A folder's messages were checked as it was read, so no mistake of a person's ends here.
    """
    reworded = {}
    for key in changes.keys() & originals.keys():
        with suppress(BadInput):
            reworded[key] = changed_message(originals[key], changes[key])
    return reworded


def _counts(card: Card) -> tuple[int, int]:
    return card.copies, card.reward_copies


def _checked(catalog: Catalog, card: Card, change: object) -> Card:
    if card.alien:
        raise refusal("input.flare-in-alien", alien=card.alien)
    changed = changed_card(card, change)
    check_card(changed, catalog)
    return changed


def _read_card(catalog: Catalog, written: str, entry: object) -> tuple[str, dict[str, Any]]:
    card = find_card(catalog, written)
    change = fit_part(entry, Card)
    for name, one in list(change.get("messages", {}).items()):
        if is_left_out(card.id, name, one, card.messages):
            del change["messages"][name]
    for key in change.keys() & {"see", "not_with"}:
        with at(key):
            change[key] = [find_card(catalog, name).id for name in change[key]]
    changed = _checked(catalog, card, change)
    if said := change.get("messages"):
        change["messages"] = {
            find_word(name, card.messages, "message"): said[name] for name in said
        }
    # Keeping only what differs lets a save open after the built-in card is corrected.
    return card.id, {
        key: {"text": value["text"]} if isinstance(getattr(card, key), Part) else value
        for key, value in change.items()
        if getattr(changed, key) != getattr(card, key)
    }


def _read_message(stem: str, written: str, entry: object) -> tuple[str, dict[str, Any]]:
    namespace = find_word(stem, sorted(namespaces()), "message file")
    if is_left_out(namespace, written, entry, messages_in(namespace)):
        return namespace, {}
    name = find_word(written, messages_in(namespace), "message")
    changed_message(messages_in(namespace)[name], entry)
    return f"{namespace}.{name}", fit_part(entry, Text)


def _merge(
    table: dict[str, Any],
    change: dict[str, Any],
    keys: tuple[str, ...],
    path: Path,
    sources: dict[tuple[str, ...], Path],
) -> None:
    """Two files may change one entry, such as one for each language, but not the same key."""
    for key, value in change.items():
        with at(key):
            if isinstance(value, dict):
                _merge(table.setdefault(key, {}), value, (*keys, key), path, sources)
            elif table.setdefault(key, value) != value:
                raise refusal("input.already-set", file=plain(str(sources[*keys, key])))
            sources[*keys, key] = path


def _files(folder: Path) -> list[Path]:
    name = plain(str(folder))
    if not os.path.isdir(folder):  # noqa: PTH112  (Path.is_dir raises for a name that is too long)
        raise refusal("input.not-a-folder", file=name)
    files = []
    for count, path in enumerate(_walk(folder), 1):
        if count > MOST_FILES:
            raise refusal("input.too-many-files", file=name, n=MOST_FILES)
        if path.suffix.lower() == ".toml" and not path.is_dir():
            if not path.is_file():
                raise refusal("input.not-a-file", file=plain(str(path)))
            files.append(path)
    if not files:
        raise refusal("input.no-files", file=name)
    if sum(path.stat().st_size for path in files) > MOST_MEGABYTES * MEGABYTE:
        raise refusal("input.too-large", file=name, megabytes=MOST_MEGABYTES)
    return sorted(files)


def _walk(folder: Path) -> Iterator[Path]:
    """Leaves out hidden files, such as an editor's locks and the `._` twins that macOS makes."""

    def refuse(error: OSError) -> None:
        raise refusal(
            "input.unreadable", file=plain(str(error.filename)), cause=str(error.strerror)
        )

    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in folders + files if not name.startswith("."))
