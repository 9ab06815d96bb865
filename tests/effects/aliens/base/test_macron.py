from tests.kit import defense, defense_ally, offense, offense_ally, play


def test_sends_one_ship_worth_four():
    scene = play(red=offense("macron"), blue=defense())
    assert (scene.totals, scene.ships("red", "blue-1")) == ((14, 10), 1)


def test_each_defending_ship_is_worth_four():
    assert play(red=offense(), blue=defense("macron", ships=3)).totals == (14, 18)


def test_as_an_ally_its_one_ship_earns_two_rewards():
    scene = play(red=offense(), blue=defense(), green=defense_ally("macron"))
    assert (scene.totals, len(scene.hand("green"))) == ((14, 14), 2)


def test_compensation_is_doubled():
    blue = defense("macron", ships=2, card="negotiate")
    assert len(play(red=offense(hand=["attack-04"] * 6), blue=blue).hand("blue")) == 4


def test_zapped_at_launch_it_sends_four_ordinary_ships():
    scene = play(red=offense("macron"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.totals, scene.ships("red", "blue-1")) == ((14, 10), 4)


def test_zapped_after_the_reveal_its_one_ship_is_worth_one():
    answers = {"window.Announced": [["pass"], ["cosmic-zap:red"]]}
    scene = play(red=offense("macron"), blue=defense(hand=["cosmic-zap"]), answers=answers)
    assert scene.totals == (11, 10)


def test_super_sends_four():
    red = offense("macron", hand=["flare-macron"], does=["flare-macron"])
    assert play(red=red, blue=defense()).totals == (26, 10)


def test_wild_adds_one_for_each_own_ship():
    green = offense_ally(ships=3, hand=["flare-macron"], does=["flare-macron"])
    assert play(red=offense(), blue=defense(), green=green).totals == (20, 10)


def test_wild_needs_an_attack():
    red = offense(card="negotiate", hand=["flare-macron"])
    assert not play(red=red, blue=defense()).offered("red")


def test_zapped_it_earns_single_rewards():
    red = offense(card="attack-04", hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = play(red=red, blue=defense(), green=defense_ally("macron", ships=3))
    assert len(scene.hand("green")) == 3
