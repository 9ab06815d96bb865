from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def test_it_defends_a_home_planet_in_place_of_its_host():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander(
            "siren", card="attack-01", colonies={"blue-2": 1}, does=["power", "green-3"]
        ),
    )
    assert (scene.ships("red", "green-3"), scene.warp("blue")) == (4, 0)


def test_it_needs_a_colony_in_the_defending_system():
    assert not play(red=offense(), blue=defense(), green=bystander("siren")).offered("green")


def test_it_cannot_lure_its_own_attack():
    assert not play(red=offense("siren", colonies={"blue-2": 1}), blue=defense()).offered("red")


def test_zapped_the_attack_stays_where_it_was():
    scene = play(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense(),
        green=bystander("siren", colonies={"blue-2": 1}, does=["power"]),
    )
    assert scene.warp("blue") == 4


def test_a_win_without_a_lure_gains_no_colony():
    scene = play(red=offense(), blue=defense("siren", card="attack-40"))
    assert (scene.outcome, scene.score("blue"), scene.offered("blue")) == ("defense", 0, {"siren"})


def test_named_by_destiny_it_picks_the_planet():
    scene = play(red=offense(), blue=defense("siren", does=["power", "blue-4"]))
    assert scene.ships("red", "blue-4") == 4


def test_beating_an_attack_lured_from_another_gains_a_colony():
    siren = bystander("siren", card="attack-40", colonies={"blue-2": 1}, does=["power"])
    assert play(red=offense(), blue=defense(), green=siren).score("green") == 2


def test_beating_an_attack_lured_from_its_own_system_gains_a_colony():
    scene = play(
        red=offense(),
        blue=defense("siren", card="attack-40", does=["power", "blue-1", "red-4", "blue-2"]),
        green=defense_ally(ships=2),
    )
    assert (scene.ships("blue", "red-4"), scene.score("green"), len(scene.hand("green"))) == (
        1,
        0,
        2,
    )


def test_super_lets_each_ally_follow_or_take_rewards():
    scene = play(
        red=offense(),
        blue=defense(
            "siren", card="attack-40", hand=["flare-siren"], does=["power", "flare-siren", "red-4"]
        ),
        green=defense_ally(ships=3, does=["settle"]),
        yellow=defense_ally(ships=2, does=["rewards"]),
    )
    assert (scene.ships("green", "red-4"), scene.hand("green")) == (3, [])
    assert (scene.score("yellow"), len(scene.hand("yellow"))) == (0, 2)


def test_wild_takes_every_copy_drawn_and_none_is_replaced():
    scene = play(
        red=offense(),
        blue=defense(card=None),
        green=bystander(hand=["flare-siren"], does=["flare-siren", "yes", "attack-06"]),
        deck=["attack-06"] * 2 + ["attack-04"] * 6,
    )
    assert scene.hand("green") == ["attack-06", "attack-06", "flare-siren"]
    assert scene.hand("blue") == ["attack-04"] * 5


def test_by_default_its_free_colony_avoids_filth():
    scene = Scene(
        red=offense(),
        blue=defense("siren", card="attack-40", does=["power"]),
        green=bystander("filth", colonies={"red-1": 1}),
    )
    assert scene.run().score("blue") == 1
