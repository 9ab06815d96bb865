"""From what the setup screen asks and the settings file remembers to what a table needs."""

from msgspec.structs import replace

from cosmic_tui.bots import LEVELS
from cosmic_tui.catalog.boxes import SETS, in_order
from cosmic_tui.catalog.input.files import blame
from cosmic_tui.catalog.names import find_card, find_word
from cosmic_tui.catalog.schema import Text
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.preferences import PERSON, UNPLAYED, SeatChoice, SetupChoice, preferences_path
from cosmic_tui.table.setup import LONGEST_NAME, Setup
from cosmic_tui.table.starting import Starter
from cosmic_tui.ui.pages.words import said, words

PLAYERS = (PERSON, *LEVELS)


def problem_with(starter: Starter, setup: Setup) -> Text | None:
    """Why a game cannot start."""
    names = [sitter.name for sitter in setup.sitters if sitter.name]
    for name in names:
        if names.count(name) > 1:
            return words("front.same-name", name=name)
    objection = starter.objection(setup.settings)
    return said(objection, starter.catalog) if objection else None


def spelled_out(starter: Starter, written: SetupChoice) -> SetupChoice:
    """The settings file's, with ids for the names in it. A wrong one raises `BadInput`."""
    path = preferences_path()

    def alien(name: str) -> str:
        return find_card(starter.catalog, name, "alien").id

    def seat(seat: SeatChoice) -> SeatChoice:
        player = find_word(seat.player, PLAYERS, "player")
        named = seat.alien if seat.alien in ("", UNPLAYED) else alien(seat.alien)
        return SeatChoice(plain(seat.name, LONGEST_NAME), player, named)

    with blame(path, "last-setup", "banned"):
        banned = sorted(set(map(alien, written.banned)))
    with blame(path, "last-setup", "variants"):
        variants = {find_word(name, starter.options, "variant") for name in written.variants}
    with blame(path, "last-setup", "seats"):
        seats = tuple(map(seat, written.seats))
    return replace(
        written,
        sets=in_order(find_word(name, SETS, "set") for name in written.sets),
        banned=tuple(banned),
        variants=tuple(sorted(variants)),
        seats=seats,
    )
