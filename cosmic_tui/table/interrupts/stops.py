"""Which of the engine's many windows stop the game, and for whom."""

from msgspec import Struct

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.engine.public.terms import SIDES, Seat, other
from cosmic_tui.engine.public.views import EncounterView, View
from cosmic_tui.table.protocol import StopRule

DOUBTFUL = -1.0  # a card whose own hint is worse than this would only harm its player


class Stops(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """All that the table remembers besides the game. A save holds it, and an undo puts it back."""

    rules: dict[Seat, dict[str, StopRule]] = {}
    holds: list[Seat] = []  # stop at the next chance
    claims: list[Seat] = []  # ask in every window until the next main beat
    response: bool = False  # the open window answers something that was announced
    # How many events there had been at the last main beat, and at the last interlude, which
    # covers every window until something happens.
    last_main: int = 0
    merged_at: int | None = None
    # What claimants chose in that interlude, by question, for when the engine asks them.
    chosen: dict[Seat, dict[int, list[str]]] = {}
    # Cards good at any time, which a seat has passed over in this encounter.
    encounter: int = 0
    declined: dict[Seat, list[str]] = {}
    # An encounter card that waits for the other main player's.
    laid: dict[Seat, str | None] = {}

    def rule(self, seat: Seat, option: Option) -> StopRule:
        return self.rules.get(seat, {}).get(card_of(option), "ask")

    def set_rule(self, seat: Seat, card: str, rule: StopRule) -> None:
        rules = self.rules.setdefault(seat, {})
        rules.pop(card, None)
        if rule != "ask":
            rules[card] = rule

    def insists(self, decision: Decision) -> bool:
        """The player has asked to be stopped here."""
        seat = decision.seat
        return any(
            seat in self.holds or self.rule(seat, option) == "always"
            for option in optional(decision)
        )

    def tempting(self, decision: Decision, view: View, catalog: Catalog) -> bool:
        """Whether one person alone is stopped here, unasked. Main players hear of more."""
        seat, encounter = decision.seat, view.encounter
        main = encounter is not None and any(encounter.side(s).leader == seat for s in SIDES)

        def tempts(option: Option) -> bool:
            if option.anytime or (self.response and option.seat == seat):
                return option.worth > 0 and self.is_new(seat, option)
            if option.card and catalog[option.card].kind == "reinforcement":
                return option.worth > 0 or _behind_with_company(encounter, seat)
            if self.response or option.worth >= 0:
                return True
            return main and (option.worth > DOUBTFUL or not option.secret)

        return any(map(tempts, self.askable(decision)))

    def askable(self, decision: Decision) -> list[Option]:
        return [each for each in optional(decision) if self.rule(decision.seat, each) != "never"]

    def is_new(self, seat: Seat, option: Option) -> bool:
        return not option.anytime or card_of(option) not in self.declined.get(seat, ())

    def answered(self, decision: Decision, picks: list[str]) -> None:
        """A person has had their say in a window."""
        seat = decision.seat
        self.holds = [held for held in self.holds if held != seat]
        if picks == [PASS]:
            passed = {card_of(option) for option in decision.options if option.anytime}
            self.declined[seat] = sorted(passed.union(self.declined.get(seat, ())))

    def let_go(self, seat: Seat) -> None:
        self.holds = [held for held in self.holds if held != seat]
        self.claims = [held for held in self.claims if held != seat]

    def enter(self, encounter: int) -> None:
        if encounter != self.encounter:
            self.encounter = encounter
            self.declined = {}


def _behind_with_company(encounter: EncounterView | None, seat: Seat) -> bool:
    """Then a reinforcement too small by itself may add up with another player's."""
    return encounter is not None and any(
        encounter.standing == other(side) and seat in ships and len(ships) > 1
        for side in SIDES
        for ships in [encounter.side(side).ships]
    )


def card_of(option: Option) -> str:
    return option.card or option.id


def optional(decision: Decision) -> list[Option]:
    return [option for option in decision.options if option.id not in decision.default]
