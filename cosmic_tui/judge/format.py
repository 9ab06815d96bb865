"""A situation as people write it."""

import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from cosmic_tui.catalog.boxes import SETS
from cosmic_tui.catalog.input.files import blame, read_toml
from cosmic_tui.catalog.names import find_card, find_word, name_key, name_keys
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.schema import HAND_CARDS, Kind
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.terms import COLOURS, Side

Part = Literal["offense", "defense", "offense-ally", "defense-ally"]
Start = Literal["start-turn", "regroup", "destiny"]
Count = Annotated[int, Meta(ge=0, le=20)]
Names = Annotated[list[str], Meta(max_length=200)]
ENCOUNTER_CARDS: tuple[Kind, ...] = ("attack", "negotiate", "morph", "retreat", "intimidate")
SHEET_CARDS: tuple[Kind, ...] = (*HAND_CARDS, "token", "tech", "hazard", "destiny")
NOT_YET = "not-yet"
_RULE_WORDS = (
    "power", "none", "yes", "no", "offense", "defense", "both", "stay-out", "redraw", "warp",
    "ship", "cosmic", "reward", "removed", "deck", "destiny", "hazard", "tech", "unused-flares",
    NOT_YET,
)  # fmt: skip


class Participant(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    role: Part | None = None
    alien: str | None = None
    ships: Count = 4
    card: str | None = None
    hand: Names = field(default_factory=list)
    sheet: Names | None = None  # the cards that the power holds, in place of those of its setup
    tokens: Annotated[int, Meta(ge=0, le=999)] | None = None
    warp: Count = 0
    does: Names = field(default_factory=list)
    colonies: dict[str, Count] = field(default_factory=dict)  # planet to ships, where it matters
    aboard: dict[str, Count] = field(default_factory=dict)  # colour to ships on this one's sheet
    tech: Names = field(default_factory=list)  # completed
    research: dict[str, Count] = field(default_factory=dict)  # face-down tech to ships on it
    station: Names = field(default_factory=list)  # each is `ID` or `ID:PLANET`
    declines: list[Side] = field(default_factory=list)  # these sides invite them in vain


class Situation(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    players: dict[str, Participant]
    hazards: Names = field(default_factory=list)
    deck: Names = field(default_factory=list)
    discard: Names = field(default_factory=list)
    destiny: Names = field(default_factory=list)  # by default, the defense's colour
    deal: bool = False
    variants: Names = field(default_factory=list)
    sets: Names = field(default_factory=list)  # whose cards join the decks, besides the usual
    start: Start = "destiny"

    def colour_of(self, role: Part) -> str:
        return next(colour for colour, each in self.players.items() if each.role == role)


def read_situation(path: Path, rules: Rulebook) -> Situation:
    """With every name turned into its id."""
    situation = read_toml(path, Situation)

    def cards(names: list[str], kinds: tuple[Kind, ...], *keys: str) -> list[str]:
        with blame(path, *keys):
            return [find_card(rules.catalog, name, *kinds).id for name in names]

    situation.hazards = cards(situation.hazards, ("hazard",), "hazards")
    situation.deck = cards(situation.deck, HAND_CARDS, "deck")
    situation.discard = cards(situation.discard, HAND_CARDS, "discard")
    situation.destiny = cards(situation.destiny, ("destiny",), "destiny")
    with blame(path, "variants"):
        situation.variants = [find_word(v, rules.variants, "variant") for v in situation.variants]
    with blame(path, "sets"):
        situation.sets = [find_word(name, SETS, "set") for name in situation.sets]
    players: dict[str, Participant] = {}
    for written, player in situation.players.items():
        with blame(path, "players", written):
            colour = find_word(written, COLOURS, "colour")
            if colour in players:
                raise refusal("situation.seated-twice", colour=colour)
        players[colour] = player
        player.hand = cards(player.hand, HAND_CARDS, "players", written, "hand")
        if player.sheet is not None:
            player.sheet = cards(player.sheet, SHEET_CARDS, "players", written, "sheet")
        if player.card is not None:
            [player.card] = cards([player.card], ENCOUNTER_CARDS, "players", written, "card")
        if player.alien is not None:
            [player.alien] = cards([player.alien], ("alien",), "players", written, "alien")
        player.tech = cards(player.tech, ("tech",), "players", written, "tech")
        projects = cards(list(player.research), ("tech",), "players", written, "research")
        player.research = dict(zip(projects, player.research.values(), strict=True))
        with blame(path, "players", written, "station"):
            player.station = [_station(rules, entry) for entry in player.station]
        with blame(path, "players", written, "aboard"):
            player.aboard = {find_word(k, COLOURS, "colour"): n for k, n in player.aboard.items()}
        with blame(path, "players", written, "does"):
            player.does = [_deed(rules, entry) for entry in player.does]
    situation.players = players
    return situation


def _station(rules: Rulebook, entry: str) -> str:
    name, colon, planet = entry.partition(":")
    return find_card(rules.catalog, name, "station").id + colon + planet


def _deed(rules: Rulebook, entry: str) -> str:
    """Spelled as the game spells it. A word that no card could offer is a mistake."""
    words = {
        *_RULE_WORDS,
        *COLOURS,
        *(f"{colour}-{number}" for colour in COLOURS for number in range(1, 11)),
        *map(str, range(100)),
        *(word for card in rules.catalog for word in card.messages),
    }
    known = {name_key(word): word for word in sorted(words)}
    cards = {key for card in rules.catalog for key in name_keys(rules.catalog, card)}

    def spelled(match: re.Match[str]) -> str:
        key = name_key(match[0])
        if key in known:
            return known[key]
        if key in cards:
            return find_card(rules.catalog, match[0]).id
        return find_word(match[0], [*known.values(), *rules.cards], "choice")

    return re.sub(r"[^,:@/]+", spelled, entry)
