"""The Python API: enough to play a game or write a bot. All else in the package is internal.

docs/api.md lists the members of these classes that are part of it.
"""

import msgspec

from cosmic_tui import bots
from cosmic_tui.bots import LEVELS, Advice, Bot, Reply, Sight
from cosmic_tui.bots.playing import play_out
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.input.shapes import fit
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wording import Message, Wording
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Answer, AnswerError, Decision, Option
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.engine.public.views import View
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.remarks import Remark

__all__ = [
    "LEVELS",
    "Advice",
    "Answer",
    "AnswerError",
    "BadInput",
    "Bot",
    "Decision",
    "Game",
    "Ledger",
    "Message",
    "Option",
    "Remark",
    "Reply",
    "Settings",
    "Sight",
    "View",
    "make_bot",
    "new_game",
    "play_out",
    "word",
]


def new_game(settings: Settings, seed: int) -> Game:
    """A game at its first question. Raises `BadInput` for settings that cannot be played."""
    # A Struct takes any value, so the settings are checked as those of a file would be.
    plain = msgspec.json.decode(msgspec.json.encode(settings))
    return Game.new(rulebook(), fit(plain, Settings), seed)


def make_bot(level: str, seat: int, seed: int) -> Bot:
    """A built-in bot of one of the `LEVELS`."""
    return bots.make_bot(find_word(level, LEVELS, "level"), rulebook(), seat, seed)


def word(message: Message, language: Language = "en") -> str:
    """A prompt, a label or a log line as text."""
    return Wording(rulebook().catalog, language, COLOURS).text(message)
