import pytest

from cosmic_tui.engine.model import piles
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import defense, defense_ally, offense, offense_ally, play

SHEET = piles.aboard("patriot")


def offering(*then, **blue):
    return play(
        red=offense("patriot", hand=["morph"], does=["pledge:blue", "morph", *then]),
        blue=defense(**blue),
        deal=True,
    )


def test_an_accepted_card_changes_hands():
    scene = offering(does=["yes"])
    assert (scene.hand("blue"), scene.ships("blue", SHEET)) == (["morph"], 0)


def test_a_refusal_costs_a_captured_ship():
    scene = offering(does=["no"])
    assert (scene.hand("red"), scene.ships("blue", SHEET), scene.game.captured(1)) == (
        ["morph"],
        1,
        1,
    )
    assert len(scene.logged("log.shows-to")) == 1


def test_returning_the_ships_forces_a_deal():
    scene = offering("parley", does=["no"])
    assert (scene.outcome, scene.ships("blue", SHEET), scene.hand("blue")) == (
        "deal",
        0,
        ["attack-06"],
    )


def test_no_deal_without_a_ship_of_the_opponents():
    assert "patriot/parley" not in offering(does=["yes"]).offered("red")


def test_zapped_it_shows_nothing():
    scene = play(red=offense("patriot", does=["pledge:blue"]), blue=defense(**ZAP))
    assert scene.logged("log.shows-to") == []


@pytest.mark.parametrize(("way", "warp", "cards"), [("retrieve", 0, 1), ("draw-cosmic", 1, 2)])
def test_wild_brings_a_card_or_a_ship(way, warp, cards):
    scene = play(
        red=offense(), blue=defense(), green=offense_ally(warp=1, **playing("flare-patriot", way))
    )
    assert (scene.warp("green"), len(scene.hand("green"))) == (warp, cards)


def test_super_shoots_down_opposing_allies():
    scene = play(
        red=offense(card="attack-20"),
        blue=defense(),
        green=offense_ally("patriot", ships=3, **playing("flare-patriot", "yellow,purple,purple")),
        yellow=defense_ally(),
        purple=defense_ally(ships=2),
    )
    assert (scene.totals, scene.game.state.encounter.allies["defense"]) == ((27, 13), [3])
    assert [each["n"] for each in scene.logged("log.ships-lost")[:2]] == [1, 2]
