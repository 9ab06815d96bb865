"""What the server and a visitor's screens say to each other, besides a table's own protocol.

The visitor is in the hall, in the room of a game that has not begun, or at a table. It moves
only when the server says so, with `Hall`, `Room` or `Seated`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cosmic_tui.catalog.loading import Overlay
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.settings import FEWEST_PLAYERS, MOST_PLAYERS
from cosmic_tui.hosting.public import Public
from cosmic_tui.preferences import SetupChoice, Theme
from cosmic_tui.table.protocol import Intent, Pace, Said, Tagged, Update

Chair = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
Short = Annotated[str, Meta(max_length=200)]
Stage = Literal["waiting", "playing", "over"]


class Profile(Struct, frozen=True, forbid_unknown_fields=True):
    """It is kept with a seat, so that a player who comes back finds things as they were."""

    name: Short = ""
    language: Language = "en"
    theme: Theme = "dark"
    ascii: bool = False
    bell: bool = True


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """A game to be. A person's seat that nobody has taken is open."""

    choice: SetupChoice
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    pace: Pace = "normal"


class Doors(Struct, frozen=True):
    """What the Host screen asks of the server that it starts."""

    host: str
    port: int
    web_port: int | None
    public: Public | None


class Listing(Struct, frozen=True):
    number: int
    stage: Stage
    names: list[str]  # of the people who have seats; "" for one without a name
    seats: int
    open: int
    mine: bool  # this visitor has a seat there to go back to
    in_use: bool  # and another connection holds it
    closable: bool
    away: list[str] = []  # the names of those whose seats in the game nobody is using


# From the server


class Invitation(Tagged, frozen=True):
    """Only the host is told this."""

    command: str
    fingerprint: str
    loopback: bool  # nobody elsewhere can reach it, as far as the server knows
    link: str | None = None  # for a browser
    qr: tuple[str, ...] = ()  # the link as a QR code: rows of "#" for dark and " " for light


class Failure(Tagged, frozen=True):
    """In place of an `Invitation`: why the server did not start."""

    reason: str


class Welcome(Tagged, frozen=True):
    profile: Profile
    variants: list[str]
    cards: Overlay


class Hall(Tagged, frozen=True):
    tables: list[Listing]


class Room(Tagged, frozen=True):
    number: int
    plan: Plan
    taken: list[int]
    away: list[int]
    mine: list[int]
    owner: str  # a name, or ""
    owned: bool  # by this visitor
    code: str | None  # this visitor's seat code
    problem: Message | None  # why the game cannot start
    chat: list[Said]  # the latest lines


class Seated(Tagged, frozen=True):
    """The table's updates follow, until its `Closed` or the visitor's `Leave`."""

    code: str | None  # None for a spectator
    has_key: bool  # which gives the seat back without the code
    cards: Overlay


class Refusal(Tagged, frozen=True):
    reason: Message


News = Invitation | Failure | Welcome | Hall | Room | Seated | Refusal | Update


# To the server


class Introduce(Tagged, frozen=True):
    profile: Profile


class OpenTable(Tagged, frozen=True):
    pass


class Enter(Tagged, frozen=True):
    """Take an open seat or else watch. With `back`, take one's seats from any other connection."""

    number: int
    back: bool = False


class Reclaim(Tagged, frozen=True):
    code: Short


class CloseTable(Tagged, frozen=True):
    number: int


class Leave(Tagged, frozen=True):
    """Back to the hall. A seat is kept only once the game has begun."""


class Sit(Tagged, frozen=True):
    """In an open seat, or under a new name in one's own."""

    seat: Chair
    name: Short
    leaving: Chair | None = None


class Stand(Tagged, frozen=True):
    seat: Chair


class SetRules(Tagged, frozen=True):
    """The owner's, like the rest below. The plan's seats are ignored."""

    plan: Plan


class SetPlayers(Tagged, frozen=True):
    count: Annotated[int, Meta(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)]


class SetPlayer(Tagged, frozen=True):
    """Open the seat or give it to a bot. Whoever sat there is left watching."""

    seat: Chair
    player: Short


class SetAlien(Tagged, frozen=True):
    seat: Chair
    alien: Short


class Start(Tagged, frozen=True):
    """Bots take the open seats."""


Arrangement = SetRules | SetPlayers | SetPlayer | SetAlien
Request = (
    Introduce | OpenTable | Enter | Reclaim | CloseTable | Leave | Sit | Stand | Start | Arrangement
)
Word = Request | Intent
