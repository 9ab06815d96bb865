import json
from itertools import combinations

import pytest

from cosmic_tui.catalog.loading import built_in
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from tests.cli.test_options import refused, run
from tests.engine.test_setup import cosmic_cards, set_up


def dealt(flags):
    return json.loads(run(f"deal --json {flags}"))


@pytest.mark.parametrize("players", [3, 6])
def test_a_seed_deals_what_a_game_would(players):
    seats = dealt(f"--players {players} --seed 5")
    game = Game.new(rulebook(), Settings(players=players), 5)
    offered = [[option.id for option in decision.options] for decision in game.decisions]
    assert [seat["aliens"] for seat in seats] == offered
    assert [seat["seat"] for seat in seats] == list(range(1, players + 1))
    in_deck = {card.id for card in cosmic_cards(set_up(5, players=players)) if card.kind == "flare"}
    assert sorted(flare for seat in seats for flare in seat["flares"]) == sorted(in_deck)


@pytest.mark.parametrize("seed", range(6))
def test_boxes_alert_level_bans_and_clashes_hold(seed):
    flags = f"--players 8 --sets base --alert yellow --ban zombie,Human --seed {seed}"
    aliens = [built_in()[alien] for seat in dealt(flags) for alien in seat["aliens"]]
    assert len({alien.id for alien in aliens} - {"zombie", "human"}) == 16
    assert {(alien.set, alien.alert) for alien in aliens} <= {("base", "green"), ("base", "yellow")}
    assert not any(a.id in b.not_with for a, b in combinations(aliens, 2))


def test_a_line_up_gives_one_each():
    aliens = [seat["aliens"] for seat in dealt("--players 4 --line-up iron-rule")]
    assert sorted(aliens) == [["dictator"], ["general"], ["tyrant"], ["usurper"]]


def test_the_text_names_the_aliens_the_flares_and_a_seed_that_repeats_it():
    text = run("deal --players 6")
    seed = text.rpartition("--seed ")[2].split()[0]
    assert (run(f"deal --players 6 --seed {seed}"), "these 12 flares" in text) == (text, True)
    for seat in dealt(f"--players 6 --seed {seed}"):
        assert all(built_in()[alien].name.en in text for alien in seat["aliens"])
    assert "プレイヤー6" in run("deal --players 6 --lang ja")


def test_too_few_aliens_are_refused():
    assert "6 players need 12 aliens" in refused("deal --players 6 --sets promo")
