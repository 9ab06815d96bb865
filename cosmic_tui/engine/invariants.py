"""What is true at every decision of every game."""

from itertools import chain

from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import REMOVED, SIDES, TRANSIT, WARP, Phase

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
    planets = state.planets
    for seat, player in enumerate(state.players):
        ships = player.ships
        if sum(ships.values()) != player.fleet or min(ships.values()) <= 0:
            raise BrokenInvariant(f"{player.colour} owns {player.fleet} ships, and has {ships}")
        colonies = 0
        for place in ships:
            if place in planets:
                colonies += 1
            elif place not in _FIXED_PLACES and not _is_card_in_play(game, place):
                raise BrokenInvariant(f"{player.colour} has ships at {place}, which is nowhere")
        if colonies != game.homes[seat] + game.abroad[seat]:
            raise BrokenInvariant(f"{player.colour}'s colonies are miscounted")
    for named in state.named_ships:
        if not game.count(named.seat, named.place):
            raise BrokenInvariant(
                f"{named.source} is at {named.place}, where its owner has no ship"
            )


def _is_card_in_play(game: Game, place: str) -> bool:
    return place.startswith("on:") and game.where[int(place[3:])] in piles.IN_PLAY


def _check_tidy(game: Game) -> None:
    """Between encounters nothing is left on its way."""
    if left := game.pile(piles.TABLE):
        raise BrokenInvariant(f"{game.ids(left)} were left on the table")
    for player in game.state.players:
        if player.ships.keys() & {*SIDES, TRANSIT}:
            raise BrokenInvariant(f"{player.colour} has ships left in space: {player.ships}")
