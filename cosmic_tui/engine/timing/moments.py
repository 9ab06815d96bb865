"""The moments inside actions. One ending in -ing comes first, and may be changed; the rest after.

The named points of the phases are in `windows`.
"""

from typing import Self

from msgspec import field

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.book.abilities import Aftermath, Moment, Use
from cosmic_tui.engine.model.piles import Pile
from cosmic_tui.engine.model.state import Played, Power
from cosmic_tui.engine.public.decisions import Term
from cosmic_tui.engine.public.terms import SIDES, Place, Seat, Ships, Side
from cosmic_tui.engine.timing.queries import ShipLimit

# Uses


class Announced(Moment):
    """The response window: only what cancels or alters this use belongs here."""

    use: Use

    @property
    def closed(self) -> bool:
        return self.use.cancelled

    def prompt(self) -> Message:
        use = self.use
        who, card = use.seat, use.ability.card
        if use.planet is not None:
            return message("window.Announced-at", who=who, card=card, at=use.planet)
        if use.targets:
            target = use.targets[0] if len(use.targets) == 1 else list(use.targets)
            return message("window.Announced-on", who=who, card=card, target=target)
        return message("window.Announced", who=who, card=card)


class Zapped(Moment):
    use: Use


class Used(Moment):
    """It has had its effect."""

    use: Use

    def prompt(self) -> Message:
        return message("window.Used", who=self.use.seat, card=self.use.ability.card)


class SuperChance(Moment):
    """A power under way invites its own super flare; see `gate.play_super`."""

    power: Power
    about: object = None
    taken: Use | None = None

    def prompt(self) -> Message:
        return message("window.SuperChance", card=self.power.alien)


class CardShown(Moment):
    """A player has played a card from hand, or turned up one that was laid."""

    seat: Seat
    card: int


class SheetCardShown(Moment):
    """A power has turned up the card that it rests on. If that is cancelled, it takes another."""

    card: int
    victims: list[Seat]  # who stand to lose by it
    ends_the_game: bool = False
    cancelled: bool = False

    @property
    def closed(self) -> bool:
        return self.cancelled


class Spending(Moment):
    """A played card is leaving the table. One bound for a deck goes under it."""

    seat: Seat
    card: int
    goes_to: Pile
    use: Use | None = None
    played: Played | None = None
    taken: bool = False  # an effect has moved it itself

    @property
    def closed(self) -> bool:
        return self.taken


# Ships


class Moved(Moment):
    """These very ships have gone from one place to another, for whatever reason."""

    seat: Seat
    ships: list[int]
    source: Place
    target: Place


class Leaving(Moment):
    """Some of these ships are about to be moved, and not lost. An effect may take places out."""

    seat: Seat
    ships: Ships


class Returning(Moment):
    """Ships are about to go back to their owner's colonies. An effect may place some itself."""

    seat: Seat
    ships: Ships


class Losing(Moment):
    """Ships are bound for the warp.

    Those that fought and lost have a `side`. Further ships that a card makes the outcome cost have
    none, and are `of_outcome`. Any other loss has neither.

    FIRST: eradication, and what escapes capture. EARLY: capture. NORMAL: rescue. LAST: hazards.
    """

    seat: Seat
    ships: Ships  # still where they stood
    to_warp: int
    by: Seat | None  # who causes it; for a lost encounter, the winning main player
    side: Side | None
    refuge: bool  # the owner would still have a colony without them
    saved: int = 0
    removed: int = 0
    stranded: int = 0  # saved with nowhere to go, and so still bound for the warp
    captured: list[tuple[Place, int, str]] = field(default_factory=list)
    of_outcome: bool = False
    chooser: Seat | None = None  # who tells special ships from others; None is their owner

    def save(self, count: int) -> None:
        """They return to colonies."""
        if self.refuge:
            self.to_warp -= count
            self.saved += count
        else:
            self.stranded = max(self.stranded, count)

    def capture(self, count: int, place: Place, card: str) -> None:
        """That card holds them at that place: a sheet, a stack or a player's."""
        self.to_warp -= count
        self.captured.append((place, count, card))

    def spare(self, place: Place, count: int) -> None:
        """They stay where they are."""
        self.to_warp -= count
        self.ships[place] -= count
        self.refuge |= place not in SIDES

    def prompt(self) -> Message:
        return message("window.Losing", who=self.seat, n=self.to_warp)


