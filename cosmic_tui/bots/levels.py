"""The levels of bot."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, get_args

from cosmic_tui.bots.dice import mix
from cosmic_tui.bots.easy import EasyBot
from cosmic_tui.bots.hard import HardBot
from cosmic_tui.bots.model.evaluation import Evaluation
from cosmic_tui.bots.model.weights import RULES_OF_THUMB, fitted
from cosmic_tui.bots.normal import NormalBot
from cosmic_tui.bots.protocol import Bot
from cosmic_tui.bots.random_bot import RandomBot
from cosmic_tui.bots.talking.talker import Talker
from cosmic_tui.bots.temperament import character_of, temperament_in
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.talk.cast import Character

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
_THINKERS: dict[str, type[NormalBot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}


def thinks(level: str) -> bool:
    """Such a bot has a character, and talks."""
    return level in _THINKERS


def make_bot(
    level: str,
    rules: Rulebook,
    seat: Seat,
    seed: int,
    character: Character | None = None,
    people: Collection[Seat] = (),
) -> Bot:
    """Every seat may be given the same seed, which picks the character unless one is given."""
    if level == "random":
        return RandomBot(mix(seed, seat))
    character = character or character_of(seat, seed)
    evaluation = evaluation_for(rules, level == "hard")
    player = _THINKERS[level](evaluation, temperament_in(character), mix(seed, seat))
    if level == "easy":
        character = character._replace(lies=0.0)
    return Talker(player, character, seat, people)


@lru_cache(maxsize=4)
def evaluation_for(rules: Rulebook, is_fitted: bool) -> Evaluation:
    return Evaluation(fitted() if is_fitted else RULES_OF_THUMB, rules.cards)
