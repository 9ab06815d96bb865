"""Who is in an encounter, or might be, and with how many ships."""

from typing import NamedTuple

from cosmic_tui.bots.model.board import Board
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Place, Seat, Side
from cosmic_tui.engine.timing.context import present

USUAL_LIMIT = 4  # ships that one player sends

Fleet = tuple[tuple[Seat, int], ...]


class Lineup(NamedTuple):
    """The main player comes first on each side."""

    planet: Place
    offense: Fleet
    defense: Fleet
    guests: tuple[tuple[Seat, ...], ...] = ()  # by side, if not those whom the table shows

    def fleet(self, side: Side) -> Fleet:
        return self.offense if side == OFFENSE else self.defense

    def leader(self, side: Side) -> Seat:
        return self.fleet(side)[0][0]

    def lead(self) -> int:
        """Of the offense, in ships."""
        return self.ships(OFFENSE) - self.ships(DEFENSE)

    def ships(self, side: Side) -> int:
        return sum([count for _, count in self.fleet(side)])

    def sending(self, seat: Seat, side: Side, ships: int) -> "Lineup":
        fleet = tuple((dict(self.fleet(side)) | {seat: ships}).items())
        if side == OFFENSE:
            return Lineup(self.planet, fleet, self.defense, self.guests)
        return Lineup(self.planet, self.offense, fleet, self.guests)


def present_lineup(board: Board) -> Lineup:
    encounter = board.encounter
    offense, defense = (tuple(encounter.side(side).ships.items()) for side in SIDES)
    return Lineup(present(encounter.planet), offense, defense)


def would_win(board: Board, lineup: Lineup) -> list[Seat]:
    """The game, should the offense win the encounter."""
    landing = lineup.offense if board.lands(OFFENSE) else lineup.offense[:1]
    return [seat for seat, _ in landing if board.wins_at(seat, lineup.planet)]
