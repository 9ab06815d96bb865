"""Who sits at a table, and its house rules. The game's own rules are the engine's `Settings`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table.protocol import Pace
from cosmic_tui.talk.cast import CharacterId
from cosmic_tui.talk.remarks import Volume

DealClock = Literal["printed", "longer", "off"]
LONGEST_NAME = 16  # cells


class Sitter(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""  # "" is called by its colour
    bot: str | None = None  # a level; None is a person


class HouseRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    deal_clock: DealClock = "off"  # "longer" is three times the printed time
    turn_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 0  # for each question; 0 is no clock
    pace: Pace = "normal"
    talk: Volume = "full"


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    settings: Settings
    sitters: tuple[Sitter, ...]  # one for each of `settings.players`
    house: HouseRules = HouseRules()
    coached: bool = False  # it was begun from Learn
    played_on: bool = False  # it was begun from the replay of another game
    cast: tuple[CharacterId, ...] = ()  # for the first bots that talk; the rest are left to chance

    @property
    def people(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.bot is None]
