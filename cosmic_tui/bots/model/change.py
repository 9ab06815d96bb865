"""The board after something that might happen, and what one seat could expect from there."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from cosmic_tui.bots.model.board import NOTHING, Board
from cosmic_tui.bots.model.evaluation import Standing, Worth, lateness, rivals_of
from cosmic_tui.catalog.schema import Card
from cosmic_tui.engine.public.terms import Outcome, Place, Seat
from cosmic_tui.engine.timing.context import present

ALL_BUT_WON = 0.9  # progress, where a colony need only be held
WITH_FLARES = 1.3  # what a draw was measured to bring, over the mean of the plain cards


class Prospect(NamedTuple):
    """A seat's share of the win is `own / (own + rest)`."""

    own: float
    rest: float
    stake: float = 0.0  # 1 while the game goes on, and so while the hand matters
    lateness: float = 0.0

    def share(self, spent: Worth = NOTHING) -> float:
        own = self.own * exp(-self.stake * spent.plain - self.lateness * spent.late)
        return own / (own + self.rest)


class Change:
    def __init__(self, board: Board, outcome: Outcome | None = None) -> None:
        self.board = board
        self.standings = list(board.standings)
        self.hands = list(board.hands)
        for seat, ambition in board.ambitions.items() if outcome else ():
            self._advance(seat, ambition.per_outcome.get(present(outcome), 0.0))

    def colony(self, seat: Seat, planet: Place | None, change: int) -> None:
        """With no planet, it is somewhere abroad."""
        needs, homes, lost, spare, progress = self.standings[seat]
        there, player = self.board.planets.get(planet or ""), self.board.view.players[seat]
        if there and not there.scores_for(player):
            homes += change
        else:
            needs -= change
            ambition = self.board.ambitions.get(seat)
            if change > 0 and ambition and ambition.by_a_colony:
                progress = max(progress, ALL_BUT_WON)
        self.standings[seat] = Standing(needs, homes, lost, spare - change, progress)

    def lose(self, seat: Seat, ships: int) -> None:
        needs, homes, lost, spare, progress = self.standings[seat]
        self.standings[seat] = Standing(needs, homes, lost + ships, spare - ships, progress)
        for holder, ambition in self.board.ambitions.items():
            self._advance(holder, ships * ambition.per_ship.get(seat, 0.0))

    def reward(self, seat: Seat, count: int, ships: int) -> None:
        """As many of them as may be are ships, up to that number."""
        ships = min(count, ships, self.board.view.players[seat].warp)
        self.lose(seat, -ships)
        if count > ships:
            drawn = (count - ships) * (WITH_FLARES if seat == self.board.seat else 1.0)
            self.add_worth(seat, self.board.one_card_more(seat), drawn)

    def add_worth(self, seat: Seat, worth: Worth, count: float) -> None:
        self.hands[seat] = self.hands[seat].plus(worth, count)

    def pass_cards(self, giver: Seat, taker: Seat, cards: Sequence[Card]) -> None:
        if not cards:
            return
        board, hand = self.board, self.board.evaluation.hand
        kept, unknown = board.known(giver), board.unknown(giver)
        for card in cards:
            if card in kept:
                kept.remove(card)
            else:
                unknown = max(0, unknown - 1)
        grown = hand([*board.known(taker), *cards], board.unknown(taker))
        for seat, worth in ((giver, hand(kept, unknown)), (taker, grown)):
            self.add_worth(seat, worth.plus(board.hands[seat], -1), 1)

    def _advance(self, seat: Seat, step: float) -> None:
        if step:
            standing = self.standings[seat]
            progress = round(min(1.0, max(0.0, standing.progress + step)), 3)
            self.standings[seat] = standing._replace(progress=progress)

    def winners(self) -> list[Seat]:
        players = self.board.view.players
        there = [
            seat
            for seat, each in enumerate(self.standings)
            if each.needs <= 0 or each.progress >= 1
        ]
        return [seat for seat in there if players[seat].partner in (None, *there)]

    def prospect(self, waits: Sequence[int]) -> Prospect:
        board = self.board
        seat, evaluate = board.seat, board.evaluation.board
        if winners := self.winners():
            own: float = (seat in winners) + (board.partner in winners)
            return Prospect(own, len(winners) - own)
        standings = [each._replace(needs=1) if each.needs < 1 else each for each in self.standings]
        rivals = rivals_of(standings, waits, board.company)
        strengths = []
        for each, standing in enumerate(standings):
            worth, late = evaluate(standing, waits[each], rivals[each])
            hand = self.hands[each]
            power = board.powers[each] if standing.spare_homes >= 0 else NOTHING
            worth += board.exposures[each] + hand.plain + power.plain
            strengths.append(exp(worth + late * (hand.late + power.late)))
        own = strengths.pop(seat) * exp(board.skill)
        if board.partner is not None:
            own += strengths.pop(board.partner - (board.partner > seat))
        return Prospect(own, sum(strengths), 1.0, lateness(standings[seat].needs, waits[seat]))


def ships_to_reclaim(board: Board, rewards: int) -> int:
    """How many of its rewards this seat should take as ships, and not as cards."""
    waits = board.waits(False)

    def value(ships: int) -> float:
        change = Change(board)
        change.reward(board.seat, rewards, ships)
        return change.prospect(waits).share()

    return max(range(min(rewards, board.view.players[board.seat].warp) + 1), key=value)
