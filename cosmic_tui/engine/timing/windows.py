"""The moments of the phases, in the order of play. Each `Window` is a safe point."""

from typing import Literal

from msgspec import Struct, field

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.book.abilities import Moment, Window
from cosmic_tui.engine.model.state import Played
from cosmic_tui.engine.public.terms import Place, Seat, Side


class BeforeNewHand(Window):
    """A player is about to give up a hand without enough encounter cards."""

    seat: Seat
    has_some: bool = False

    def prompt(self) -> Message:
        key = "window.BeforeNewHand-few" if self.has_some else "window.BeforeNewHand"
        return message(key, who=self.seat)


class TurnStarts(Window):
    """After the new hand, if one was needed."""


class EncounterStarts(Window):
    """Regroup, before the retrieval."""


class Regrouping(Moment):
    """`seat` is about to retrieve `count` ships."""

    seat: Seat
    count: int = 1


class BeforeDestiny(Moment):
    """Before each draw, of the destiny deck's top card."""


class DestinyDrawn(Moment):
    """For every card, thrown back or not. `named` is None for a wild."""

    mandatory_first = False
    card: int
    named: Seat | None
    redraw: bool = False
    as_wild: bool = False
    as_warning: bool = False  # it counts as having a hazard warning, though it shows none
    cancelled: bool = False  # as if it had never been drawn

    @property
    def closed(self) -> bool:
        return self.cancelled


class Targeting(Moment):
    """The destiny card stands. An effect may set the encounter's `defense` and `targets`."""

    named: Seat | None


class DefenseNamed(Moment):
    """An effect may still put itself in the defense's place."""


class HazardArrives(Moment):
    card: int


class DestinyDone(Window):
    """The defense, unless the offense is resettling, and any hazard are settled."""


class Aiming(Moment):
    """The gate is about to be aimed at one of these planets, which `picker` chooses."""

    targets: list[Place]
    picker: Seat


class Aimed(Moment):
    """The gate points at its planet, and no ship is launched yet."""


class Launched(Window):
    pass


class BeforeInvitations(Window):
    pass


class Inviting(Moment):
    seat: Seat
    side: Side
    allowed: list[Seat]
    required: list[Seat] = field(default_factory=list)


class Invited(Moment):
    """Both have invited, and nobody has answered."""


class Answering(Moment):
    """It is this player's turn to ally, invited or not."""

    seat: Seat
    sides: list[Side]  # that they may join
    both: bool = False  # they may join the two at once
    compelled: Side | None = None
    waits: bool = False  # their turn comes again, after all the others'

    @property
    def closed(self) -> bool:
        return self.waits


class Answered(Moment):
    """A player has joined or declined, and another guest has yet to say."""

    to_come: list[Seat]  # whose turn to ally is still ahead


class AlliancesFormed(Window):
    pass


class BeforeCards(Window):
    pass


class ChoosingCards(Moment):
    """A main player whose card an effect has laid by the end of this is not asked for one."""

    mandatory_first = False


class CardsChosen(Window):
    pass


class CardsTurned(Moment):
    """For effects that change what kind of card was revealed, ahead of those that use it."""


class Revealed(Window):
    mandatory_first = True


class Decided(Moment):
    """The outcome is stored, and may be replaced unless it is final."""


class Bargaining(Moment):
    """A deal is about to be attempted."""


class DealAgreed(Window):
    settlers: list[Seat]  # who would gain a colony
    void: bool = False

    @property
    def closed(self) -> bool:
        return self.void


class Party(Struct):
    """What is to become of one player's ships on one side."""

    seat: Seat
    side: Side
    leads: bool
    fate: Literal["land", "return", "lose", "stay"]
    planet: Place | None  # where they land
    rewarded: bool = False
    by: Seat | None = None  # who causes their loss


class Resolving(Moment):
    """No ship has moved yet. EARLY: hazards. NORMAL: powers and flares. LATE: landing sites."""

    mandatory_first = False
    parties: list[Party]


class Resolved(Moment):
    """The ships have moved, or the deal is done or failed. The win is checked after this."""

    mandatory_first = False
    parties: list[Party]


class Claim(Struct):
    """Compensation where there is a payer, otherwise rewards."""

    seat: Seat
    ships: int
    payer: Seat | None = None
    played: Played | None = None  # the card that earns the compensation
    late: bool = False  # it waits for the main players' compensation
    for_ships: bool = True  # false for rewards that do not go by the player's own ships


class Payouts(Window):
    """EARLY: effects add claims. NORMAL: the chance to stop them. LATE: the last before paying."""

    claims: list[Claim]
    warped: dict[tuple[Seat, Side], int]  # by this outcome, a failed deal too


class CardsDiscarded(Moment):
    """The two encounter cards, those of them that reached a discard pile."""

    mandatory_first = False
    cards: list[Played]


class EncounterEnding(Moment):
    """Its last moment: hazards, loans and marks still hold."""


class EncounterEnded(Window):
    """Hazards and loans are over; its marks last until this closes."""


class AnotherEncounter(Moment):
    """The offense's turn goes on if it is `allowed`, they have a card and wish it; or if `taken`.

    `has_card` is their secret.
    """

    allowed: bool
    has_card: bool
    taken: bool = False
    barred: bool = False  # the turn ends, whatever else could prolong it

    @property
    def closed(self) -> bool:
        return self.taken or self.barred


class GoingOn(Moment):
    """The offense has the right to another encounter. `able` is their secret."""

    able: bool
    goes: bool | None  # None while they have yet to say


class TurnEnds(Moment):
    mandatory_first = False
    seat: Seat


class PhaseEnds(Moment):
    """Any phase, however it ends."""


class TurnPasses(Moment):
    """From one player to the next, who may be changed."""

    seat: Seat
    to: Seat
