from collections import Counter
from itertools import combinations

import pytest

from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase

# Aliens that add no cards of their own at setup.
PLAIN = {"banned": ("miser", "the-claw", "invader", "glutton")}


def set_up(seed=1, **settings):
    game = Game.new(rulebook(), Settings(**settings), seed)
    game.halt_at = Phase.START_TURN
    while game.decisions and game.state.phase is Phase.SETUP:
        game.answer(game.decisions[0].answer(*game.decisions[0].default))
    return game


def cosmic_cards(game):
    held = [card for seat in game.seats for card in game.pile(piles.hand(seat))]
    return [game.entry(card) for card in held + game.pile(piles.deck())]


@pytest.mark.parametrize(
    ("players", "flares", "destiny"),
    [(3, 10, 14), (4, 10, 17), (5, 10, 20), (6, 12, 23), (7, 14, 26), (8, 16, 29)],
)
def test_the_decks_at_each_player_count(players, flares, destiny):
    game = set_up(players=players, **PLAIN)
    kinds = Counter(card.kind for card in cosmic_cards(game))
    assert kinds == {
        "attack": 39, "negotiate": 15, "morph": 1, "reinforcement": 6, "artifact": 11,
        "flare": flares,
    }  # fmt: skip
    fates = [game.entry(card) for card in game.pile(piles.deck(piles.DESTINY))]
    assert (len(fates), sum(card.warning for card in fates)) == (destiny, players)
    assert all(len(game.pile(piles.hand(seat))) == 8 for seat in game.seats)
    assert {power.alien for power in game.state.powers} <= {c.alien for c in cosmic_cards(game)}


def test_the_attack_cards():
    values = Counter(card.value for card in cosmic_cards(set_up(**PLAIN)) if card.kind == "attack")
    assert values == {
        0: 1, 1: 1, 4: 4, 5: 1, 6: 7, 7: 1, 8: 7, 9: 1, 10: 4, 11: 1, 12: 2, 13: 1, 14: 2, 15: 1,
        20: 2, 23: 1, 30: 1, 40: 1,
    }  # fmt: skip


@pytest.mark.parametrize(("variants", "planets"), [((), 5), (("four-planets",), 4)])
def test_each_player_starts_with_four_ships_on_each_planet(variants, planets):
    view = set_up(players=6, variants=variants).view(None)
    assert view.players[5].colour == "black"
    assert [planet.ships[5] for planet in view.planets if planet.system == 5] == [4] * planets


def test_everyone_chooses_one_of_two_aliens_at_once_and_in_secret():
    game = Game.new(rulebook(), Settings(players=4, aliens=("virus",)), 3)
    assert [(each.seat, len(each.options)) for each in game.decisions] == [(1, 2), (2, 2), (3, 2)]
    game.answer(game.decisions[0].answer(*game.decisions[0].default))
    assert not any(player.powers for player in game.view(2).players)
    assert [card.face for card in game.view(2).players[1].front] == [None, None]


def test_aliens_that_may_not_meet_are_never_offered_together():
    cards = rulebook().cards
    for seed in range(40):
        game = Game.new(rulebook(), Settings(players=8, aliens=("sadist",)), seed)
        offered = ["sadist", *(option.id for each in game.decisions for option in each.options)]
        assert not [pair for pair in combinations(offered, 2) if pair[0] in cards[pair[1]].not_with]


def test_bans_sets_and_the_alert_level_limit_the_deal():
    settings = Settings(players=8, sets=("base",), alert="green", banned=("zombie", "oracle"))
    for seed in range(10):
        game = Game.new(rulebook(), settings, seed)
        offered = [game.rules.cards[o.id] for each in game.decisions for o in each.options]
        assert {(alien.set, alien.alert) for alien in offered} == {("base", "green")}
        assert not {alien.id for alien in offered} & set(settings.banned)


def test_a_game_without_flares():
    assert len(cosmic_cards(set_up(flares=False, **PLAIN))) == 72


@pytest.mark.parametrize("classic", [False, True])
def test_a_game_has_one_of_an_aliens_two_flares(classic):
    game = set_up(aliens=("filch", "empath"), classic_flares=classic, **PLAIN)
    ids = {card.id for card in cosmic_cards(game) if card.alien in ("filch", "empath")}
    assert ids == {f"flare-{alien}" + "-classic" * classic for alien in ("filch", "empath")}


def test_the_first_player_is_left_to_chance():
    assert {set_up(seed, players=3).state.turn.seat for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"players": 9}, "3 to 8 players"),
        ({"aliens": ("gambler", "sorcerer")}, "Gambler and Sorcerer may not meet"),
        ({"aliens": ("virus", "virus")}, "Virus was named twice"),
        ({"aliens": ("virus",), "banned": ("virus",)}, "both picked and banned"),
        ({"aliens": ("nobody",)}, "not an alien"),
        ({"variants": ("chess",)}, "not a variant"),
        ({"sets": ("conflict",), "alert": "green"}, "need 10 aliens"),
    ],
)
def test_settings_that_cannot_be_played_name_the_cause(settings, cause):
    with pytest.raises(BadInput, match=cause):
        Game.new(rulebook(), Settings(**settings), 0)


def test_a_quake_while_the_hoard_is_dealt_leaves_every_hand_whole():
    seated = ("miser", "glutton", "virus", "human", "void", "clone", "mind", "will")
    game = Game.new(rulebook(), Settings(players=8, aliens=seated, flares=False), 1)
    game.halt_at = Phase.START_TURN
    [decision] = game.decisions
    game.answer(decision.answer("first"))
    assert game.state.quakes == 1
    assert [len(game.pile(piles.hand(seat))) for seat in game.seats] == [8] * 8
    assert len(game.pile(piles.sheet("miser"))) == 8
