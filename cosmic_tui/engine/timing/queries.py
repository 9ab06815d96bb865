"""The values that effects can adjust. Each is worked out afresh, by `context.query`."""

from msgspec import field

from cosmic_tui.engine.book.abilities import Query
from cosmic_tui.engine.model.state import Face, Played
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import OFFENSE, Outcome, Place, Seat, Ships, Side
from cosmic_tui.engine.public.views import Addend, Ambition
from cosmic_tui.engine.timing.context import KeepsPower as KeepsPower


class Scores(Query):
    """By seat. It starts as the number of foreign colonies."""

    scores: list[int]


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


class Colonising(Query):
    """The side whose allies land if it wins. The other side's allies earn rewards instead."""

    side: Side = OFFENSE


class Movable(Query):
    """Of these ships, those that may leave their place. A place with none is left out."""

    seat: Seat
    ships: Ships
    in_deal: bool = False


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


class CountsAs(Query):
    """A printed card, in hand or as it is revealed."""

    face: Face


class PlayableCards(Query):
    """Which cards a main player may lay. An effect that would leave none should leave all."""

    seat: Seat
    cards: list[int]


class RevealOrder(Query):
    cards: list[Played]


class Faces(Query):
    """The revealed encounter cards. FIRST: before all else. LATE: kickers. LAST: kind changes."""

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


class DealFavours(Query):
    """Further things that can be traded, as options whose term is a "favour"."""

    parties: list[Seat]
    options: list[Option] = field(default_factory=list)


class RewardDecks(Query):
    """The backs of the decks that rewards may be drawn from."""

    backs: list[str]
