import pytest

from tests.kit import Scene, defense, offense, play


@pytest.mark.parametrize(
    ("way", "sizes"), [("even", [4, 3]), ("as-is", [2, 5]), ("switch", [5, 2])]
)
def test_the_three_ways_of_dealing_back(way, sizes):
    scene = Scene(
        red=offense("whirligig", hand=["attack-10"], does=["power", way]),
        blue=defense(hand=["attack-06"] * 4),
    )
    scene.until("ask.card")
    assert [len(scene.hand(each)) for each in ("red", "blue")] == sizes
    assert sorted(scene.hand("red") + scene.hand("blue")) == ["attack-06"] * 5 + ["attack-10"] * 2


def test_zapped():
    assert not play(
        red=offense("whirligig", does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    ).logged("whirligig.swirls")


def wild(red, seed):
    return play(
        red=red, blue=defense(hand=["flare-whirligig"], does=["flare-whirligig"]), seed=seed
    )


def test_wild_swaps_by_chance():
    assert {wild(offense(), seed).totals for seed in range(6)} == {(14, 10), (10, 14)}


def test_a_defense_that_runs_out_by_the_wild_discards_the_flare():
    scenes = [wild(offense(hand=["quash"] * 4), seed) for seed in range(8)]
    assert {
        (bool(each.logged("log.new-hand")), "flare-whirligig" in each.discards) for each in scenes
    } == {(True, True), (False, False)}


def test_super_looks_first():
    scene = play(
        red=offense("whirligig", hand=["flare-whirligig"], does=["power", "flare-whirligig"]),
        blue=defense(),
    )
    assert scene.logged("log.shows")[0]["cards"] == ["attack-06"]


def test_the_opponent_picks_by_the_backs():
    scene = Scene(
        red=offense("whirligig", does=["power", "as-is"]),
        blue=defense(),
        answers={"blue whirligig.take": [["reward"]]},
    )
    scene.add("hand:0", "attack-23", back="reward")
    scene.until("ask.card")
    assert scene.hand("blue") == ["attack-23"]
