"""All that passes between a table and a screen, in memory or over a socket.

The table sends updates and the screen sends intents. The screen decides nothing: it draws the
latest `Frame`, and an intent that is late or not allowed changes nothing (a `Notice` may say why).
A frame comes only when something in it has changed, so not every intent is followed by one.

A connection holds no seat (a spectator), one seat, or several (a shared keyboard). With one seat
its frames always show that seat's view. With several they show the public view, except between a
`Lift` and the end of that seat's private choice; `frame.view.seat` tells which it is.
"""

from typing import Literal, Protocol, TypeVar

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

# The questions that a player may leave to the game.
CHORES = (
    "ask.return",
    "ask.retrieve",
    "ask.retrieve-from",
    "ask.new-ships",
    "ask.which-ships",
    "ask.which-stacks",
)
LONGEST_CHAT = 300  # characters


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
    """Something hidden is about to be shown, whoever holds what. Send `GoOn` or `Wait`."""

    number: int
    moment: Message  # the last window that opened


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


# Updates: from the table to a screen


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
    talk: TalkStatus = TalkStatus()
    clock: Clock | None = None
    poll: Poll | None = None
    stops: dict[str, StopRule] = {}  # of the open seat, by card id; "ask" is left out
    choices: dict[Seat, Choices] = {}  # of this connection's seats
    armed: bool = False
    # What a `Wait` would offer the open seat. With none open: face-up powers that it might.
    within_reach: list[str] = []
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
    level: Literal["info", "warning", "error"] = "info"


class Closed(Tagged, frozen=True):
    """The last update: the table has closed, or another connection took these seats."""

    reason: Message


Update = Frame | Said | Notice | Closed


# Intents: from a screen to the table


class Pick(Tagged, frozen=True):
    decision: int
    picks: list[str]


class Lift(Tagged, frozen=True):
    """Lift the curtain that names this seat."""

    seat: Seat


class Peek(Tagged, frozen=True):
    """Shared keyboard: ask for this seat's hand. A curtain comes first; `PutAway` ends it."""

    seat: Seat


class PutAway(Tagged, frozen=True):
    """Shared keyboard: back to the public screen or an open choice's curtain. It ends a `Wait`."""


class GoOn(Tagged, frozen=True):
    number: int  # of the `LastCall` or the `NoChance`


class Wait(Tagged, frozen=True):
    """At any time: halt the game, and be offered in private the chances that have just gone by."""

    seat: Seat


class Arm(Tagged, frozen=True):
    """At a screen of one's own: stop at the next chance to play anything, or no longer."""

    armed: bool = True


class Hush(Tagged, frozen=True):
    """Pass, and do not ask about these cards until this player's next turn."""

    decision: int


class Choose(Tagged, frozen=True):
    seat: Seat
    choices: Choices


class SetStop(Tagged, frozen=True):
    """For the seat whose view is open. `card` is the id of a card or an alien."""

    card: str
    rule: StopRule


class Hint(Tagged, frozen=True):
    """Ask for `Ask.advice`. Advice tells of the hand, so a shared keyboard gets a curtain first."""

    decision: int


class Undo(Tagged, frozen=True):
    """Take back this connection's last answer. With other connections it starts a `Poll`."""


class Consent(Tagged, frozen=True):
    agree: bool


class Offer(Tagged, frozen=True):
    """An offer or a counter-offer, which its maker thereby accepts."""

    decision: int
    terms: list[str]


class Accept(Tagged, frozen=True):
    decision: int
    number: int  # `Talks.number`, so that nobody accepts terms that changed meanwhile


class Refuse(Tagged, frozen=True):
    """Walk away: the deal fails for all."""

    decision: int


class Chat(Tagged, frozen=True):
    text: str
    to: Seat | None = None
    by: Seat | None = None  # on a shared keyboard; otherwise all who are at it sign


class Say(Tagged, frozen=True):
    remark: Remark  # one of `Frame.talk.choices`


class Speaking(Tagged, frozen=True):
    """Hold the game for a moment, while a remark is chosen. Any other intent lets it go."""

    holds: bool = True


class SetTalk(Tagged, frozen=True):
    volume: Volume


class Hurry(Tagged, frozen=True):
    """Skip the pauses for reading until a person is next asked something."""


class SetPace(Tagged, frozen=True):
    pace: Pace


class Lend(Tagged, frozen=True):
    """Let bots play this seat and any other that is `lendable`. It may start a `Poll`."""

    seat: Seat


class Rematch(Tagged, frozen=True):
    """A new game with the same seats and settings. With other connections it starts a `Poll`."""


Intent = (
    Pick
    | Lift
    | Peek
    | PutAway
    | GoOn
    | Wait
    | Arm
    | Hush
    | Choose
    | SetStop
    | Hint
    | Undo
    | Consent
    | Offer
    | Accept
    | Refuse
    | Chat
    | Say
    | Speaking
    | SetTalk
    | Hurry
    | SetPace
    | Lend
    | Rematch
)

Out = TypeVar("Out", contravariant=True)
In = TypeVar("In", covariant=True)


class LinkClosed(Exception):
    """The other end is gone, and all that it sent has been received."""


class Link(Protocol[Out, In]):
    """One end of a connection."""

    def send(self, message: Out, /) -> None:
        """Never blocks and never raises; on a closed link it does nothing."""

    async def receive(self) -> In:
        """The next message, or `LinkClosed`."""

    def close(self) -> None:
        """Close both ways. Closing twice does no harm."""


ScreenLink = Link[Intent, Update]
TableLink = Link[Update, Intent]