class Lost(Aftermath):
    """`to_warp` and `removed` are what is still there: an effect that undoes it lowers them."""

    seat: Seat
    to_warp: int
    removed: int
    by: Seat | None
    side: Side | None

    def prompt(self) -> Message:
        return message("window.Lost", who=self.seat, n=self.to_warp + self.removed)


class Struck(Aftermath):
    """One blow of a player's has sent these players' ships to the warp."""

    by: Seat
    victims: list[Seat]
    ships: int

    def absorb(self, later: Self) -> bool:
        if later.by == self.by:
            self.victims += [seat for seat in later.victims if seat not in self.victims]
            self.ships += later.ships
        return later.by == self.by

    def prompt(self) -> Message:
        return message("window.Lost", who=self.victims, n=self.ships)


class Retrieving(Moment):
    seat: Seat
    count: int
    places: list[Place]  # where they may go
    to: Place | None = None  # where the first of them must go instead


class Retrieved(Aftermath):
    seat: Seat
    count: int

    def prompt(self) -> Message:
        return message("window.Retrieved", who=self.seat, n=self.count)


class Sending(Moment):
    """The offense launches, or an ally commits. The seat is already on its side."""

    seat: Seat
    side: Side
    limit: ShipLimit
    settled: bool = False  # an effect has sent all that goes, even if that is no ship
    picker: Seat | None = None  # who picks the ships, once their owner has said how many


class Sent(Moment):
    seat: Seat
    side: Side


class Landing(Moment):
    """Ships found or join a colony. Going back to a colony of one's own is `Rejoined`."""

    planet: Place
    ships: dict[Seat, Ships]
    turned_away: list[Seat] = field(default_factory=list)  # these return to other colonies


class Landed(Aftermath):
    mandatory_first = False
    planet: Place
    seats: list[Seat]
    founders: list[Seat]  # those of them who had no colony there


class Founded(Aftermath):
    """Colonies have been gained at one time, on whichever planets: a seat for each."""

    mandatory_first = False
    founders: list[Seat]

    def absorb(self, later: Self) -> bool:
        self.founders += later.founders
        return True

    def prompt(self) -> Message:
        return message("window.Landed")


class Rejoined(Aftermath):
    """Ships have come back, from the warp or from elsewhere, to a colony of their own."""

    planet: Place


class ColonyLost(Aftermath):
    """A player's last ship has left a planet, by choice or not. The planet may be gone too."""

    seat: Seat
    planet: Place
    was_foreign: bool

    def prompt(self) -> Message:
        return message("window.ColonyLost", who=self.seat, at=self.planet)


class ColonyMoved(Aftermath):
    """A colony has moved with its planet, and so has become a foreign one or ceased to be."""

    seat: Seat
    is_foreign: bool


class PlanetLeft(Moment):
    """A system has lost a planet."""

    system: Seat


class PowerLost(Aftermath):
    """For want of home colonies."""

    seat: Seat


# Cards


class Drawing(Moment):
    """From the cosmic deck."""

    seat: Seat
    count: int

    def prompt(self) -> Message:
        return message("window.Drawing", who=self.seat, n=self.count)


class Receiving(Moment):
    """Cards have just come off the cosmic deck, and can still be looked at or diverted."""

    seat: Seat
    cards: list[int]
    into: Pile

    def prompt(self) -> Message:
        return message("window.Drew", who=self.seat, n=len(self.cards))


class Drew(Aftermath):
    seat: Seat
    count: int

    def absorb(self, later: Self) -> bool:
        if later.seat == self.seat:
            self.count += later.count
        return later.seat == self.seat

    def prompt(self) -> Message:
        return message("window.Drew", who=self.seat, n=self.count)


