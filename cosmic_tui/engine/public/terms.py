"""The words that the engine shares with screens and bots."""

from enum import StrEnum
from typing import Final, Literal

Seat = int  # a person, for the whole game
# A planet's id ("red-3"), one of the fixed places below, or one that `piles` names.
Place = str
Ships = dict[Place, int]

# A side's name is also the place of its ships: the gate, or beside the planet for allies of the
# defense. The defense's own ships stay on the planet.
Side = Literal["offense", "defense"]
OFFENSE: Final = "offense"
DEFENSE: Final = "defense"
SIDES: tuple[Side, Side] = (OFFENSE, DEFENSE)
WARP: Final = "warp"
REMOVED: Final = "removed"
TRANSIT: Final = "transit"  # lifted, while their owner picks where they go
SCRAPPED: Final = "scrapped"  # a card's own ship, once it is no longer part of any fleet

COLOURS = ("red", "blue", "green", "yellow", "purple", "black", "orange", "white")
MOST_SEATS = len(COLOURS)


class Phase(StrEnum):
    SETUP = "setup"
    START_TURN = "start-turn"
    REGROUP = "regroup"
    DESTINY = "destiny"
    LAUNCH = "launch"
    ALLIANCE = "alliance"
    PLANNING = "planning"
    REVEAL = "reveal"
    RESOLUTION = "resolution"
    WRAP_UP = "wrap-up"  # the end of Resolution: things expire, and the next encounter is settled
    GAME_OVER = "game-over"


# "talks" is two negotiates before the deal is made or fails. "none" has no winner and no loser.
Outcome = Literal["offense", "defense", "talks", "deal", "no-deal", "both-lose", "none"]


def other(side: Side) -> Side:
    return DEFENSE if side == OFFENSE else OFFENSE
