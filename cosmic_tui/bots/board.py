"""The table as one seat sees it, in the few numbers that a bot reasons with."""

from collections.abc import Mapping
from functools import cached_property
from math import exp
from typing import NamedTuple

from cosmic_tui.bots.evaluation import PUNCH_A_CARD, Evaluation, Hand, Standing, Wait
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS, Card
from cosmic_tui.engine.context import present
from cosmic_tui.engine.terms import Outcome, Place, Seat
from cosmic_tui.engine.views import EncounterView, View

NOTHING = Hand(0.0, 0.0)


class Prospect(NamedTuple):
    """A seat's share of the win is `own / (own + rest)`."""

    own: float
    rest: float
    stake: float = 0.0  # 1 while the game goes on, and so while the hand matters
    zeal: float = 0.0  # what punch is worth

    def share(self, spent: Hand = NOTHING) -> float:
        own = self.own * exp(-self.stake * spent.worth - self.zeal * spent.punch)
        return own / (own + self.rest)


class Board:
    def __init__(self, view: View, evaluation: Evaluation) -> None:
        self.view = view
        self.evaluation = evaluation
        self.seat = present(view.seat)
        self.seats = range(len(view.players))
        self.planets = {planet.id: planet for planet in view.planets}
        self.ambitions = {ambition.seat: ambition for ambition in view.ambitions}
        self.standings = [
            Standing(
                view.goal - player.score,
                player.home_colonies - view.settings.colonies_for_power,
                player.warp + player.removed,
                self.ambitions[player.seat].progress if player.seat in self.ambitions else 0.0,
            )
            for player in view.players
        ]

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

    @cached_property
    def hands(self) -> list[Hand]:
        return [self.evaluation.hand(self.known(seat), self.unknown(seat)) for seat in self.seats]

    def spare_ships(self, seat: Seat) -> int:
        """Those that can go without giving up a colony."""
        return self._spare_ships[seat]

    @cached_property
    def _spare_ships(self) -> list[int]:
        fleets = zip(*(planet.ships for planet in self.view.planets), strict=True)
        return [sum(ships) - sum(map(bool, ships)) for ships in fleets]

    def scores_at(self, seat: Seat, planet: Place | None) -> bool:
        """Landing there would be a new foreign colony."""
        there = self.planets.get(planet or "")
        return there is not None and there.system != seat and not there.ships[seat]

    def wins_at(self, seat: Seat, planet: Place | None) -> bool:
        return self.needs(seat) <= 1 and self.scores_at(seat, planet)

    def leaders(self) -> list[Seat]:
        """Those ahead of this seat with nobody ahead of them, once the end is in sight."""
        least = min(standing.needs for standing in self.standings)
        if least > 2 or self.needs(self.seat) == least:
            return []
        return [seat for seat in self.seats if self.needs(seat) == least]

    def craves_losses(self) -> bool:
        """Losing its own ships is this seat's best way to win."""
        ambition = self.ambitions.get(self.seat)
        return bool(ambition and ambition.per_ship.get(self.seat) and self.needs(self.seat) > 2)

    def waits(self, successful: bool, cards_to_lay: int = 0) -> list[Wait]:
        """Who is the offense when, once this encounter is over."""
        view = self.view
        waits: list[Wait] = ["later"] * len(self.seats)
        step = 1 if view.clockwise else -1
        held = sum(card.kind in ENCOUNTER_KINDS for card in self.known(view.turn))
        has_card = held + self.unknown(view.turn) > cards_to_lay
        if successful and self.encounter.of_turn == 1 and has_card:
            order: dict[int, Wait] = {0: "again", 1: "next"}
        else:
            order = {1: "now", 2: "next"}
        for distance, wait in order.items():
            waits[(view.turn + step * distance) % len(waits)] = wait
        return waits


class Change:
    """The board after something that might happen."""

    def __init__(self, board: Board, outcome: Outcome | None = None) -> None:
        self.board = board
        self.standings = list(board.standings)
        self.hands = list(board.hands)
        for seat, ambition in board.ambitions.items() if outcome else ():
            self._advance(seat, ambition.per_outcome.get(present(outcome), 0.0))

    def colony(self, seat: Seat, planet: Place, change: int) -> None:
        needs, homes, lost, progress = self.standings[seat]
        if planet in self.board.planets and self.board.planets[planet].system == seat:
            self.standings[seat] = Standing(needs, homes + change, lost, progress)
        else:
            self.standings[seat] = Standing(needs - change, homes, lost, progress)

    def lose(self, seat: Seat, ships: int) -> None:
        needs, homes, lost, progress = self.standings[seat]
        self.standings[seat] = Standing(needs, homes, lost + ships, progress)
        for holder, ambition in self.board.ambitions.items():
            self._advance(holder, ships * ambition.per_ship.get(seat, 0.0))

    def reward(self, seat: Seat, count: int) -> None:
        ships = min(count, self.board.view.players[seat].warp)
        self.lose(seat, -ships)
        drawn = count - ships
        self._add_cards(seat, drawn * self.board.evaluation.unknown_card, drawn * PUNCH_A_CARD)

    def pass_cards(self, giver: Seat, taker: Seat, worth: float, punch: float = 0.0) -> None:
        self._add_cards(giver, -worth, -punch)
        self._add_cards(taker, worth, punch)

    def _add_cards(self, seat: Seat, worth: float, punch: float) -> None:
        hand = self.hands[seat]
        self.hands[seat] = Hand(hand.worth + worth, hand.punch + punch)

    def _advance(self, seat: Seat, step: float) -> None:
        if step:
            standing = self.standings[seat]
            progress = round(min(1.0, max(0.0, standing.progress + step)), 3)
            self.standings[seat] = standing._replace(progress=progress)

    def winners(self) -> list[Seat]:
        return [seat for seat, standing in enumerate(self.standings) if standing.needs <= 0]

    def prospect(self, waits: list[Wait]) -> Prospect:
        seat = self.board.seat
        if winners := self.winners():
            return Prospect(seat in winners, len(winners) - (seat in winners))
        boards = list(map(self.board.evaluation.board, self.standings, waits))
        strengths = [
            exp(worth + hand.worth + zeal * hand.punch)
            for (worth, zeal), hand in zip(boards, self.hands, strict=True)
        ]
        return Prospect(strengths[seat], sum(strengths) - strengths[seat], 1.0, boards[seat][1])


def best(values: Mapping[str, float]) -> str:
    return max(values, key=values.__getitem__)
