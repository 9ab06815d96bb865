"""What an attack would be worth to the offense, before it is aimed or launched."""

from collections.abc import Callable
from statistics import fmean

from cosmic_tui.bots.model import alliances
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.change import Change
from cosmic_tui.bots.model.duel import Duel, rehearsed_duel
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import USUAL_LIMIT, Lineup
from cosmic_tui.bots.model.outlook import Outlook, onlookers
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Place, Seat

WORSE_PLANET = 10  # by the rules' own hint: it gains no colony, or does harm


def targets(board: Board, decision: Decision) -> list[Place]:
    """The planets worth a thought: the usual one, and those as promising that differ from it."""
    usual = decision.option(decision.default[0])
    by_ships = {tuple(board.planets[usual.id].ships): usual.id}
    for option in decision.options:
        planet = board.planets[option.id]
        if option.worth > usual.worth - WORSE_PLANET and not planet.piles:
            by_ships.setdefault(tuple(planet.ships), planet.id)
    return list(by_ships.values())


def why_there(board: Board, defender: Seat, planet: Place) -> Message:
    others = [seat for seat in board.seats if seat not in (board.seat, defender)]
    if board.wins_at(board.seat, planet) and (partners := board.winners_at(others, planet)):
        return message("bots.aim-together", who=partners)
    system = board.planets[planet].system
    open_to_it = [
        at for at in board.planets.values() if at.system == system and not at.ships[board.seat]
    ]
    thinnest = min((at.ships[defender] for at in open_to_it), default=0)
    is_thinnest = board.planets[planet].ships[defender] <= thinnest
    return Message("bots.weakest-planet" if is_thinnest else "bots.best-target")


class Attacks:
    def __init__(self, board: Board, imagine: Callable[[], Game], temperament: Temperament) -> None:
        self.board = board
        self.imagine = imagine
        self.temperament = temperament
        self._plain: set[Seat] = set()  # defenders against whom a rehearsal showed nothing

    def value(self, defender: Seat, planet: Place, ships: int | None = None) -> float:
        """With that many ships more, or else with as many as can be spared."""
        board = self.board
        if ships is None:
            ships = max(1, min(USUAL_LIMIT, board.spare_ships(board.seat)))
        fleet = board.encounter.offense.ships.get(board.seat, 0) + ships
        garrison = board.planets[planet].ships[defender]
        lineup = Lineup(planet, ((board.seat, fleet),), ((defender, garrison),))
        outlook = Outlook(Forecast(board, lineup, self._duel(lineup, ships), counts=True))
        among = onlookers(board, lineup)
        guests = alliances.guests(board, lineup, OFFENSE, among, self.temperament)
        partners = board.winners_at(among, planet)
        lists = {(), tuple(guests), tuple(partners)}
        return max(outlook.with_guests(lineup, OFFENSE, each) for each in lists)

    def against(self, defender: Seat) -> float:
        """At their weakest planet."""
        board = self.board
        system = [planet for planet in board.planets.values() if planet.system == defender]
        weakest = min(system, key=lambda at: (at.ships[board.seat] > 0, at.ships[defender]))
        return self.value(defender, weakest.id)

    def against_anyone(self) -> float:
        owners = {planet.system for planet in self.board.planets.values() if not planet.in_warp}
        owners -= {self.board.seat, self.board.partner}
        return fmean(map(self.against, sorted(owners)))

    def resettling(self, planet: Place) -> float:
        change = Change(self.board)
        change.colony(self.board.seat, planet, +1)
        return change.prospect(self.board.waits(True)).share()

    def _duel(self, lineup: Lineup, ships: int) -> Duel:
        """Rehearsed with the ships in place, since a power may build on them."""
        plain = Duel({side: {0: lineup.fleet(side)[0][1]} for side in SIDES})
        if lineup.leader(DEFENSE) in self._plain:
            return plain
        game, seat = self.imagine(), self.board.seat
        game.state.encounter.defense = lineup.leader(DEFENSE)
        game.state.encounter.planet = lineup.planet
        for _ in range(ships):
            if colonies := game.colonies(seat):
                game.shift(seat, max(colonies, key=lambda at: game.count(seat, at)), OFFENSE, 1)
        duel = rehearsed_duel(game, plain)
        if duel.is_like(plain):
            self._plain.add(lineup.leader(DEFENSE))
        return duel
