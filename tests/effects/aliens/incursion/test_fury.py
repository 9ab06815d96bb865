import pytest

from tests.kit import Scene, defense, offense, offense_ally, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def tokens(scene):
    return scene.power("fury").counters["tokens"]


def test_each_lost_ship_is_a_token():
    assert tokens(play(red=offense(), blue=defense("fury"))) == 4


def test_so_is_each_removed_ship():
    assert tokens(play(red=offense("void"), blue=defense("fury"))) == 4


def test_a_captured_ship_is_not():
    assert tokens(play(red=offense("fungus"), blue=defense("fury"))) == 0


def test_zapped():
    assert tokens(play(red=offense(**ZAPS), blue=defense("fury"))) == 0


@pytest.mark.parametrize(("way", "total"), [("add", 24), ("subtract", 12)])
def test_tokens_are_spent_for_three_each_and_no_zap_is_offered(way, total):
    scene = play(
        red=offense(),
        blue=defense(hand=["cosmic-zap"]),
        green=offense_ally("fury", tokens=3, does=["power", "2", way]),
    )
    assert (scene.totals[0], tokens(scene), scene.offered("blue")) == (total, 1, set())


def test_super_counts_every_token_and_keeps_them():
    scene = play(
        red=offense("fury", tokens=3, hand=["flare-fury"], does=["flare-fury", "add"]),
        blue=defense(),
    )
    assert (scene.totals[0], tokens(scene)) == (23, 3)


def test_wild_removes_a_ship_of_each_enemy_who_can_spare_one():
    scene = Scene(
        red=offense(),
        blue=defense(hand=["flare-fury"], does=["flare-fury"]),
        green=offense_ally(ships=1, warp=15),
    )
    scene.game.shift(2, "warp", "removed", 15)
    assert (scene.run().removed("red"), scene.removed("green")) == (1, 15)


@pytest.mark.parametrize(("card", "helps"), [("attack-10", True), ("negotiate", False)])
def test_the_hint_spends_no_token_on_a_negotiate_with_the_game_at_stake(card, helps):
    colonies = {f"blue-{n}": 1 for n in range(2, 6)}
    scene = Scene(red=offense("fury", card=card, colonies=colonies, tokens=2), blue=defense())
    assert (scene.until("CardsChosen", "red").option("fury/spend").worth > 0) == helps
