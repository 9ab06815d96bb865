"""The past of a game, in chapters that are packed once and never touched again."""

import base64
import zlib

import msgspec
from msgspec import Struct

from cosmic_tui.engine.public.decisions import Answer
from cosmic_tui.engine.public.events import Event

CHAPTER_EVENTS = 200  # a chapter ends at the first checkpoint after this many
LARGEST_CHAPTER = 4_000_000  # bytes unpacked, so that a forged save cannot fill the memory


class Chapter(Struct, frozen=True):
    """A checkpoint, and all that was answered and all that happened until the next chapter's."""

    checkpoint: bytes
    answers: list[Answer]
    events: list[Event]


def pack(chapter: Chapter) -> str:
    return base64.b64encode(zlib.compress(msgspec.msgpack.encode(chapter))).decode("ascii")


def unpack(packed: str) -> Chapter:
    data = zlib.decompressobj().decompress(base64.b64decode(packed), LARGEST_CHAPTER)
    return msgspec.msgpack.decode(data, type=Chapter)
