"""The table code, which lets a person in, and seat codes, which give a seat back."""

import secrets
import unicodedata

ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # none that reads as another
GROUPS = 3
GROUP = 4


def new_code() -> str:
    """59 bits."""
    return _grouped("".join(secrets.choice(ALPHABET) for _ in range(GROUPS * GROUP)))


def read_code(typed: str) -> str | None:
    """In its written form, whatever the case, width and hyphens; None if it is no code at all."""
    folded = unicodedata.normalize("NFKC", typed[:100]).lower()
    letters = "".join(letter for letter in folded if letter not in "-ー ")
    if len(letters) == GROUPS * GROUP and set(letters) <= set(ALPHABET):
        return _grouped(letters)
    return None


def same_code(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(), other.encode())


def _grouped(letters: str) -> str:
    return "-".join(letters[at : at + GROUP] for at in range(0, len(letters), GROUP))