class Gaining(Aftermath):
    """Cards drawn for a hand, from any deck, or collected as compensation.

    They are in that hand, but can be diverted before anything else responds to them.
    """

    seat: Seat
    cards: list[int]

    def absorb(self, later: Self) -> bool:
        if later.seat == self.seat:
            self.cards += later.cards
        return later.seat == self.seat

    def prompt(self) -> Message:
        return message("window.Gaining", who=self.seat, n=len(self.cards))


class Taking(Moment):
    """From another player's hand."""

    seat: Seat
    victim: Seat
    count: int


class Took(Aftermath):
    seat: Seat
    victim: Seat
    cards: list[int]


class DiscardingAtRandom(Moment):
    seat: Seat
    count: int
    chosen: bool = False  # the player picks the cards after all


class Discarded(Aftermath):
    """They are on the discard pile, unless an earlier response has taken some."""

    seat: Seat
    cards: list[int]
    played: bool


class NewHand(Moment):
    """`kept` stay through it. `needed` is false where the player chose to redraw."""

    seat: Seat
    needed: bool
    size: int
    kept: list[int] = field(default_factory=list)


class NewHandDrawn(Moment):
    """FIRST: cards that were set aside return. LATE: what a new hand sets off."""

    seat: Seat


class Reshuffling(Moment):
    """The cosmic discard pile is about to be shuffled into the deck."""


class Reshuffled(Moment):
    """The cosmic discard pile has become the deck."""


class Quaking(Moment):
    """Before the hands are discarded."""


class Turning(Moment):
    """A laid card is about to be turned up. Setting `played.claimed` keeps it face down."""

    played: Played


class Replaced(Moment):
    """Another card has taken the place of a revealed encounter card."""

    played: Played


# Payouts and deals


class Compensating(Moment):
    """EARLY: whether, and from whom. NORMAL: how many. LATE: what is kept out of reach."""

    seat: Seat
    payer: Seat
    ships: int
    count: int
    played: Played | None  # the card that earned it
    picker: Seat | None = None  # who picks the cards; None is chance
    from_deck: int = 0  # of `count`, drawn instead of taken

    def prompt(self) -> Message:
        return message("window.Compensating", who=self.seat, payer=self.payer, n=self.count)


class Rewarding(Moment):
    seat: Seat
    ships: int  # that earned them; 0 for rewards that a card gives
    count: int
    both: bool = False  # each reward is a card and a ship

    def prompt(self) -> Message:
        return message("window.Rewarding", who=self.seat, n=self.count)


class RewardsChosen(Moment):
    """What a player has asked for and is still due. An effect that delivers some lowers it."""

    seat: Seat
    ships: int
    cards: dict[str, int]  # by the back of their deck
    received: list[int] = field(default_factory=list)

    def prompt(self) -> Message:
        return message("window.Rewarding", who=self.seat, n=self.ships + sum(self.cards.values()))


class Supplying(Moment):
    """All the rewards that are due at one time have been chosen, and are about to be delivered."""

    orders: list[RewardsChosen]


class Collected(Moment):
    """Compensation (there is a payer) or rewards."""

    seat: Seat
    cards: list[int]
    payer: Seat | None = None


class Delivering(Moment):
    """A term of a deal is about to be handed over. An effect does that for all but a colony."""

    term: Term
    count: int


class DealFailing(Moment):
    """EARLY: multiplying. NORMAL: adding."""

    penalties: dict[Seat, int]


# The game


class TakingSeats(Moment):
    """Before any alien is dealt."""


class BuildingDecks(Moment):
    """The aliens are chosen, and the decks not yet shuffled."""


class SettingUp(Moment):
    """The starting hands are dealt: the time for Game Setup text."""


class Winning(Moment):
    """With no winner left, play goes on."""

    winners: list[Seat]
    joinable: bool = True  # a card may add its player to them
    changed_by: tuple[str, ...] = ()  # the cards that the ending names

    def crown(self, winners: list[Seat], card: str) -> None:
        self.winners, self.changed_by = winners, (*self.changed_by, card)

    @property
    def closed(self) -> bool:
        return not self.winners
