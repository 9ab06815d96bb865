"""What must hold of an entry, and of the decks, beyond the shape of the files."""

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.input.placeholders import check_placeholders
from cosmic_tui.catalog.input.shapes import at
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card, Kind

NEEDED: dict[Kind, tuple[str, ...]] = {
    "alien": ("alert", "summary", "power", "wild", "super"),
    "flare": ("wild", "super", "alien"),
    "artifact": ("text", "role", "phases"),
    "destiny": ("text", "names"),
    "hazard": ("text",),
    "tech": ("text",),
    "station": ("text", "role", "phases"),
    "rule": ("text",),
    "line-up": ("summary", "aliens"),
}
COSMIC_KINDS = ENCOUNTER_KINDS | {"reinforcement", "artifact"}

# Eight players are dealt eight cards each, and each new hand must soon hold an encounter card.
FEWEST_COSMIC_CARDS = 64
FEWEST_ENCOUNTER_CARDS = 32
FEWEST_ATTACKS = 16
FEWEST_TECHS = 16
FEWEST_REWARDS = 8


def check_card(card: Card, catalog: Catalog) -> None:
    for key in NEEDED.get(card.kind, ()):
        if not getattr(card, key):
            raise refusal("input.kind-needs", kind=card.kind, key=quoted(key))
    for key, targets in (("see", card.see), ("not_with", card.not_with)):
        for target in targets:
            with at(key):
                if (spelled := find_word(target, catalog.cards, "id")) != target:
                    raise refusal("input.exact-id", text=quoted(target), id=quoted(spelled))
    for key, text in card.messages.items():
        with at("messages", key):
            check_placeholders(text, text)


def check_decks(catalog: Catalog) -> None:
    """Refuses copy counts with which a game could not be played to its end."""
    cosmic = [card for card in catalog if card.kind in COSMIC_KINDS]
    encounter = [card for card in cosmic if card.kind in ENCOUNTER_KINDS]
    attacks = [card for card in cosmic if card.kind == "attack"]
    hazards = [card for card in catalog.of_kind("hazard") if not card.permanent]
    # Failed deals and pairs of morphs send ships to the warp faster than they come back.
    morphs = _copies(catalog.of_kind("morph"))
    fewest_attacks = max(FEWEST_ATTACKS, _copies(encounter) // 2, morphs * 3)
    for what, count, fewest in (
        ("input.attacks", _copies(attacks), fewest_attacks),
        (
            "input.encounter-cards",
            _copies(encounter),
            max(FEWEST_ENCOUNTER_CARDS, _copies(cosmic) // 3),
        ),
        ("input.cosmic-cards", _copies(cosmic), FEWEST_COSMIC_CARDS),
        ("input.temporary-hazards", _copies(hazards), 1),
        ("input.techs", _copies(catalog.of_kind("tech")), FEWEST_TECHS),
        ("input.rewards", sum(card.reward_copies for card in catalog), FEWEST_REWARDS),
    ):
        if count < fewest:
            raise refusal("input.too-few", what=what, n=count, fewest=fewest)
    destiny = [card for card in catalog.of_kind("destiny") if card.names == "colour"]
    for colour in dict.fromkeys(card.colour for card in destiny):
        if not _copies([card for card in destiny if card.colour == colour]):
            raise refusal("input.no-destiny", colour=f"term.{colour}")


def _copies(cards: list[Card]) -> int:
    return sum(card.copies for card in cards)
