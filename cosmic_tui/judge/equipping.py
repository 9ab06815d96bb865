"""Giving a situation's players their techs and stations, whatever its variants."""

from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.effects.stations import fixtures
from cosmic_tui.effects.tech.cards import TECH, Completed, Readiness
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, Mark, eyes
from cosmic_tui.engine.public.terms import Seat, Ships
from cosmic_tui.engine.timing.context import by_the_rules, query
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.pauses import with_defaults
from cosmic_tui.judge.format import Participant, Situation


def fix_stations(game: Game, situation: Situation) -> list[Mark[int]]:
    """Before the game's setup, which then deals none."""
    c = by_the_rules(game)
    for seat, (colour, player) in enumerate(situation.players.items()):
        for entry in sorted(player.station, key=lambda each: ":" not in each):
            card, _, named = entry.partition(":")
            free = fixtures.free_planets(c, seat)
            planet = find_word(named, game.system(seat), "planet") if named else None
            if any(each.source == card for each in fixtures.in_game(c)):
                raise refusal("situation.station-twice", card=card)
            if not free or planet not in (None, *free):
                raise refusal("situation.shared-planet", colour=colour)
            station = fixtures.place(c, card, seat, planet or free[-1])
            if player.tokens and not (player.alien and game.rules.counters[player.alien]):
                station.data = player.tokens
    game.index_cards()
    return fixtures.in_game(c)


def lay_techs(game: Game, seat: Seat, player: Participant) -> Ships:
    """In place of any that was dealt. Returns the ships that are to stand on them."""
    front = piles.front(seat)
    for card in game.pile(front) if player.tech or player.research else ():
        game.put(card, piles.BOX, None)
    research, on_techs = player.research, {}
    for face in (*player.tech, *research):
        card = game.add_card(face, TECH, front, eyes(seat))
        game.index_cards()
        if face in research:
            on_techs[piles.on_card(card)] = research[face]
        elif query(game, Readiness(card)).stays_hidden:
            on_techs[piles.on_card(card)] = game.entry(card).value
        else:
            game.learn([card], EVERYONE)
    return on_techs


def switch_on(game: Game, situation: Situation, stations: list[Mark[int]]) -> None:
    """What happens as a tech is completed or a station received has happened, by default."""
    c = by_the_rules(game)
    for station in stations:
        with_defaults(offer(c, fixtures.Received(station)))
    for seat, player in enumerate(situation.players.values()):
        for card in game.pile(piles.front(seat)):
            if game.state.faces[card] in player.tech and game.state.known[card] == EVERYONE:
                with_defaults(offer(c, Completed(card)))
