from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_the_victim_may_pay_with_a_card_of_brutes_choice():
    scene = play(
        red=offense("brute", does=["power:blue", "attack-40"]),
        blue=defense(hand=["attack-40"], does=["pay"]),
    )
    assert (scene.hand("red"), scene.totals) == (["attack-40"], (14, 10))


def test_a_main_player_who_leaves_fights_on_without_ships():
    scene = play(red=offense("brute", does=["power:blue"]), blue=defense(does=["leave"]))
    assert (scene.totals, scene.warp("blue"), scene.homes("blue")) == ((14, 6), 0, 4)


def test_an_ally_who_leaves_is_no_ally():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally(does=["leave"]),
        yellow=defense_ally("brute", ships=1, does=["power:green"]),
    )
    assert (scene.totals, scene.game.state.encounter.allies["offense"]) == ((14, 11), [])


def test_zapped_it_threatens_nobody():
    scene = play(red=offense("brute", does=["power:blue"]), blue=defense(**ZAP))
    assert (scene.hand("red"), scene.totals) == ([], (14, 10))


def test_wild_caps_compensation_and_rewards():
    scene = play(
        red=offense(card="negotiate"),
        blue=defense(**playing("flare-brute", hand=["attack-04"] * 4)),
        green=defense_ally(),
    )
    assert (len(scene.hand("red")), len(scene.hand("green"))) == (1, 1)


def test_super_costs_each_defender_a_ship():
    scene = play(
        red=offense("brute", card="attack-04", ships=1, **playing("flare-brute")),
        blue=defense(),
        green=defense_ally(ships=1),
    )
    assert (scene.totals, scene.warp("blue"), scene.warp("green")) == ((5, 9), 1, 1)
    assert scene.game.state.encounter.allies["defense"] == []


def test_wild_caps_compensation_that_is_drawn_from_the_deck_too():
    scene = play(
        red=offense("ethic", card="attack-04"),
        blue=defense(card="attack-20", hand=["flare-brute"], does=["flare-brute"]),
    )
    assert len(scene.hand("red")) == 1


def test_by_default_an_ally_pays_to_stay_for_a_colony():
    blue = defense("brute", does=["brute:green"])
    scene = Scene(red=offense(), blue=blue, green=offense_ally(hand=["attack-04"]))
    assert scene.until("brute.threat").default == ["pay"]
