"""What a screen sends to its table."""

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol.updates import Choices, Pace, StopRule, Tagged
from cosmic_tui.talk.remarks import Remark, Volume

LONGEST_CHAT = 300  # characters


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


class Recall(Tagged, frozen=True):
    """Ask for the `Recording`. Anyone may, once the game is over."""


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
    | Recall
)
