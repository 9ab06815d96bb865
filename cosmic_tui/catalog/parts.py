"""The pieces of an entry that printing, search and JSON all walk through."""

from collections.abc import Iterator

from cosmic_tui.catalog.schema import BOLD, Card, Part, Text
from cosmic_tui.catalog.text.wording import Wording


def passages(card: Card) -> Iterator[tuple[str, Text, Part | None]]:
    """Each passage in printed order: the key of its heading (or ""), its text, its timing bar."""
    if card.setup:
        yield "reference.setup", card.setup, None
    if card.text:
        yield "", card.text, Part(card.text, card.role, card.phases) if card.role else None
    for key in ("power", "wild", "super", "classic-wild", "classic-super"):
        if part := getattr(card, key.replace("-", "_")):
            yield f"reference.{key}", part.text, part


def timing_bars(card: Card) -> list[Part]:
    """When the card itself acts. An alien's flare has an entry of its own."""
    return [card.power] if card.power else [part for _, _, part in passages(card) if part]


def whole_text(card: Card, wording: Wording) -> str:
    """Every passage under its heading, without marks."""
    if card.aliens:
        return wording("reference.line-up-text", aliens=card.aliens)
    return "\n\n".join(
        (f"{wording(heading)}: " if heading else "") + text[wording.language].replace(BOLD, "")
        for heading, text, _ in passages(card)
    )
