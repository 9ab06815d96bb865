"""The settings file, version 1. `docs/settings.md` describes it."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from platformdirs import user_config_path

from cosmic_tui.catalog.boxes import SETS
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.catalog.input.files import blame, read_toml
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal, worded
from cosmic_tui.catalog.schema import Alert, Language
from cosmic_tui.catalog.text.language import default_language
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.engine.public.settings import FEWEST_PLAYERS, MOST_PLAYERS, HazardLevel, Settings
from cosmic_tui.table.protocol import Pace
from cosmic_tui.table.saves.files import SaveError, write_whole
from cosmic_tui.table.setup import DealClock, HouseRules, Setup, Sitter
from cosmic_tui.talk.cast import CharacterId
from cosmic_tui.talk.remarks import Volume

VERSION = 1
PERSON = "person"
UNPLAYED = "unplayed"  # in place of a seat's alien: two that are new to it
USUAL_BOT = "normal"
USUAL = Settings()

Flares = Literal["on", "classic", "off"]
Theme = Literal["dark", "light"]
LanguageChoice = Literal["auto", "en", "ja"]


class SeatChoice(Struct, frozen=True):
    name: str = ""
    player: str = PERSON  # or a level of bot
    alien: str = ""  # "" is dealt a choice of two


class SetupChoice(Struct, frozen=True, rename="kebab"):
    """All that the setup screen asks."""

    sets: tuple[str, ...] = USUAL.sets
    hazards: HazardLevel = USUAL.hazards
    alert: Alert = USUAL.alert
    flares: Flares = "on"
    banned: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    deal_clock: DealClock = "off"
    cast: tuple[CharacterId, ...] = ()
    seats: tuple[SeatChoice, ...] = (
        SeatChoice(),
        *[SeatChoice(player=USUAL_BOT)] * (USUAL.players - 1),
    )


class Preferences(Struct, frozen=True, rename="kebab"):
    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    language: LanguageChoice = "auto"
    theme: Theme = "dark"
    ascii: bool = False
    motion: bool = True
    pace: Pace = "normal"
    talk: Volume = "full"
    bell: bool = False
    last_setup: SetupChoice | None = None

    @property
    def spoken(self) -> Language:
        return default_language() if self.language == "auto" else self.language


def table_setup(choice: SetupChoice, pace: Pace = "normal", talk: Volume = "full") -> Setup:
    aliens = tuple("" if seat.alien == UNPLAYED else seat.alien for seat in choice.seats)
    settings = Settings(
        players=len(choice.seats),
        sets=choice.sets,
        aliens=aliens if any(aliens) else (),
        banned=choice.banned,
        alert=choice.alert,
        flares=choice.flares != "off",
        classic_flares=choice.flares == "classic",
        hazards=choice.hazards,
        variants=choice.variants,
    )
    sitters = (Sitter(s.name, None if s.player == PERSON else s.player) for s in choice.seats)
    house = HouseRules(deal_clock=choice.deal_clock, pace=pace, talk=talk)
    return Setup(settings, tuple(sitters), house, cast=tuple(dict.fromkeys(choice.cast)))


def preferences_path() -> Path:
    return user_config_path("cosmic-tui", appauthor=False) / "settings.toml"


def read_preferences() -> Preferences:
    """The defaults where there is no file. A mistake in it raises `BadInput`."""
    path = preferences_path()
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return Preferences()
    except OSError:
        pass  # Reading it names the cause.
    try:
        preferences = read_toml(path, Preferences)
        _check(path, preferences.last_setup or SetupChoice())
    except BadInput as error:
        raise BadInput(f"{error}\n{worded('front.mend-settings')}") from error
    return preferences


def _check(path: Path, setup: SetupChoice) -> None:
    """What needs no cards. Loading those would slow every start."""
    with blame(path, "last-setup", "sets"):
        if not setup.sets:
            raise refusal("input.choose-from", choices=SETS)
        for name in setup.sets:
            find_word(name, SETS, "set")
    with blame(path, "last-setup", "seats"):
        if not FEWEST_PLAYERS <= (n := len(setup.seats)) <= MOST_PLAYERS:
            raise refusal("unplayable.players", least=FEWEST_PLAYERS, most=MOST_PLAYERS, n=n)


def change_preferences(**changes: Any) -> None:
    """The file is read again first, so that an edit made meanwhile is kept, a broken one too."""
    before = read_preferences()
    after = replace(before, **changes)
    if after == before:
        return
    path = preferences_path().resolve()  # It may be a link into a folder of dotfiles.
    # TOML has no null.
    given = {key: value for key, value in msgspec.to_builtins(after).items() if value is not None}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, msgspec.toml.encode(given))
    except (OSError, SaveError) as error:
        reason = getattr(error.__cause__ or error, "strerror", "")
        raise refusal("front.settings-not-written", file=plain(str(path)), reason=reason) from error
