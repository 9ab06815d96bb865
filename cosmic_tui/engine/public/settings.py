"""What the players settle before a game."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.catalog.boxes import USUAL_SETS
from cosmic_tui.catalog.schema import Alert

HazardLevel = Literal["off", "on", "extreme"]
FOUR_PLANETS = "four-planets"
TEAMS = "teams"
HIDDEN_POWERS = "hidden-powers"
TWO_POWERS = "two-powers"
ONE_ALIEN, THREE_ALIENS, DRAFT = "one-alien", "three-aliens", "alien-draft"
LEFT_BY_A_DRAFT = 2
FEWEST_PLAYERS = 3
MOST_PLAYERS = 8


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    players: int = 5
    sets: tuple[str, ...] = USUAL_SETS
    aliens: tuple[str, ...] = ()  # seated in order; "" or a missing seat is dealt a choice of two
    banned: tuple[str, ...] = ()
    alert: Alert = "red"  # the hardest aliens that are dealt
    flares: bool = True
    classic_flares: bool = False
    hazards: HazardLevel = "on"
    variants: tuple[str, ...] = ()  # ids of rule entries and line-ups: `Rulebook.options`
    # By seat, for one that wants aliens new to it: those that it is dealt only as a last resort.
    played: tuple[tuple[str, ...] | None, ...] = ()

    @property
    def planets(self) -> int:
        """How many each player starts with, and how many foreign colonies win."""
        return 4 if FOUR_PLANETS in self.variants else 5

    @property
    def colonies_for_power(self) -> int:
        return self.planets - 2

    def having_played(self, aliens: Sequence[Sequence[str]]) -> Self:
        """For the next game, after one in which the seats had these."""
        played = (
            None if before is None else tuple(sorted({*before, *now}))
            for before, now in zip(self.played, aliens, strict=False)
        )
        return replace(self, played=tuple(played))

    @property
    def powers(self) -> int:
        """How many aliens each player starts with."""
        return 2 if TWO_POWERS in self.variants else 1

    @property
    def dealt(self) -> int:
        """How many aliens each player is dealt, where there is no draft."""
        spare = 2 if THREE_ALIENS in self.variants else 0 if ONE_ALIEN in self.variants else 1
        return self.powers + spare

    @property
    def draft_pool(self) -> int:
        return self.players * self.powers - sum(map(bool, self.aliens)) + LEFT_BY_A_DRAFT

    def named(self, seat: int) -> str:
        """The alien that the seat is to have, or ""."""
        return self.aliens[seat] if seat < len(self.aliens) else ""

    def opposite(self, place: int) -> int | None:
        """Where the partner of that place at the table sits. An odd table ends in an empty seat."""
        half = (self.players + 1) // 2
        across = (place + half) % (2 * half)
        return across if TEAMS in self.variants and across < self.players else None
