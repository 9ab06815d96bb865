import pytest

from tests.kit import defense, offense, play

FLARE = {"hand": ["flare-spiff"], "does": ["flare-spiff"]}


def test_crash_lands_one_ship_after_losing_by_ten():
    scene = play(red=offense("spiff", does=["power"]), blue=defense(card="attack-20"))
    assert (scene.ships("red", "blue-1"), scene.warp("red"), scene.outcome) == (1, 3, "defense")


@pytest.mark.parametrize(("card", "defenders"), [("attack-10", 3), ("negotiate", 4)])
def test_needs_two_attacks_ten_apart(card, defenders):
    scene = play(red=offense("spiff", card=card), blue=defense(card="attack-20", ships=defenders))
    assert not scene.offered("red")


def test_zapped_it_loses_every_ship():
    blue = defense(card="attack-20", hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("spiff", does=["power"]), blue=blue).warp("red") == 4


def test_loses_to_anti_matter_by_the_gap_between_the_totals():
    red = offense("spiff", ships=2, card="attack-20", does=["power"])
    scene = play(red=red, blue=defense("anti-matter"))
    assert (scene.totals, scene.ships("red", "blue-1"), scene.warp("red")) == ((22, 2), 1, 1)


def test_super_crash_lands_after_losing_by_five():
    scene = play(red=offense("spiff", **FLARE), blue=defense(card="attack-15"))
    assert (scene.ships("red", "blue-1"), scene.warp("red")) == (1, 3)


def test_wild_leaves_one_defender_on_the_planet():
    scene = play(red=offense(), blue=defense(**FLARE))
    assert (scene.ships("blue", "blue-1"), scene.warp("blue"), scene.score("red")) == (1, 3, 1)


def test_a_higher_total_that_is_overruled_has_lost_by_nothing():
    scene = play(
        red=offense("spiff", card="attack-20"),
        blue=defense(card="attack-01"),
        hazards=["odd-way-to-win-a-war"],
    )
    assert (scene.outcome, scene.offered("red")) == ("defense", set())


def test_an_upset_is_lost_by_the_gap_between_the_totals():
    red = offense("spiff", card="attack-20", does=["power"])
    assert play(red=red, blue=defense("loser", does=["power"])).ships("red", "blue-1") == 1
