"""What a table sends to a screen."""

from typing import Literal

from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import Preview, View
from cosmic_tui.talk.promises import Promise, Record
from cosmic_tui.talk.remarks import Remark, Volume

Pace = Literal["slow", "normal", "fast", "instant"]
# When to stop for a card or power: where it matters, at every chance, or only after a `Wait`.
StopRule = Literal["ask", "always", "never"]
Motion = Literal["undo", "rematch", "lend"]
Severity = Literal["info", "warning", "error"]

# The questions that a player may leave to the game.
CHORES = (
    "ask.return",
    "ask.retrieve",
    "ask.retrieve-from",
    "ask.new-ships",
    "ask.which-ships",
    "ask.which-stacks",
)


class Tagged(Struct, frozen=True, tag=str.lower, omit_defaults=True, forbid_unknown_fields=True):
    """On the wire, `type` is the class's name in lower case."""


# Parts of a frame


class SeatStatus(Struct, frozen=True, omit_defaults=True):
    name: str  # plain text; "" is called by its colour
    bot: str | None = None  # its level, where the seat is a bot's own
    away: bool = False  # a person whose connection is gone
    lent: bool = False  # a bot plays it until that person returns
    lendable: bool = False  # away for longer than the grace period: `Lend` is allowed
    character: str = ""  # a bot's, which names it unless it has a name


class Clock(Struct, frozen=True):
    """The screen counts down by itself from when the frame came, unless it is paused."""

    kind: Literal["deal", "turn"]
    left: float  # seconds
    paused: bool = False


class Talks(Struct, frozen=True):
    """A deal being haggled. Only the parties' connections are told which cards are offered."""

    parties: list[Seat]
    number: int  # of the offer on the table, for `Accept`; 0 before the first
    by: Seat | None
    terms: list[str]  # `Term` ids (see `parse_term`), a colony once for each ship
    accepted: list[Seat]  # its maker is among them
    remark: Message | None = None  # what a bot said with its last reply


class TalkStatus(Struct, frozen=True, omit_defaults=True):
    """Table talk. What was said is in the log."""

    volume: Volume = "off"
    records: list[Record] = []  # by seat
    promises: list[Promise] = []  # those still open
    choices: list[Remark] = []  # what this connection's seats may `Say`


class Poll(Struct, frozen=True):
    """Something that every connection with a seat must agree to, with `Consent`."""

    motion: Motion
    by: Seat
    about: Seat | None  # the seat to lend
    waiting: list[Seat]  # show the question if one of these is in `Frame.mine`


class Advice(Struct, frozen=True):
    picks: list[str]
    reason: Message


class Unsaved(Struct, frozen=True):
    """The game has gone on since it could last be saved."""

    since: int  # the encounter of the last save
    cause: str  # a message's key
    local: bool = False  # the table ends when this connection leaves


class Stake(Struct, frozen=True, kw_only=True):
    """What hangs on one option of a chance, found by playing it out and passing."""

    fact: Message  # it ends a sentence that begins "If you pass," or "If you play it,"
    if_passed: bool
    sure: bool  # it came out so however the hidden cards lay
    grave: bool  # a colony, a planet, the outcome or the game
    gain: int  # of playing: 1, -1, or 0 where that is for the player to judge


