"""What the key line says."""

from cosmic_tui.catalog.text.wording import Message

KeyHint = tuple[str, Message]  # a key as it is written, and what it does


def hint(key: str, does: str) -> KeyHint:
    return key, Message(f"screen.key-{does}")
