"""The levels of bot."""

from typing import Literal, get_args

from cosmic_tui.bots.dice import mix
from cosmic_tui.bots.player import Player
from cosmic_tui.bots.protocol import Bot
from cosmic_tui.bots.random_bot import RandomBot
from cosmic_tui.engine.rulebook import Rulebook
from cosmic_tui.engine.terms import Seat

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def make_bot(level: str, rules: Rulebook, seat: Seat, seed: int) -> Bot:
    """Every seat may be given the same seed."""
    if level == "random":
        return RandomBot(mix(seed, seat))
    return Player()