class Choices(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's own."""

    stops: bool = True  # at a screen of their own; without them they go on by key, and call Wait
    chores: bool = False  # the game places their ships that return or are retrieved


class Scores(Struct, frozen=True):
    """One point of the race chart."""

    encounter: int  # 0 is the start of the game
    scores: list[int]  # by seat


class Chances(Struct, frozen=True):
    encounter: int  # they are those at its end; 0 is the start of the game
    percent: list[int]  # by seat


class TurningPoint(Struct, frozen=True):
    encounter: int
    line: int  # of the record's log, where that encounter or its turn begins
    leaders: list[Seat]  # the offense, then the defense, as far as it had them
    outcome: str | None


class Review(Struct, frozen=True):
    """How the chances to win went. An encounter whose board is not known is left out."""

    chances: list[Chances]
    turning_points: list[TurningPoint]  # in order of play


# Prompts: a frame has exactly one


class Ask(Tagged, frozen=True):
    """A question for `decision.seat`. Send `Pick`, or for a deal `Offer`, `Accept` or `Refuse`.

    On a shared keyboard's public screen, secret options are left out; `Peek` brings them back.
    In a window, `Hush` passes too.
    """

    decision: Decision
    cursor: list[str]  # a legal, sensible answer to start from; for a deal, terms to offer
    previews: dict[str, Preview] = {}  # by option id
    advice: Advice | None = None  # after `Hint`, or to say why there is so little choice
    hazards: list[str] = []  # those in play that bear on the choice
    stakes: dict[str, Stake] = {}  # by option id
    past: bool = False  # a chance that a `Wait` has reached: the view is of that moment
    lines_since: int = 0  # of the log, which came after that moment


class Curtain(Tagged, frozen=True):
    """Hand the keyboard to this seat, who sends `Lift`. The frame's view is the public one."""

    seat: Seat
    optional: bool = False  # it came of a `Peek` or a `Wait`, so `PutAway` cancels it
    callers: list[Seat] = []  # of this connection's seats, those who have called Wait


class LastCall(Tagged, frozen=True):
    """Something hidden is about to be shown. Send `GoOn` or `Wait`."""

    number: int
    moment: Message  # the last window that opened
    # What anyone might have held for the windows that it closes.
    artifacts: list[str] = []
    kinds: list[str] = []  # of the other cards


class NoChance(Tagged, frozen=True):
    """A `Wait` has found nothing to play. Send `GoOn`, or at a screen of one's own `Arm`."""

    number: int
    seat: Seat


class Waiting(Tagged, frozen=True):
    """Nothing to answer. `seats` is empty where to name anyone would tell a secret."""

    seats: list[Seat] = []
    hurry: bool = False  # the pause is only for reading, and `Hurry` ends it


class Over(Tagged, frozen=True):
    """The frame's view has every hand open, the winners and the ending. Send `Rematch` or leave."""

    race: list[Scores]
    review: Review | None = None


Prompt = Ask | Curtain | LastCall | NoChance | Waiting | Over


# Updates


class Frame(Tagged, frozen=True):
    """Everything that the screen may show now. Only the log carries over from earlier frames:

    del log[frame.log_from:]; log += frame.events
    """

    view: View
    seats: list[SeatStatus]
    mine: list[Seat]  # the seats that this connection holds
    prompt: Prompt
    log_from: int = 0  # less than the log's length after an undo or a rematch
    events: list[Event] = []
    missed: int = 0  # on coming back: this many of `events`, the last ones, happened meanwhile
    unsaved: Unsaved | None = None
    # Shared keyboard: what was told to the open seat alone. Never keep it past this frame.
    secrets: list[Event] = []
    talks: Talks | None = None
    nameable: list[str] = []  # for a party to those: the cards that a hand could hold in this game
    talk: TalkStatus = TalkStatus()
    clock: Clock | None = None
    poll: Poll | None = None
    stops: dict[str, StopRule] = {}  # of the open seat, by card id; "ask" is left out
    choices: dict[Seat, Choices] = {}  # of this connection's seats
    armed: bool = False
    # What a `Wait` would offer the open seat. With none open: face-up powers that it might.
    within_reach: list[str] = []
    tempting: list[str] = []  # those of the open seat's that are worth a reminder
    can_undo: bool = False
    pace: Pace = "normal"
    # Encounter cards chosen but not yet in the view. Only the viewer's own is named.
    laid: dict[Seat, str | None] = {}


class Said(Tagged, frozen=True):
    """A line of chat: plain text without control characters, never markup."""

    seat: Seat | None  # None is a spectator
    name: str
    text: str
    to: Seat | None = None  # a whisper
    others: list[Seat] = []  # who share the speaker's keyboard, if it is not known which typed
    early: bool = False  # said before the game, when `seat` may have been another's
    old: bool = False  # said before this connection came, or read before
    at: int = 0  # for one that is old: how many lines of the log go before it
    missed: bool = False  # said while this connection's seats were away
    # Shared keyboard: for the open seat alone. Never keep it once that seat's curtain falls.
    private: bool = False


class Notice(Tagged, frozen=True):
    """A passing remark, such as who dropped or why an intent was refused. Not part of the log."""

    message: Message
    level: Severity = "info"


class Closed(Tagged, frozen=True):
    """The last update: the table has closed, or another connection took these seats."""

    reason: Message


class Recording(Tagged, frozen=True):
    """The answer to `Recall`: a finished game's save, for a screen that cannot open the file."""

    name: str
    save: bytes


Update = Frame | Said | Notice | Closed | Recording
