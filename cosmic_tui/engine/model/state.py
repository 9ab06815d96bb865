"""A game between two phases, as plain data. A copy or a save is one encode.

A card is a handle: an index into `faces`, `backs` and `known`. So is a ship, into `ships`.
Any change to these shapes needs a migration: see `checkpoints`.
"""

from typing import Any, Generic, TypeVar

from msgspec import Struct, field

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.model.piles import Pile
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Outcome, Phase, Place, Seat, Side
from cosmic_tui.engine.public.views import Addend

# `known` holds one bit a seat. Spectators have a bit too, set only for what is face up.
NOBODY = 0
EVERYONE = 0x1FF
SPECTATOR = 0x100

T = TypeVar("T")


class Player(Struct):
    """A person. Their seat never changes; their colour and their place in `State.order` can."""

    colour: str
    whims: int  # seeds the defaults that are left to chance, apart from the game's own dice
    enough_homes: bool = True  # as last announced; `context.is_lost` has the present answer


class Ship(Struct, array_like=True, gc=False):
    owner: Seat
    place: Place
    kind: str = ""  # the card that tells it apart from its owner's other ships


class Planet(Struct, gc=False):
    system: Seat  # where it is now; its id tells where it began
    in_warp: bool = False  # it is still that system's, and no longer in it


class Power(Struct):
    """An alien sheet. Its cards and ships are in places named after it, so all moves together."""

    alien: str
    holder: Seat | None  # None while it is set aside
    returns_to: Seat | None = None  # when the encounter ends
    counters: dict[str, int] = field(default_factory=dict)
    hidden: bool = False
    granted_by: str | None = None  # the card that gave it as a further power


class Mark(Struct, Generic[T]):
    """Whatever a card leaves behind it. The card's lingering abilities work while this lasts."""

    source: str
    name: str  # of its `MarkKind`, which gives the type of `data`
    seat: Seat
    data: T
    target: Seat | None = None  # the player before whom it lies
    planet: Place | None = None  # or the planet, with which it is destroyed
    label: Message | None = None
    known: int = EVERYONE  # who sees its label and its data


class Face(Struct, gc=False):
    """What a card counts as."""

    kind: str
    value: int = 0

    @property
    def is_attack(self) -> bool:
        return self.kind == "attack"

    @property
    def is_negotiate(self) -> bool:
        return self.kind == "negotiate"


class Played(Struct):
    """A card laid for the encounter. It has a physical, a claimed and an effective face."""

    card: int
    seat: Seat
    side: Side
    origin: Pile
    main: bool = True
    claimed: str | None = None  # it stays face down and is taken to be this
    shown: str | None = None  # what it was when it was turned face up
    face: Face | None = None  # set as it is revealed; `combat.faces` adds lasting changes
    was: Face | None = None  # the face that it was revealed with, once that has been changed
    source: str | None = None  # what allowed a card that is not the main one


class Bonus(Struct):
    side: Side
    amount: int
    source: str


class AutomaticWin(Struct):
    seat: Seat
    side: Side
    source: str


class Encounter(Struct):
    """One encounter with all that ends with it: zaps, flare limits, once-only uses."""

    offense: Seat
    of_turn: int = 1  # 0 for an extra one, which is none of the turn's
    starts_at: Phase = Phase.REGROUP
    defense: Seat | None = None  # if set beforehand, no destiny card is drawn
    targets: list[Place] = field(default_factory=list)  # empty: the defense's whole system
    planet: Place | None = None
    destiny: str | None = None
    hazards_due: int = 0
    resettling: bool = False
    invited: dict[Side, list[Seat]] = field(default_factory=lambda: {"offense": [], "defense": []})
    allies: dict[Side, list[Seat]] = field(default_factory=lambda: {"offense": [], "defense": []})
    accepted: dict[Side, list[Seat]] = field(default_factory=lambda: {"offense": [], "defense": []})
    declined: list[Seat] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    bonuses: list[Bonus] = field(default_factory=list)
    automatic_wins: list[AutomaticWin] = field(default_factory=list)
    totals: dict[Side, int] | None = None  # as they were compared
    working: dict[Side, list[Addend]] = field(default_factory=dict)  # of those totals
    outcome: Outcome | None = None
    outcome_is_final: bool = False
    dealers: list[Seat] = field(default_factory=list)  # empty: the main players
    deal_seconds: int = 60
    fought: dict[Side, dict[Seat, int]] = field(default_factory=dict)  # as Resolution began
    successful: bool = False
    interrupted: bool = False  # it starts again later, and is not counted
    skip_to: Phase | None = None
    zapped: list[str] = field(default_factory=list)
    flares: list[Seat] = field(default_factory=list)  # a seat for each flare played
    barred: list[int] = field(default_factory=list)  # cards that cannot be played again
    used: list[str] = field(default_factory=list)  # once-only abilities
    warped: dict[Seat, int] = field(default_factory=dict)  # lost in it, and still in the warp

    @property
    def has_warning(self) -> bool:
        """A destiny card drawn for it had a hazard warning, with or without a hazard deck."""
        return self.hazards_due > 0


class Turn(Struct):
    seat: Seat
    encounters: int = 0
    successful: bool = False  # the latest of them


class Ending(Struct):
    winners: list[Seat]
    reason: Message


class Doubt(Struct):
    """Cards that some onlookers knew a hand to hold, until a card left it unseen."""

    hand: Pile
    who: int  # a mask, as in `State.known`
    cards: list[tuple[str, str]]  # faces with their backs
    laid: list[int]  # those that left and still lie face down on the table
    lost: bool  # one has gone where they cannot follow it


class State(Struct):
    settings: Settings
    random: int
    players: list[Player]
    order: list[Seat]  # round the table, clockwise
    planets: dict[Place, Planet]
    ships: list[Ship]
    turn: Turn
    encounter: Encounter
    phase: Phase = Phase.SETUP
    faces: list[str] = field(default_factory=list)
    backs: list[str] = field(default_factory=list)
    known: list[int] = field(default_factory=list)
    piles: dict[Pile, list[int]] = field(default_factory=dict)
    powers: list[Power] = field(default_factory=list)
    marks: list[Mark[Any]] = field(default_factory=list)
    upcoming: list[Encounter] = field(default_factory=list)  # these come before the turn goes on
    clockwise: bool = True
    claimed_wins: dict[Seat, str] = field(default_factory=dict)  # by which card, until checked
    ending: Ending | None = None
    encounters: int = 0
    quakes: int = 0
    decisions: int = 0
    exposures: int = 0  # reveals, draws and shuffles: undo cannot pass one
    doubts: list[Doubt] = field(default_factory=list)


def eyes(*seats: Seat) -> int:
    """Those seats as a mask of `State.known`."""
    mask = NOBODY
    for seat in seats:
        mask |= 1 << seat
    return mask
