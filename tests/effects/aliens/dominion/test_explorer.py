import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, offense_ally, play


def test_it_discovers_an_undefended_planet_which_adds_one():
    scene = play(red=offense("explorer", does=["discover", "power"]), blue=defense())
    assert (scene.totals, scene.ships("red", "blue-6"), scene.warp("blue"), scene.score("red")) == (
        (15, 6),
        4,
        0,
        1,
    )
    assert scene.power("explorer").counters == {"planets": 3}


@pytest.mark.parametrize(("ally", "bonus"), [(bystander(), 4), (offense_ally(), 2)])
def test_a_colony_there_adds_more(ally, bonus):
    scene = play(
        red=offense("explorer", hand=["attack-10"], does=["discover"]),
        blue=defense(hand=["attack-06"]),
        green=ally,
        destiny=["destiny-blue"] * 2,
    )
    scene.run(Phase.ALLIANCE).director.unused["red"].append("power")
    assert scene.run().logged("log.bonus") == [{"side": "offense", "n": bonus}]


def test_four_planets_leaves_it_four():
    scene = Scene(red=offense("explorer"), blue=defense(), variants=["four-planets"])
    assert scene.power("explorer").counters == {"planets": 4}


def test_zapped():
    assert (
        "blue-6"
        not in play(
            red=offense("explorer", does=["discover"]),
            blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        ).game.state.planets
    )


@pytest.mark.parametrize(("card", "rewards"), [("attack-06", 4), ("attack-40", 1)])
def test_wild_finds_genesis_and_earns_rewards(card, rewards):
    scene = play(
        red=offense(hand=["flare-explorer"], does=["flare-explorer"]), blue=defense(card=card)
    )
    assert (scene.game.state.encounter.planet, scene.logged("log.rewards")) == (
        "genesis-planet",
        [{"who": 0, "n": rewards}],
    )


def test_super_adds_four_at_a_discovery():
    assert play(
        red=offense("explorer", hand=["flare-explorer"], does=["discover", "flare-explorer"]),
        blue=defense(),
    ).totals == (18, 6)
