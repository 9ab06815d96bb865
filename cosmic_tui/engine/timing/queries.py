"""The values that effects can adjust. Each is worked out afresh, by `context.query`."""

from collections.abc import Mapping, Sequence

from msgspec import field

from cosmic_tui.engine.book.abilities import Query, Use
from cosmic_tui.engine.model.state import Face, Played, Power
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import OFFENSE, Outcome, Place, Seat, Ships, Side
from cosmic_tui.engine.public.views import Addend, Ambition


class Victory(Query):
    """Who has won by the board, supposing that each seat in `landings` had a colony there too.

    An effect that rests on a secret applies only where `secrets` is set: in the check itself.
    """

    landings: Mapping[Seat, Place]
    secrets: bool
    scores: list[int]  # by seat; it starts as the number of foreign colonies
    goals: list[int]
    partners: Sequence[Seat | None]  # each wins only together with theirs
    barred: tuple[Seat, ...] = ()  # whose score is not enough by itself
    carried: dict[Seat, str] = field(default_factory=dict)  # who win by a card, and by which
    for_the_win: bool = True  # false where a card only compares numbers of colonies
    poised: tuple[Seat, ...] = ()  # whom one landing could carry, whatever their score

    def needs(self, seat: Seat) -> int:
        return self.goals[seat] - self.scores[seat]

    def is_near(self, seat: Seat) -> bool:
        return self.needs(seat) <= 1 or seat in self.poised

    @property
    def winners(self) -> list[Seat]:
        there = self.arrived
        return [seat for seat in there if self.partners[seat] in (None, *there)]

    @property
    def arrived(self) -> list[Seat]:
        """Who meet a condition of victory themselves."""
        return [
            seat
            for seat in range(len(self.scores))
            if seat in self.carried or (self.needs(seat) <= 0 and seat not in self.barred)
        ]


class KeepsPower(Query):
    """Asked only of a power whose holder has too few home colonies."""

    power: Power
    keeps: bool = False


class Zappable(Query):
    """Whether that use of a power can be zapped by that player, or for None by a hazard."""

    use: Use
    by: Seat | None
    so: bool = True


class Fleet(Query):
    """How many ordinary ships a player owns, wherever they are."""

    seat: Seat
    ships: int


class Tokens(Query):
    """The kinds of ship that only stand in for ships, and so cannot be handed over as one."""

    kinds: list[str] = field(default_factory=list)


class Room(Query):
    """How many more ships a planet can take, of all colours. None is any number."""

    planet: Place
    ships: int | None = None


class Ambitions(Query):
    of: list[Ambition] = field(default_factory=list)


class ColonyWorth(Query):
    """A hint behind the defaults of public questions, so it may use public facts alone."""

    seat: Seat
    planet: Place
    worth: float


class PowersFail(Query):
    """A hint: any use of a power is sure to be zapped."""

    surely: bool = False


class LowWins(Query):
    """A hint: the lower total is going to win, as far as can be told before the reveal."""

    so: bool = False


class NewHandGifts(Query):
    """A hint: the players who would gain a colony if that seat drew a new hand."""

    seat: Seat
    to: list[Seat] = field(default_factory=list)


class Colonising(Query):
    """The side whose allies land if it wins. The other side's allies earn rewards instead."""

    side: Side = OFFENSE


class ColonyAway(Query):
    """Whether a colony lasts on that planet, though its ships are elsewhere for now."""

    seat: Seat
    planet: Place
    so: bool = False


class Movable(Query):
    """Of these ships, those that may leave their place. A place with none is left out."""

    seat: Seat
    ships: Ships
    in_deal: bool = False


class Unhindered(Query):
    """Of these ships, those that no card is known to stop at `Leaving`."""

    seat: Seat
    ships: Ships


class ShipLimit(Query):
    """How many ships a player sends into the encounter."""

    seat: Seat
    side: Side
    least: int = 1
    most: int = 4
    from_warp: int = 0  # how many of them may come from the warp
    keep_colonies: bool = False  # `least` yields rather than empty a colony


class FlareLimit(Query):
    """How many flares a player may play in an encounter."""

    most: int = 1
    card: int | None = None  # the one that would be played next, where that is known


class CountsAs(Query):
    """A printed card, in hand or as it is revealed."""

    face: Face


class CardsNeeded(Query):
    """With fewer encounter cards in hand than this, a player has run out."""

    seat: Seat
    least: int = 1


class TurnedUp(Query):
    """What that printed card is as it is revealed, before anything changes it."""

    card: str
    face: Face


class PlayableCards(Query):
    """Which cards a main player may lay. An effect that would leave none should leave all."""

    seat: Seat
    cards: list[int]


class Pledged(Query):
    """What a main player has openly bound themselves to."""

    seat: Seat
    to_negotiate: bool = False
    chooses_later: bool = False  # their card hangs on the opposing one, so they cannot name it


class Strength(Query):
    """What a reinforcement adds, or a kicker multiplies by, for the player of it."""

    seat: Seat
    kind: str
    value: int


class Negotiates(Query):
    """The card with which each party came to a deal."""

    of: dict[Seat, str]


class Unrevealed(Query):
    """Laid cards that were never turned up go back, unless they are `spent` all the same."""

    spent: bool = False


class RevealOrder(Query):
    cards: list[Played]


class AsRevealed(Query):
    """Changes made once, to the cards as they were revealed. A card changed since escapes them."""

    of: dict[Side, Face]


class Faces(Query):
    """The encounter cards as they now stand. LATE: kickers. LAST: kind changes."""

    of: dict[Side, Face]


class Totals(Query):
    """EARLY: what a ship is worth. NORMAL: further addends. LATE: multiplying. LAST: signs."""

    of: dict[Side, list[Addend]]

    def card(self, side: Side) -> Addend | None:
        """None until the side has revealed an attack."""
        return next((each for each in self.of[side] if each.tag == "card"), None)

    def ships(self, side: Side) -> list[Addend]:
        return [each for each in self.of[side] if each.tag == "ships"]

    def remove(self, side: Side, addends: list[Addend]) -> None:
        self.of[side] = [each for each in self.of[side] if not any(each is a for a in addends)]


class Comparison(Query):
    """Who wins by the cards. Automatic wins come after this, and `Verdict` after those."""

    outcome: Outcome
    faces: dict[Side, Face]
    totals: dict[Side, int] | None  # where both are attacks


class Verdict(Query):
    outcome: Outcome
    faces: dict[Side, Face]
    totals: dict[Side, int] | None
    final: bool = False  # no later effect may replace it


class DealColonies(Query):
    """How many colonies each party to a deal may gain by it."""

    most: int = 1


class DealFavours(Query):
    """Further things that can be traded, as options whose term is a "favour" or a "station"."""

    parties: list[Seat]
    options: list[Option] = field(default_factory=list)


class RewardDecks(Query):
    """The backs of the decks that rewards may be drawn from."""

    backs: list[str]
