"""A forecast from before every ally has answered."""

from collections.abc import Iterable, Mapping, Sequence
from math import exp

from cosmic_tui.bots.model import aftermath, alliances
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import USUAL_LIMIT, Lineup, would_win
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Seat, Side

LIKELIEST_LINEUPS = 12
UNLIKELY = 0.01
DOUBT = 0.12  # about what another player finds appealing
WORD = 0.8  # what a promise adds to that

Invited = Mapping[Side, Sequence[Seat]]


class Outlook:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.board = board = forecast.board
        hand = board.known(board.seat)
        self.faces = sorted({card.id for card in hand if card.kind in ENCOUNTER_KINDS})
        self._values: dict[Lineup, float] = {}

    def with_guests(self, lineup: Lineup, side: Side, guests: Iterable[Seat]) -> float:
        """For a main player. The defense invites second, and is taken to do as most would."""
        board = self.board
        order = onlookers(board, lineup)
        invited = {
            OFFENSE: board.encounter.offense.invited,
            DEFENSE: alliances.defenders(board, lineup, order),
        }
        return self.expect(
            lineup, order, {each: [*guests] if each == side else invited[each] for each in SIDES}
        )

    def from_here(self, lineup: Lineup) -> float:
        """For an ally, with those who answer after it still to come."""
        board = self.board
        order = onlookers(board, lineup)
        later = order[order.index(board.seat) + 1 :] if board.seat in order else []
        invited = {side: board.encounter.side(side).invited for side in SIDES}
        return self.expect(lineup, later, invited)

    def expect(self, lineup: Lineup, order: Sequence[Seat], invited: Invited) -> float:
        if any(aftermath.minds_refusals(self.board, lineup.leader(side)) for side in SIDES):
            lineup = lineup._replace(guests=tuple(tuple(invited[side]) for side in SIDES))
        chances = {lineup: 1.0}
        for seat in order:
            sides = [side for side in SIDES if seat in invited[side]]
            grown = {
                after: chance * odds
                for before, chance in chances.items()
                for after, odds in self._answers(before, seat, sides).items()
            }
            likeliest = sorted(grown, key=grown.__getitem__, reverse=True)[:LIKELIEST_LINEUPS]
            least = min(UNLIKELY, grown[likeliest[0]])
            chances = {each: grown[each] for each in likeliest if grown[each] >= least}
        total = sum(chance * self.value(each) for each, chance in chances.items())
        return total / sum(chances.values())

    def _answers(self, lineup: Lineup, seat: Seat, sides: list[Side]) -> dict[Lineup, float]:
        board = self.board
        weights = {lineup: 1.0}
        for side in sides:
            at_stake = would_win(board, lineup) or board.wins_at(seat, lineup.planet)
            usual = USUAL_LIMIT if at_stake else alliances.USUAL_SHIPS[side]
            joined = lineup.sending(seat, side, max(1, min(usual, board.spare_ships(seat))))
            pledge = WORD * board.heard.sides.get(seat, {}).get(side, 0)
            weights[joined] = exp((alliances.appeal(board, lineup, seat, side) + pledge) / DOUBT)
        whole = sum(weights.values())
        return {each: weight / whole for each, weight in weights.items()}

    def value(self, lineup: Lineup) -> float:
        if lineup not in self._values:
            if self.forecast.led and self.faces:
                self._values[lineup] = max(self.forecast.cards(lineup, self.faces).values())
            else:
                self._values[lineup] = self.forecast.onlooker(lineup)
        return self._values[lineup]


def onlookers(board: Board, lineup: Lineup) -> list[Seat]:
    """Everyone but the main players, in the order in which they answer invitations."""
    first, count = lineup.leader(OFFENSE), len(board.seats)
    order = [(first + step) % count for step in range(1, count)]
    return [seat for seat in order if seat != lineup.leader(DEFENSE)]
