"""An entry as plain data, for `cosmic cards --json`. Scripts rely on these fields."""

from cosmic_tui.catalog.boxes import BOXES, large_group_cards
from cosmic_tui.catalog.decks import contents
from cosmic_tui.catalog.parts import passages, whole_text
from cosmic_tui.catalog.schema import BOLD, Card
from cosmic_tui.catalog.text.wording import Wording

VALUED_KINDS = ("attack", "reinforcement", "kicker", "rift", "intimidate", "tech")


def record(card: Card, wording: Wording) -> dict[str, object]:
    language = wording.language
    return {
        "id": card.id,
        "kind": card.kind,
        "set": card.set,
        "name": card.name[language],
        "copies": card.copies or card.reward_copies or large_group_cards(BOXES)[card.id],
        "reward_copies": card.reward_copies,
        "value": card.value if card.kind in VALUED_KINDS else None,
        "alert": card.alert,
        "summary": card.summary[language] if card.summary else None,
        "text": whole_text(card, wording),
        "parts": [
            {
                "part": heading.removeprefix("reference.") or "text",
                "text": text[language].replace(BOLD, ""),
                "role": part.role if part else None,
                "phases": part.phases if part else (),
                "mandatory": part.mandatory if part and part is card.power else None,
            }
            for heading, text, part in passages(card)
        ],
        "contents": contents(wording.catalog, card) or None,
        "rulings": [ruling[language].replace(BOLD, "") for ruling in card.rulings],
    }
