"""Turns the card files into a catalog."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
import tomli

from cosmic_tui.catalog.catalog import Catalog, flare_id
from cosmic_tui.catalog.schema import Card, Text


def built_in_folder() -> Path:
    """A wheel has the cards inside the package; a checkout has them beside it."""
    package = Path(__file__).parent.parent
    return package / "cards" if (package / "cards").is_dir() else package.parent / "cards"


@cache
def built_in() -> Catalog:
    cards = [
        msgspec.convert({"id": card_id, **entry}, Card)
        for path in sorted(built_in_folder().rglob("*.toml"))
        for card_id, entry in tomli.loads(path.read_text("utf-8")).items()
    ]
    return Catalog([*cards, *(flare for card in cards for flare in _flares(card))])


def _flares(alien: Card) -> Iterator[Card]:
    for wild, classic in ((alien.wild, False), (alien.classic_wild, True)):
        if wild:
            en, ja = (" (classic)", "（クラシック）") if classic else ("", "")
            yield Card(
                id=flare_id(alien.id, classic=classic),
                kind="flare",
                set=alien.set,
                name=Text(f"{alien.name.en} flare{en}", f"{alien.name.ja}のフレア{ja}"),
                wild=wild,
                super=alien.super,
                alien=alien.id,
                numbers=alien.numbers,
                rulings=alien.rulings,
            )
