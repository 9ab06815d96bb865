"""An ability: one thing that a card does at one kind of moment, or to one kind of query."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from enum import IntEnum
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct, field

from cosmic_tui.catalog.schema import Role
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.model.piles import Pile
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.public.terms import Place, Seat

# What must be so for an ability to be there at all, and whose it is:
#   power     its sheet is working; the holder's
#   wild      its flare can be played from hand, and not as a super; the holder's
#   super     its flare can be played from hand by its own alien, whose power works
#   hand      its card can be played from hand
#   in-play   its card is a hazard in play (the offense's) or lies in front of a player
#   mark      a mark of its card and name is there; that mark's seat's
#   rule      its card or variant is in this game; the offense's
#   everyone  as rule, and every player's
Origin = Literal["power", "wild", "super", "hand", "in-play", "mark", "rule", "everyone"]
FROM_HAND = frozenset({"wild", "super", "hand"})

# Whom or what a use is aimed at, said as it is announced: a seat, a side or a word of the card's.
Aim = Seat | str


class Tier(IntEnum):
    """All abilities of one tier are settled, in timing order, before the next tier's."""

    FIRST = 0
    EARLY = 1
    NORMAL = 2
    LATE = 3
    LAST = 4


class Moment(Struct):
    """Something about to happen or just done, to which cards may respond."""

    # Mandatory uses of all seats come before anyone's choices, so that the choices are informed.
    mandatory_first: ClassVar[bool] = True

    @property
    def closed(self) -> bool:
        """Nothing is left to respond to."""
        return False

    def prompt(self) -> Message:
        return Message(f"window.{type(self).__name__}")


class Window(Moment):
    """A named point of a phase. These are the safe points that "at any time" means."""

    mandatory_first = False


class Aftermath(Moment):
    """Something just done. `at_once` can hold it back until all that goes with it is done too."""

    def absorb(self, later: Self) -> bool:
        """Take in a later one of the same class, if the two are parts of one event."""
        return False


class Query(Struct):
    """A value being worked out. Effects adjust it, and change nothing else."""


class Ability(Struct, frozen=True, eq=False, kw_only=True):
    """Its functions take a `Context` and the event; `authoring.Traits` has their exact types."""

    card: str  # the card that is named when it is used
    owner: str  # the entry with its messages and numbers: for a flare, the alien
    origin: Origin
    event: type[Moment] | type[Query]
    act: Callable[..., Any]
    name: str = ""  # of the mark that it needs
    label: str = ""  # the owner's message that names its option
    as_card: str = ""  # the card that it imitates, which names its option with `label`
    role: Role | None = None  # None: the role on the card's timing bar
    mandatory: bool | None = None  # None: as on the timing bar
    announced: bool = False  # it passes the gate and can be answered
    when: Callable[..., object] | None = None
    worth: Callable[..., float] | float = 0.0
    aims: Callable[..., Sequence[Aim]] | None = None
    tier: Tier = Tier.NORMAL
    once: bool = False  # an encounter
    repeat: bool = False  # within one moment, while `when` holds
    secret: bool = False  # that it can be used tells of hidden cards, so only its holder is shown
    may_help: bool = False  # a hint: it can do its target good, and so may be aimed at a partner
    welcomes_zap: bool = False  # a hint: zapping this helps its user
    harm: Callable[..., float | None] | float | None = None
    zaps: bool = False  # it is a zap, for the cards that speak of one
    declares: bool = False  # it can be answered only once it has called `gate.declare`
    while_zapped: bool = False
    while_lost: bool = False
    then: Literal["return", "discard", "give-to-alien"] = "return"  # where its card goes

    @property
    def anytime(self) -> bool:
        return self.event is Window


async def do_nothing(*_: object) -> None:
    pass


# Stands in a context where no card is acting.
THE_RULES = Ability(card="", owner="", origin="rule", event=Moment, act=do_nothing)


class Use(Struct):
    """A power, flare, artifact, reinforcement or tech on its way through the gate."""

    ability: Ability
    seat: Seat
    moment: Moment
    aim: Aim | None
    power: Power | None  # of a power or a super flare
    targets: Sequence[Seat] = ()  # the players at whom it is aimed
    planet: Place | None = None
    card: int | None = None  # where it was played from hand
    origin: Pile = ""
    goes_to: Pile = ""
    unheard: bool = False  # its response window is still to open
    cancelled: bool = False
    zapped: bool = False
    answers: list[Use] = field(default_factory=list)  # their cards wait on the table
    tidy: Callable[[], Awaitable[None]] | None = None  # done at its end, even if it is cut short
