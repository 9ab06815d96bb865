import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def test_heals_several_players_for_a_card_each():
    scene = play(
        red=offense("healer", card="attack-40", does=["power", "power"]),
        blue=defense(warp=1),
        green=defense_ally(),
    )
    assert (scene.warp("blue"), scene.warp("green"), len(scene.hand("red"))) == (1, 0, 2)
    assert scene.ships("blue", "blue-1") == 0


def test_the_healed_still_collect_compensation():
    scene = play(
        red=offense(hand=["attack-04"] * 5),
        blue=defense(card="negotiate"),
        green=bystander("healer", does=["power"]),
    )
    assert (scene.warp("blue"), len(scene.hand("blue"))) == (0, 4)


def test_heals_ships_that_the_black_hole_took():
    scene = play(red=offense("healer", does=["power"]), blue=defense(), hazards=["black-hole"])
    assert (scene.removed("blue"), scene.warp("blue"), len(scene.hand("red"))) == (0, 0, 1)


def test_cannot_heal_itself_or_a_player_without_colonies():
    assert not play(red=offense(), blue=defense("healer")).offered("blue")
    assert not play(red=offense("healer"), blue=defense(warp=16)).offered("red")


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = play(red=offense("healer", does=["power"]), blue=blue)
    assert (scene.warp("blue"), scene.hand("red")) == (4, [])


def test_super_earns_a_card_for_each_ship():
    red = offense("healer", hand=["flare-healer"], does=["power", "flare-healer"])
    assert len(play(red=red, blue=defense()).hand("red")) == 5


def test_wild_cancels_a_cosmic_zap_on_its_holder():
    scene = play(
        red=offense("virus", hand=["flare-healer"], does=["flare-healer"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert (scene.totals, "cosmic-zap" in scene.discards) == ((40, 10), True)


def test_wild_cancels_the_tech_that_counts_as_a_cosmic_zap():
    scene = Scene(
        red=offense("virus", hand=["flare-healer"], does=["flare-healer"]),
        blue=defense(does=["cosmic-field-generator"]),
    )
    scene.add(piles.front(scene.seat("blue")), "cosmic-field-generator", back="tech")
    assert scene.run().totals == (40, 10)


def test_wild_does_not_protect_others():
    scene = play(
        red=offense("virus"),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        green=bystander(hand=["flare-healer"]),
    )
    assert not scene.offered("green")


def test_healed_ships_leave_the_warp_so_remora_may_follow():
    scene = play(
        red=offense("remora", warp=2, does=["retrieve"]),
        blue=defense(),
        green=bystander("healer", does=["power"]),
    )
    assert (scene.warp("red"), scene.warp("blue")) == (1, 0)


def test_a_healed_vacuum_still_takes_ships_along():
    scene = play(
        red=offense("healer", does=["power"]),
        blue=defense("vacuum", ships=2, does=["red,red"]),
    )
    assert (scene.warp("red"), scene.warp("blue")) == (2, 0)


def test_zombie_leaves_nothing_to_heal():
    assert not play(red=offense("healer"), blue=defense("zombie")).offered("red")


@pytest.mark.parametrize(("healer", "helps"), [("yellow", True), ("green", False)])
def test_the_hint_heals_nobody_who_is_about_to_win_but_a_partner(healer, helps):
    def seated(colour):
        return bystander("healer" if colour == healer else None, colonies=four)

    four = {f"red-{n}": 1 for n in range(2, 6)}
    scene = Scene(
        red=offense(),
        blue=defense(colonies=four),
        green=seated("green"),
        yellow=seated("yellow"),
        variants=["teams"],
    )
    assert (scene.until("Lost", healer).option("healer").worth > 0) == helps
