"""Turns the card files into a catalog, and lays a person's folder over it."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import tomli

from cosmic_tui.catalog.boxes import BOXES
from cosmic_tui.catalog.catalog import Catalog, flare_id
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.parsed import cached
from cosmic_tui.catalog.schema import Card, Text

# {"cards": {id: changes}, "messages": {key: changes}}: plain data, so that a save can hold it.
Overlay = dict[str, Any]


def built_in_folder() -> Path:
    """A wheel has the cards inside the package; a checkout has them beside it."""
    package = Path(__file__).parent.parent
    return package / "cards" if (package / "cards").is_dir() else package.parent / "cards"


@cache
def built_in() -> Catalog:
    return Catalog(_with_flares(cached(built_in_folder(), read_entries)))


def read_entries(folder: Path) -> list[Card]:
    """Whole entries in their exact spelling, which is quick to read."""
    cards: dict[str, Card] = {}
    for path in sorted(folder.rglob("*.toml")):
        try:
            for card_id, entry in tomli.loads(path.read_text("utf-8")).items():
                if card_id in cards:
                    raise BadInput(f"{path}: {card_id} is given twice")
                cards[card_id] = msgspec.convert({"id": card_id, **entry}, Card)
                if cards[card_id].set not in BOXES:
                    raise BadInput(f"{path}: {card_id} is in no box of boxes.toml")
        except (tomli.TOMLDecodeError, msgspec.ValidationError) as error:
            raise BadInput(f"{path}: {error}") from error
    return list(cards.values())


def read_overlay(folder: Path) -> Overlay:
    """A folder's changes to the built-in cards and messages. A mistake raises BadInput."""
    from cosmic_tui.catalog.input.folders import read_folder

    return read_folder(folder, built_in())


def load(overlay: Overlay | None = None) -> Catalog:
    """The built-in catalog with an overlay, which may come from a save and is checked again."""
    if not overlay:
        return built_in()
    from cosmic_tui.catalog.input.folders import apply_overlay

    cards, messages = apply_overlay(overlay, built_in())
    recounted = [card.id for card in cards if card.copies != built_in()[card.id].copies]
    unflared = [card for card in cards if card.kind != "flare"]
    return Catalog(_with_flares(unflared), messages, recounted)


def _with_flares(cards: list[Card]) -> Iterable[Card]:
    return [*cards, *(flare for card in cards for flare in _flares(card))]


def _flares(alien: Card) -> Iterator[Card]:
    for classic in (False, True):
        if alien.has_classic_flare if classic else alien.wild:
            en, ja = (" (classic)", "（クラシック）") if classic else ("", "")
            yield Card(
                id=flare_id(alien.id, classic=classic),
                kind="flare",
                set=alien.set,
                name=Text(f"{alien.name.en} flare{en}", f"{alien.name.ja}のフレア{ja}"),
                wild=(classic and alien.classic_wild) or alien.wild,
                super=(classic and alien.classic_super) or alien.super,
                alien=alien.id,
                numbers=alien.numbers,
                rulings=alien.rulings,
                see=alien.see,
            )
