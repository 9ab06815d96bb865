"""A forecast from before every ally has answered."""

from collections.abc import Iterable, Mapping, Sequence

from cosmic_tui.bots.model import aftermath, alliances
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.hearsay import Word
from cosmic_tui.bots.model.lineup import USUAL_LIMIT, Lineup, would_win
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Seat, Side

LIKELIEST_LINEUPS = 12
UNLIKELY = 0.01

Invited = Mapping[Side, Sequence[Seat]]


class Outlook:
    def __init__(self, forecast: Forecast, words: frozenset[Word] = frozenset()) -> None:
        self.forecast, self.board, self.words = forecast, forecast.board, words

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
        total = sum(chance * self.forecast.value(each) for each, chance in chances.items())
        return total / sum(chances.values())

    def _answers(self, lineup: Lineup, seat: Seat, sides: list[Side]) -> dict[Lineup, float]:
        if not sides:
            return {lineup: 1.0}
        board, answers = self.board, {}
        at_stake = would_win(board, lineup) or board.wins_at(seat, lineup.planet)
        for side, chance in self.forecast.joining.chances(lineup, seat, sides, self.words).items():
            if side:
                usual = USUAL_LIMIT if at_stake else alliances.USUAL_SHIPS[side]
                ships = max(1, min(usual, board.spare_ships(seat)))
            answers[lineup.sending(seat, side, ships) if side else lineup] = chance
        return answers


def onlookers(board: Board, lineup: Lineup) -> list[Seat]:
    """Everyone but the main players, in the order in which they answer invitations."""
    first, count = lineup.leader(OFFENSE), len(board.seats)
    order = [(first + step) % count for step in range(1, count)]
    return [seat for seat in order if seat != lineup.leader(DEFENSE)]
