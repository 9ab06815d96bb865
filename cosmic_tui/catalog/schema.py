"""The shape of an entry in a card file."""

from typing import Literal, get_args

from msgspec import Struct, field

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Kind = Literal[
    "alien", "flare", "hazard", "attack", "negotiate", "morph", "reinforcement", "artifact",
    "kicker", "rift", "retreat", "intimidate", "destiny", "tech", "station", "token", "rule",
    "line-up",
]  # fmt: skip
ENCOUNTER_KINDS = frozenset({"attack", "negotiate", "morph", "retreat"})
HAND_CARDS: tuple[Kind, ...] = (
    "attack", "negotiate", "morph", "reinforcement", "artifact", "flare", "kicker", "rift",
    "retreat", "intimidate",
)  # fmt: skip

Alert = Literal["green", "yellow", "red"]
Role = Literal[
    "any-player", "main-player", "offense", "defense", "ally", "offensive-ally",
    "main-player-or-ally", "offense-or-ally", "not-offense", "not-main-player",
    "not-main-player-or-ally", "main-player-or-offensive-ally", "defensive-ally",
    "defense-or-defensive-ally", "not-defense",
]  # fmt: skip
PrintedPhase = Literal[
    "start-turn", "regroup", "destiny", "launch", "alliance", "planning", "reveal", "resolution"
]
PRINTED_PHASES: tuple[PrintedPhase, ...] = get_args(PrintedPhase)
# Whom a destiny card makes the defense. "effect" leaves it to the card's own rule.
Names = Literal["colour", "wild", "most-colonies", "most-cards", "fewest-in-warp", "effect"]
BOLD = "**"  # Card text marks bold words **like this**.


class Text(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    ja: str

    def __getitem__(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """A power or one half of a flare, with its timing bar."""

    text: Text
    role: Role
    phases: tuple[PrintedPhase, ...]
    mandatory: bool = False


class Card(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """One entry. In a file it is a table named by its id.

    An alien's entry also holds its flare's text; the loader makes `flare-ID` of it, and
    `flare-ID-classic` where either half has a classic printing.
    """

    id: str
    kind: Kind
    set: str  # one of `boxes.BOXES`
    name: Text
    summary: Text | None = None  # one short line, for a narrow pane
    text: Text | None = None
    copies: int = 1
    reward_copies: int = 0  # further copies, in the reward deck
    more_rewards: dict[str, int] = field(default_factory=dict)  # which other boxes add to that
    value: int = 0  # of an attack, reinforcement, kicker or rift; a tech's research number
    numbers: dict[str, int] = field(default_factory=dict)  # the other numbers that its text gives
    role: Role | None = None
    phases: tuple[PrintedPhase, ...] = ()
    rulings: tuple[Text, ...] = ()
    messages: dict[str, Text] = field(default_factory=dict)  # its prompts and log lines
    see: tuple[str, ...] = ()  # ids of the entries for terms that it uses
    aliases: tuple[str, ...] = ()  # other names that input and search accept

    # Aliens and flares
    alert: Alert | None = None
    not_with: tuple[str, ...] = ()
    setup: Text | None = None
    power: Part | None = None
    wild: Part | None = None
    super: Part | None = None
    classic_wild: Part | None = None
    classic_super: Part | None = None
    alien: str | None = None  # whose flare this is

    # Line-ups
    aliens: tuple[str, ...] = ()

    # Hazards
    permanent: bool = False

    # Destiny cards
    names: Names | None = None
    colour: str | None = None
    warning: bool = False

    @property
    def has_classic_flare(self) -> bool:
        return bool(self.classic_wild or self.classic_super)


class Together(Card, frozen=True, kw_only=True):
    """Entries that were named at once. It is drawn as one, which they follow."""

    members: tuple[Card, ...]
