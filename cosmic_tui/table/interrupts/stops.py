"""Which chances stop the game for a player who has a screen of their own."""

from msgspec import Struct

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.engine.public.terms import SIDES, Seat
from cosmic_tui.engine.public.views import View
from cosmic_tui.engine.timing.moments import Announced, SuperChance
from cosmic_tui.table.interrupts.sides import behind_by, leaders_of, sides_of
from cosmic_tui.table.interrupts.stakes import Weight
from cosmic_tui.table.protocol import StopRule

DOUBTFUL = -1.0  # a card whose own hint is worse than this would only harm its player


class Stops(Struct):
    """What players have said of the chances to come. An undo puts it back."""

    armed: list[Seat] = []  # stop at the next chance, whatever it is
    turn: Seat = 0
    hushed: dict[Seat, list[str]] = {}  # cards not to ask about until that seat's turn
    encounter: int = 0
    declined: dict[Seat, list[str]] = {}  # cards good at any time, passed over in this encounter

    def enter(self, turn: Seat, encounter: int) -> None:
        if turn != self.turn:
            self.turn = turn
            self.hushed.pop(turn, None)
        if encounter != self.encounter:
            self.encounter, self.declined = encounter, {}

    def arm(self, seat: Seat, *, armed: bool) -> None:
        self.armed = sorted({*self.armed, seat} if armed else set(self.armed) - {seat})

    def hush(self, seat: Seat, cards: list[str]) -> None:
        self.hushed[seat] = sorted({*cards, *self.hushed.get(seat, ())})

    def answered(self, decision: Decision, picks: list[str]) -> None:
        """A person has had their say in a window."""
        seat = decision.seat
        self.arm(seat, armed=False)
        if picks == [PASS]:
            passed = {card_of(option) for option in decision.options if option.anytime}
            self.declined[seat] = sorted(passed.union(self.declined.get(seat, ())))

    def asks_openly(self, public: Decision, rules: dict[str, StopRule]) -> bool:
        """In company, by the face-up options alone: their worth may tell of the hand."""
        hushed = self.hushed.get(public.seat, ())
        return any(
            rule == "always" or (rule == "ask" and not option.anytime)
            for option in optional(public)
            if card_of(option) not in hushed
            for rule in [rules.get(card_of(option), "ask")]
        )

    def bar(
        self, window: Decision, rules: dict[str, StopRule], view: View, catalog: Catalog
    ) -> dict[str, Weight]:
        """For each option that might stop the game: the least that must be at stake for it to."""
        seat, bars = window.seat, {}
        for option in optional(window):
            card = card_of(option)
            rule = rules.get(card, "ask")
            if rule == "never" or (rule == "ask" and self._was_declined(seat, option)):
                continue
            bar = Weight.NOTHING if rule == "always" else _bar(window, option, view, catalog)
            if bar is not None:
                bars[option.id] = Weight.GAME if card in self.hushed.get(seat, ()) else bar
        return bars

    def _was_declined(self, seat: Seat, option: Option) -> bool:
        return option.anytime and card_of(option) in self.declined.get(seat, ())


def _bar(window: Decision, option: Option, view: View, catalog: Catalog) -> Weight | None:
    """Main players hear of more. A rehearsal can add a stop, and never takes one away."""
    seat, encounter = window.seat, view.encounter
    if option.worth > 0 or window.window == SuperChance.__name__:
        return Weight.NOTHING
    if option.anytime:
        return None
    if window.window == Announced.__name__:
        return None if window.prompt.values["who"] == seat else Weight.GRAVE
    if option.card and catalog[option.card].kind == "reinforcement":
        return Weight.NOTHING if _may_add_up(window, view, catalog) else None
    main = seat in leaders_of(encounter)
    if sides_of(seat, encounter) and option.card and catalog[option.card].kind == "alien":
        return Weight.NOTHING
    tempts = option.worth == 0 or (main and (option.worth > DOUBTFUL or not option.secret))
    return Weight.NOTHING if tempts else None


def _may_add_up(window: Decision, view: View, catalog: Catalog) -> bool:
    """The side is behind by no more than this hand's reinforcements and one from each partner."""
    encounter, seat = view.encounter, window.seat
    if encounter is None:
        return False
    held = [catalog[card.face] for card in view.players[seat].hand if card.face]
    own = sum(card.value for card in held if card.kind == "reinforcement")
    largest = max(card.value for card in catalog.of_kind("reinforcement"))
    for side in SIDES:
        behind, ships = behind_by(side, encounter), encounter.side(side).ships
        if behind is not None and seat in ships and len(ships) > 1:
            return behind <= own + largest * (len(ships) - 1)
    return False


def card_of(option: Option) -> str:
    return option.card or option.id


def optional(decision: Decision) -> list[Option]:
    return [option for option in decision.options if option.id not in decision.default]
