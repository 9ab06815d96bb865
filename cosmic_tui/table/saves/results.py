"""How a finished game came out, as its cover tells it. Like the shelf, it imports no engine."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import dropwhile, takewhile

import msgspec
from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message

HAS_POWER = "log.has-power"
LARGEST_CHAPTER = 4_000_000  # bytes unpacked


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    """All but `winners` are by seat."""

    winners: list[int]
    aliens: list[list[str]]  # those that it began with
    bots: list[str | None]  # a level
    characters: list[str | None]


def first_aliens(log: Iterable[Message], last: Sequence[Iterable[str | None]]) -> list[list[str]]:
    """As setup told them. Where they began face down, those held at the end."""
    opening = takewhile(lambda line: line.key != "log.first-player", log)
    rest = dropwhile(lambda line: line.key != HAS_POWER, opening)
    told = [line.values for line in takewhile(lambda line: line.key == HAS_POWER, rest)]
    return [
        [str(each["card"]) for each in told if each["who"] == seat] or list(filter(None, held))
        for seat, held in enumerate(last)
    ]


# Of a version 1 save, only what a result needs. Opening the game would take far longer.


class _Sitter(Struct):
    bot: str | None = None


class _Setup(Struct):
    sitters: list[_Sitter]


class _Position(Struct):
    checkpoint: bytes


class _Game(Struct):
    setup: _Setup
    position: _Position
    history: list[bytes]


class _Save(Struct):
    game: _Game


class _Ending(Struct):
    winners: list[int]


class _State(Struct):
    ending: _Ending


class _Event(Struct):
    message: Message


class _Chapter(Struct):
    events: list[_Event]


def result_in_version_1(data: bytes, last_aliens: Sequence[str | None]) -> Result:
    """Raises `ValueError`."""
    try:
        game = msgspec.json.decode(data, type=_Save).game
        opening = zlib.decompressobj().decompress(game.history[0], LARGEST_CHAPTER)
        log = (event.message for event in msgspec.msgpack.decode(opening, type=_Chapter).events)
        aliens = first_aliens(log, [[alien] for alien in last_aliens])
    except (zlib.error, LookupError) as error:
        raise ValueError("the history is damaged") from error
    winners = msgspec.msgpack.decode(game.position.checkpoint, type=_State).ending.winners
    bots = [sitter.bot for sitter in game.setup.sitters]
    return Result(winners, aliens, bots, [None] * len(bots))
