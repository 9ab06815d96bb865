"""Laying out a situation as a game that has not yet begun to run."""

from collections import Counter
from itertools import cycle

from cosmic_tui.catalog.boxes import USUAL_SETS, in_order
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, NOBODY, Power, eyes
from cosmic_tui.engine.phases.setup import build_decks, empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import WARP, Phase, Place, Seat, Ships
from cosmic_tui.engine.timing.context import by_the_rules, present
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import BuildingDecks, SettingUp
from cosmic_tui.engine.timing.pauses import with_defaults
from cosmic_tui.judge import equipping
from cosmic_tui.judge.checking import check_situation
from cosmic_tui.judge.format import Participant, Situation


def target_planet(situation: Situation) -> Place:
    return f"{situation.colour_of('defense')}-1"


def stage(rules: Rulebook, situation: Situation, *, beats: bool = False, seed: int = 0) -> Game:
    """`go_on` starts it. Game Setup text has been carried out, with default choices."""
    check_situation(rules, situation)
    colours = list(situation.players)
    sets = in_order([*USUAL_SETS, *situation.sets])
    settings = Settings(players=len(colours), sets=sets, variants=tuple(situation.variants))
    game = Game(rules, empty_board(settings, seed, colours), beats=beats)
    state = game.state
    state.turn.seat = state.encounter.offense = colours.index(situation.colour_of("offense"))
    build_decks(game)
    for seat, player in enumerate(situation.players.values()):
        if player.alien:
            state.powers.append(Power(player.alien, seat))
    _set_aside_flares(game, situation)
    game.index_board()
    game.index_cards()
    with_defaults(offer(by_the_rules(game), BuildingDecks()))
    stations = equipping.fix_stations(game, situation)
    with_defaults(offer(by_the_rules(game), SettingUp()))
    for seat, player in enumerate(situation.players.values()):
        away = equipping.lay_techs(game, seat, player) | _on_sheets(game, situation, seat)
        _place_ships(game, seat, player, target_planet(situation), away)
    game.index_board()
    game.colonies_changed = True
    equipping.switch_on(game, situation, stations)
    _lay_out_cards(game, situation)
    state.phase = Phase(situation.start)
    state.encounters = int(state.phase is Phase.DESTINY)
    state.encounter.hazards_due = len(situation.hazards)
    game.events.clear()
    return game


def _on_sheets(game: Game, situation: Situation, seat: Seat) -> Ships:
    colour = game.state.players[seat].colour
    holders = (each for each in situation.players.values() if colour in each.aboard)
    return {piles.aboard(present(each.alien)): each.aboard[colour] for each in holders}


def _place_ships(game: Game, seat: Seat, player: Participant, target: Place, away: Ships) -> None:
    """Whatever is not spoken for is spread evenly over the other home planets."""
    variants = game.state.settings.variants
    everyone = [ship for ship in game.state.ships if ship.owner == seat]
    # An alien's own sort of ship starts on its sheet, so that is the sort that stays there.
    spawn = [ship for ship in everyone if ship.kind and ship.place in away]
    kept = min(len(spawn), away.pop(spawn[0].place)) if spawn else 0
    own = [ship for ship in everyone if ship.kind in ("", *variants)]
    colour, fleet = game.state.players[seat].colour, len(own)
    fixed = ({target: player.ships} if player.role == "defense" else {}) | away
    for planet, count in player.colonies.items():
        fixed[find_word(planet, game.state.planets, "planet")] = count
    spare = fleet - player.warp - sum(fixed.values())
    sent = 0 if player.role in (None, "defense") else player.ships
    if spare < 0 or fleet - player.warp - sum(away.values()) < sent:
        raise refusal("situation.fleet", colour=colour, n=fleet)
    ships = Counter({**fixed, WARP: player.warp})
    homes = [planet for planet in game.system(seat) if planet not in fixed] or [WARP]
    ships.update(planet for planet, _ in zip(cycle(homes), range(spare)))
    for ship, place in zip(own, ships.elements(), strict=True):
        ship.place = place
    for ship, place in zip(spawn[kept:], cycle(homes)):
        ship.place = place
    # A special ship stands where it can take part: on the target, or on the first home planet.
    post = target if player.role == "defense" else homes[0]
    for special in (ship for ship in own if ship.kind and ship.place != post):
        for ordinary in [ship for ship in own if not ship.kind and ship.place == post][:1]:
            special.place, ordinary.place = post, special.place


def _set_aside_flares(game: Game, situation: Situation) -> None:
    """An alien that is seated, or whose flare is named, is not among the unused."""
    players = situation.players.values()
    named = [*situation.deck, *situation.discard, *(card for p in players for card in p.hand)]
    taken = {player.alien for player in players} | {game.rules.cards[card].alien for card in named}
    for flare in game.pile(piles.UNUSED_FLARES):
        if game.entry(flare).alien in taken:
            game.put(flare, piles.BOX, None)


def _back_of(game: Game, face: str) -> str:
    kind = game.rules.cards[face].kind
    if kind in HAND_CARDS:
        return piles.COSMIC
    return next((game.state.backs[card] for card in game.handles.get(face, ())), kind)


def _lay_out_cards(game: Game, situation: Situation) -> None:
    def add(faces: list[str], back: str, pile: piles.Pile, seen_by: int) -> None:
        for face in faces:
            game.add_card(face, back, pile, seen_by)

    for seat, player in enumerate(situation.players.values()):
        for card in game.pile(piles.hand(seat)):
            game.put(card, piles.BOX, None)
        cards = [*filter(None, [player.card]), *player.hand]
        add(cards, piles.COSMIC, piles.hand(seat), eyes(seat))
        if player.alien and player.sheet is not None:
            for pile in game.rules.sheet_piles[player.alien][:1]:
                for card in game.pile(pile):
                    game.put(card, piles.BOX, None)
                seen_by = EVERYONE if pile in game.rules.open_sheets else eyes(seat)
                for face in player.sheet:
                    game.add_card(face, _back_of(game, face), pile, seen_by)
        if player.alien and player.tokens is not None:
            for name in game.rules.counters[player.alien][:1]:
                game.power_of[player.alien].counters[name] = player.tokens
    add(situation.deck[::-1], piles.COSMIC, piles.deck(), NOBODY)
    add(situation.discard[::-1], piles.COSMIC, piles.discards(), EVERYONE)
    add(situation.hazards[::-1], piles.HAZARD, piles.deck(piles.HAZARD), NOBODY)
    destiny = situation.destiny or [f"destiny-{situation.colour_of('defense')}"]
    add(destiny[::-1], piles.DESTINY, piles.deck(piles.DESTINY), NOBODY)
    game.index_cards()
