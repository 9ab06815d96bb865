"""What is true at every decision of every game."""

from itertools import chain

from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.setup import SHIPS_A_PLANET
from cosmic_tui.engine.public.terms import REMOVED, SCRAPPED, SIDES, TRANSIT, WARP, Phase, Place
from cosmic_tui.engine.timing.context import query
from cosmic_tui.engine.timing.queries import Fleet

_FIXED_PLACES = frozenset({*SIDES, WARP, REMOVED, TRANSIT})


class BrokenInvariant(Exception):
    pass


def check(game: Game) -> None:
    _check_cards(game)
    _check_ships(game)
    for decision in game.decisions:
        decision.check(decision.default)
        if len({option.id for option in decision.options}) != len(decision.options):
            raise BrokenInvariant(f"{decision.prompt.key} offers one id twice")
    if not (game.decisions or game.beat or game.over or game.state.phase is game.halt_at):
        raise BrokenInvariant("the game is stuck")
    if game.state.phase is Phase.WRAP_UP and not game.running:
        _check_tidy(game)


def _check_cards(game: Game) -> None:
    state = game.state
    placed = list(chain.from_iterable(state.piles.values()))
    if len(placed) != len(state.faces) or len(set(placed)) != len(placed):
        raise BrokenInvariant("a card is missing, or in two piles")
    for seat in game.seats:
        for card in state.piles.get(piles.HANDS[seat], ()):
            if not state.known[card] >> seat & 1 or game.where[card] != piles.HANDS[seat]:
                raise BrokenInvariant(f"seat {seat} does not know a card of its own hand")


def _check_ships(game: Game) -> None:
    state = game.state
    moored: list[dict[Place, list[int]]] = [{} for _ in game.seats]
    ordinary = [0] * len(game.seats)
    for handle, ship in enumerate(state.ships):
        if ship.place != SCRAPPED:
            moored[ship.owner].setdefault(ship.place, []).append(handle)
            ordinary[ship.owner] += not ship.kind
    for seat, player in enumerate(state.players):
        fleet = query(game, Fleet(seat, SHIPS_A_PLANET * state.settings.planets)).ships
        if ordinary[seat] != fleet or moored[seat] != game.moored[seat]:
            raise BrokenInvariant(f"{player.colour} owns {fleet} ships, and has {game.fleet(seat)}")
        colonies = 0
        for place in moored[seat]:
            if place in state.planets:
                colonies += game.is_home(seat, place) + game.is_foreign(seat, place)
            elif place not in _FIXED_PLACES and not _is_a_place(game, place):
                raise BrokenInvariant(f"{player.colour} has ships at {place}, which is nowhere")
        if colonies != game.homes[seat] + game.abroad[seat]:
            raise BrokenInvariant(f"{player.colour}'s colonies are miscounted")
    if sorted(state.order) != list(game.seats):
        raise BrokenInvariant(f"the order of play is {state.order}")


def _is_a_place(game: Game, place: Place) -> bool:
    if (card := piles.card_under(place)) is not None:
        return game.where[card] in piles.IN_PLAY
    if (ship := piles.carrier(place)) is not None:
        return game.state.ships[ship].place not in (SCRAPPED, place)
    if place in map(piles.held_by, game.seats):
        return True
    return place in map(piles.aboard, game.rules.ship_holders.intersection(game.power_of))


def _check_tidy(game: Game) -> None:
    """Between encounters nothing is left on its way."""
    if left := game.pile(piles.TABLE):
        raise BrokenInvariant(f"{game.ids(left)} were left on the table")
    for seat, moored in enumerate(game.moored):
        if moored.keys() & {*SIDES, TRANSIT}:
            raise BrokenInvariant(f"seat {seat} has ships left in space: {game.fleet(seat)}")
    if game.held:
        raise BrokenInvariant("something that happened at once was never settled")
