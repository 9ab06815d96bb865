from tests.kit import defense, defense_ally, offense, offense_ally, play

HAND = ["attack-04", "attack-20", "attack-40"]


def test_keeps_a_card_for_each_ship_and_discards_the_rest():
    scene = play(red=offense("barbarian", ships=2), blue=defense(hand=HAND))
    assert (scene.hand("red"), scene.hand("blue")) == (["attack-20", "attack-40"], [])
    assert "attack-04" in scene.discards


def test_may_keep_nothing():
    scene = play(red=offense("barbarian", does=["none"]), blue=defense(hand=HAND))
    assert scene.hand("red") == scene.hand("blue") == []


def test_compensation_comes_after_the_looting():
    scene = play(red=offense("barbarian", ships=1), blue=defense(card="negotiate", hand=HAND))
    assert (scene.hand("red"), scene.hand("blue")) == ([], ["attack-40"])


def test_does_not_loot_as_the_defense():
    scene = play(red=offense(hand=HAND), blue=defense("barbarian", card="attack-30"))
    assert scene.hand("red") == HAND


def test_zapped():
    blue = defense(hand=[*HAND, "cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("barbarian"), blue=blue).hand("blue") == HAND


def test_wild_discards_unwanted_rewards():
    green = defense_ally(ships=2, hand=["flare-barbarian"], does=["flare-barbarian", "attack-04"])
    scene = play(red=offense(card="attack-01"), blue=defense(), green=green, deck=HAND)
    assert scene.hand("green") == ["attack-20", "flare-barbarian"]


def test_wild_discards_unwanted_compensation():
    blue = defense(
        card="negotiate", hand=["flare-barbarian"], does=["flare-barbarian", "attack-20"]
    )
    scene = play(red=offense(hand=HAND), blue=blue)
    assert scene.hand("blue") == ["attack-04", "attack-40", "flare-barbarian"]


def test_super_loots_as_an_offensive_ally():
    green = offense_ally("barbarian", ships=1, hand=["flare-barbarian"], does=["flare-barbarian"])
    scene = play(red=offense(), blue=defense(hand=HAND), green=green)
    assert (scene.hand("green"), scene.hand("blue")) == (["attack-40", "flare-barbarian"], [])


def test_it_is_barbarian_who_discards_so_a_looted_vulch_gets_its_artifacts_back():
    scene = play(
        red=offense("barbarian", does=["none"]), blue=defense("vulch", hand=["quash", "morph"])
    )
    assert scene.hand("blue") == ["quash"]
