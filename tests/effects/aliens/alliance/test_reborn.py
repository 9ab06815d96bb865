import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, defense_ally, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


@pytest.mark.parametrize("count", [4, 2])
def test_it_draws_up_to_one_for_each_ship_lost(count):
    assert (
        len(play(red=offense(), blue=defense("reborn", does=["power", str(count)])).hand("blue"))
        == count
    )


def test_zapped_it_draws_none():
    assert play(red=offense(**ZAP), blue=defense("reborn", does=["power"])).hand("blue") == []


def test_ships_that_leave_the_game_earn_nothing():
    assert play(red=offense("void"), blue=defense("reborn")).offered("blue") == set()


def test_it_discards_up_to_one_for_each_ship_retrieved():
    scene = play(
        red=offense(card="attack-04"),
        blue=defense(),
        green=defense_ally("reborn", ships=2, warp=2, hand=["attack-01"] * 3, does=["power"]),
    )
    assert scene.hand("green") == ["attack-01"]


@pytest.mark.parametrize("warp", [0, 1])
def test_wild_draws_if_the_offense_retrieves_in_regroup(warp):
    scene = Scene(
        red=offense(warp=warp),
        blue=defense(hand=["flare-reborn"], does=["flare-reborn"]),
        start="regroup",
    )
    assert len(scene.run(Phase.DESTINY).hand("blue")) == 2 + warp


def test_super_trades_cards_for_ships():
    scene = Scene(
        red=offense(
            "reborn",
            warp=5,
            hand=["flare-reborn", "attack-01", "attack-04"],
            does=["flare-reborn", "attack-01,attack-04"],
        ),
        blue=defense(),
        start="regroup",
    ).run(Phase.DESTINY)
    assert (scene.warp("red"), scene.hand("red")) == (2, ["attack-10", "flare-reborn"])
