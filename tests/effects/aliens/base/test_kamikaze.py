import pytest

from tests.kit import bystander, defense, offense, play


def kamikaze():
    return offense("kamikaze", does=["kamikaze", "red-1,red-2,red-3"])


def test_draws_two_cards_for_each_of_up_to_four_ships():
    scene = play(red=kamikaze(), blue=defense())
    [asked] = [each for each in scene.asked if each.prompt.key == "kamikaze.for-cards"]
    assert (asked.most, scene.warp("red"), len(scene.hand("red"))) == (4, 3, 6)


@pytest.mark.parametrize(
    "more", [{"hazards": ["black-hole"]}, {"green": bystander("healer", does=["power"])}]
)
def test_ships_that_are_removed_or_healed_still_count(more):
    scene = play(red=kamikaze(), blue=defense(), **more)
    assert (scene.warp("red"), len(scene.hand("red"))) == (0, 6)


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = play(red=offense("kamikaze", does=["power"]), blue=blue)
    assert (scene.warp("red"), scene.hand("red")) == (0, [])


def test_wild_adds_three_for_each_ship_from_outside_the_encounter():
    blue = defense(hand=["flare-kamikaze"], does=["flare-kamikaze", "blue-2,blue-3"])
    scene = play(red=offense(), blue=blue)
    [asked] = [each for each in scene.asked if each.prompt.key == "kamikaze.for-total"]
    assert "blue-1" not in [option.id for option in asked.options]
    assert (scene.totals, scene.warp("blue")) == ((14, 16), 2)


def test_super_regroups_three_ships():
    red = offense("kamikaze", warp=5, hand=["flare-kamikaze"], does=["flare-kamikaze"])
    assert play(red=red, blue=defense(), start="regroup").warp("red") == 2


def test_wild_pays_zombie_for_ships_that_it_saves():
    blue = defense("zombie", hand=["flare-kamikaze"], does=["flare-kamikaze", "blue-2,blue-3"])
    scene = play(red=offense(), blue=blue)
    assert (scene.totals, scene.warp("blue")) == ((14, 16), 0)


def test_by_default_the_defenders_are_not_the_ones_sacrificed():
    scene = play(red=offense(card="attack-01"), blue=defense("kamikaze", does=["power"]))
    assert (scene.warp("blue"), scene.ships("blue", "blue-1")) == (2, 4)
