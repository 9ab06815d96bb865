"""The characters that bots play. Each one's name and lines are in `messages/voice-ID.toml`."""

from typing import Literal, NamedTuple

CharacterId = Literal["marn", "ivo", "dask", "zuri", "ulma", "nim", "pell", "lulo", "vesk", "quill"]


class Character(NamedTuple):
    id: CharacterId
    temperament: str
    lies: float  # how often, where a lie would pay
    chatter: float  # how often it speaks, where it has something to say
    spite: float = 1.0  # how much it makes of a wrong


CAST = {
    character.id: character
    for character in (
        Character("marn", "steady", lies=0.0, chatter=0.7),
        Character("ivo", "steady", lies=0.1, chatter=0.85, spite=0.8),
        Character("dask", "bold", lies=0.05, chatter=1.0, spite=1.4),
        Character("zuri", "bold", lies=0.25, chatter=1.0, spite=0.7),
        Character("ulma", "wary", lies=0.05, chatter=0.8, spite=1.6),
        Character("nim", "wary", lies=0.2, chatter=0.8),
        Character("pell", "friendly", lies=0.0, chatter=1.0, spite=0.6),
        Character("lulo", "friendly", lies=0.15, chatter=0.95, spite=0.7),
        Character("vesk", "sly", lies=0.35, chatter=0.85, spite=1.3),
        Character("quill", "sly", lies=0.5, chatter=1.0, spite=0.8),
    )
}
