"""All that a table remembers besides the game. A save holds it."""

from msgspec import Struct, field

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.interrupts.reach import Reach
from cosmic_tui.table.interrupts.stops import Stops
from cosmic_tui.table.protocol import Choices, StopRule


class Standing(Struct):
    """What holds until a player changes it: through an undo, a fault and a rematch."""

    choices: dict[Seat, Choices] = {}
    rules: dict[Seat, dict[str, StopRule]] = {}  # by card; "ask" is left out
    sharing: list[Seat] = []  # who was last seen at a keyboard with another player


class Passing(Struct):
    """What belongs to one moment of the game, and is put back with it."""

    stops: Stops = field(default_factory=Stops)
    reach: Reach = field(default_factory=Reach)
    answers: dict[int, list[str]] = {}  # by decision: given, and held for a key or a Wait
    laid: dict[Seat, str | None] = {}  # an encounter card that waits for the other main player's


class Memory(Struct):
    standing: Standing = field(default_factory=Standing)
    passing: Passing = field(default_factory=Passing)
