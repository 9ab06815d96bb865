"""The table as one seat sees it, in the few numbers that a bot reasons with."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from cosmic_tui.bots.model.evaluation import (
    AGAIN,
    Evaluation,
    Standing,
    Worth,
    power_features,
    skill_features,
)
from cosmic_tui.bots.model.hearsay import Hearsay
from cosmic_tui.bots.model.weights import Features
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card
from cosmic_tui.engine.model.piles import DESTINY
from cosmic_tui.engine.public.terms import SIDES, Outcome, Place, Seat, Side
from cosmic_tui.engine.public.views import EncounterView, View
from cosmic_tui.engine.timing.context import present

NOTHING, SILENCE = Worth(), Hearsay()
USUAL_DRAW = 3

Choice = TypeVar("Choice")


class Board:
    def __init__(self, view: View, evaluation: Evaluation, heard: Hearsay = SILENCE) -> None:
        self.view = view
        self.evaluation = evaluation
        self.heard = heard
        self.company = heard.company()
        self.seat = present(view.seat)
        self.partner = view.players[self.seat].partner
        self.seats = range(len(view.players))
        self.planets = {planet.id: planet for planet in view.planets}
        self._more: dict[Seat, Worth] = {}
        self._less: dict[Seat, Worth] = {}
        self.ambitions = {ambition.seat: ambition for ambition in view.ambitions}
        fleets = list(zip(*(planet.ships for planet in view.planets), strict=True))
        self._spare_ships = [sum(ships) - sum(map(bool, ships)) for ships in fleets]
        self.standings = [
            Standing(
                player.needs if player.needs > 0 else self._needs_at_the_goal(player.seat),
                player.home_colonies - view.settings.colonies_for_power,
                player.warp + player.removed,
                self._spare_ships[player.seat] + self._under_way(player.seat),
                self.ambitions[player.seat].progress if player.seat in self.ambitions else 0.0,
            )
            for player in view.players
        ]

    def _needs_at_the_goal(self, seat: Seat) -> int:
        """Where a card keeps that score from winning, there is still something to play for."""
        return 0 if any(seat in planet.winners for planet in self.view.planets) else 1

    def _under_way(self, seat: Seat) -> int:
        encounter = self.view.encounter
        if encounter is None or encounter.outcome:
            return 0
        allied = encounter.defense.ships.get(seat, 0) * (seat != encounter.defense.leader)
        return encounter.offense.ships.get(seat, 0) + allied

    @property
    def encounter(self) -> EncounterView:
        return present(self.view.encounter)

    def needs(self, seat: Seat) -> int:
        return self.standings[seat].needs

    def known(self, seat: Seat) -> list[Card]:
        cards = self.evaluation.cards
        return [cards[card.face] for card in self.view.players[seat].hand if card.face]

    def unknown(self, seat: Seat) -> int:
        return sum(card.face is None for card in self.view.players[seat].hand)

    def aliens(self, seat: Seat) -> list[str]:
        return [power.alien for power in self.view.players[seat].powers if power.alien]

    def working(self, seat: Seat) -> list[str]:
        return [
            each.alien for each in self.view.players[seat].powers if each.alien and each.working
        ]

    @cached_property
    def hands(self) -> list[Worth]:
        return [self.evaluation.hand(self.known(seat), self.unknown(seat)) for seat in self.seats]

    @cached_property
    def powers(self) -> list[Worth]:
        return [self.evaluation.worth(power_features(self.aliens(seat))) for seat in self.seats]

    @cached_property
    def skill(self) -> float:
        return self.evaluation.worth(skill_features(self.company)).plain

    @cached_property
    def exposures(self) -> list[float]:
        return [self.evaluation.worth(self.exposure(seat)).plain for seat in self.seats]

    def exposure(self, seat: Seat) -> Features:
        """Without these, a home colony lost would seem a gain: its destiny card is spent too."""
        view, cards = self.view, self.evaluation.cards
        destiny, colour = view.decks[DESTINY], view.players[seat].colour
        copies = self.evaluation.destinies[colour]
        drawn = sum(cards[card].colour == colour for card in destiny.discards)
        part = (copies - drawn) / max(copies + 1, destiny.size)
        empty = sum(planet.system == seat and not any(planet.ships) for planet in view.planets)
        return {"destined": part * len(self.seats), "empty-planets": empty}

    def one_card_more(self, seat: Seat) -> Worth:
        """What a card from the deck would add to that hand, on average."""
        if seat not in self._more:
            hand, known, unknown = self.evaluation.hand, self.known(seat), self.unknown(seat)
            if seat == self.seat:
                draws = [(hand([*known, card]), card.copies) for card in self.evaluation.drawable]
            else:
                draws = [(hand(known, unknown + USUAL_DRAW), 1)]
            more = _mean(draws).plus(self.hands[seat], -1)
            self._more[seat] = NOTHING.plus(more, 1 if seat == self.seat else 1 / USUAL_DRAW)
        return self._more[seat]

    def one_card_less(self, seat: Seat) -> Worth:
        """What a card taken at random would cost that hand, on average."""
        if seat not in self._less:
            hand, known, unknown = self.evaluation.hand, self.known(seat), self.unknown(seat)
            left = [(hand(known[:at] + known[at + 1 :], unknown), 1) for at in range(len(known))]
            left.append((hand(known, max(0, unknown - 1)), unknown))
            self._less[seat] = self.hands[seat].plus(_mean(left), -1)
        return self._less[seat]

    def laid(self, side: Side) -> str | None:
        """That side's encounter card, if this seat knows what it is taken to be."""
        for played in self.encounter.side(side).cards:
            face = played.claimed or played.card.face
            if played.main and face and self.evaluation.cards[face].kind in ENCOUNTER_KINDS:
                return face
        return None

    def has_no_card(self, seat: Seat) -> bool:
        """To lay, as this seat can see for itself."""
        has_pile = any(power.piles for power in self.view.players[seat].powers)
        could_lay = any(card.kind in ENCOUNTER_KINDS for card in self.known(seat))
        return not (has_pile or could_lay or self.unknown(seat))

    def spare_ships(self, seat: Seat) -> int:
        """Those that can go without giving up a colony."""
        return self._spare_ships[seat]

    def scores_at(self, seat: Seat, planet: Place | None) -> bool:
        """Landing there would be a new foreign colony."""
        there = self.planets.get(planet or "")
        return (
            there is not None
            and there.scores_for(self.view.players[seat])
            and not there.ships[seat]
        )

    def wins_at(self, seat: Seat, planet: Place | None) -> bool:
        return planet in self.planets and seat in self.planets[planet].winners

    def winners_at(self, among: Iterable[Seat], planet: Place | None) -> list[Seat]:
        return [seat for seat in among if self.wins_at(seat, planet)]

    def partners_side(self, seat: Seat) -> Side | None:
        """The side that is led by that player's partner."""
        partner = self.view.players[seat].partner
        led = (side for side in SIDES if self.encounter.side(side).leader == partner)
        return None if partner is None else next(led, None)

    def lands(self, side: Side) -> bool:
        """That side's allies do, if it wins."""
        return self.encounter.colonising == side

    def crowned_by(self, outcome: Outcome) -> list[Seat]:
        """Those whose alien would win the game in its own way, were the encounter to end so."""
        return [
            seat
            for seat, ambition in self.ambitions.items()
            if round(ambition.progress + ambition.per_outcome.get(outcome, 0.0), 3)
            >= 1
            > ambition.progress
        ]

    def leaders(self, behind: Seat | None = None) -> list[Seat]:
        """Those ahead of that seat, or this one, and of all others, once the end is in sight."""
        least = min(standing.needs for standing in self.standings)
        if least > 2 or self.needs(self.seat if behind is None else behind) == least:
            return []
        return [seat for seat in self.seats if self.needs(seat) == least and seat != self.partner]

    def craves_losses(self) -> bool:
        """Losing its own ships is this seat's best way to win."""
        ambition = self.ambitions.get(self.seat)
        return bool(ambition and ambition.per_ship.get(self.seat) and self.needs(self.seat) > 2)

    def waits(self, successful: bool, cards_to_lay: int = 0) -> list[int]:
        """How long each player waits to be the offense, once this encounter is over."""
        turn = self.view.turn
        held = sum(card.kind in ENCOUNTER_KINDS for card in self.known(turn))
        if successful and self.encounter.of_turn == 1 and held + self.unknown(turn) > cards_to_lay:
            return self.waits_now(AGAIN)
        return [(wait - 1) % len(self.seats) for wait in self.waits_now()]

    def waits_now(self, offense: int = 0) -> list[int]:
        """Likewise, where this turn still has an encounter to come."""
        step = 1 if self.view.clockwise else -1
        at = self.view.order.index
        places = (at(seat) - at(self.view.turn) for seat in self.seats)
        return [place * step % len(self.seats) or offense for place in places]


def _mean(weighted: Sequence[tuple[Worth, int]]) -> Worth:
    whole = sum(weight for _, weight in weighted) or 1
    mean = NOTHING
    for worth, weight in weighted:
        mean = mean.plus(worth, weight / whole)
    return mean


def best(values: Mapping[Choice, float]) -> Choice:
    return max(values, key=values.__getitem__)
