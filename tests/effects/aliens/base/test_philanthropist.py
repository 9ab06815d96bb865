from tests.kit import Scene, bystander, defense, offense, offense_ally, play


def test_gives_the_opponent_a_card():
    scene = play(
        red=offense("philanthropist", hand=["quash"], does=["power", "quash"]), blue=defense()
    )
    assert scene.hand("blue") == ["quash"]


def test_an_ally_gives_to_either_main_player_and_draws_no_new_hand():
    green = offense_ally("philanthropist", hand=["attack-40"], does=["power:red"])
    scene = play(red=offense(), blue=defense(), green=green)
    assert (scene.hand("red"), scene.hand("green")) == (["attack-40"], [])
    assert "philanthropist:blue" in scene.offered("green")


def test_giving_away_the_last_encounter_card_brings_a_new_hand():
    scene = play(
        red=offense("philanthropist", does=["power"]), blue=defense(), deck=["attack-20"] * 8
    )
    assert (scene.totals, scene.hand("blue")) == ((24, 10), ["attack-10"])


def test_zapped_it_gives_nothing():
    scene = play(
        red=offense("philanthropist", hand=["quash"], does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert scene.hand("red") == ["quash"]


def insisting(gift):
    hand = ["flare-philanthropist", gift]
    return offense("philanthropist", hand=hand, does=["power", gift, "flare-philanthropist"])


def test_super_forces_the_gift_to_be_played():
    assert play(red=insisting("attack-01"), blue=defense(card="attack-40")).totals == (14, 5)


def test_super_needs_a_gift_that_is_an_encounter_card():
    scene = play(red=insisting("quash"), blue=defense(), unused=True)
    assert scene.unused("red") == ["flare-philanthropist"]


def test_super_leaves_a_free_choice_once_the_gift_is_gone():
    blue = defense("trader", card="attack-40", does=["power"])
    green = offense_ally(
        "philanthropist",
        hand=["flare-philanthropist", "attack-01"],
        does=["power:blue", "attack-01", "flare-philanthropist"],
    )
    assert play(red=offense(), blue=blue, green=green).totals == (48, 14)


def test_wild_lends_the_power_in_place_of_theirs_for_one_encounter():
    scene = Scene(
        red=offense("virus"),
        blue=defense(),
        green=bystander("human", hand=["flare-philanthropist"], does=["flare-philanthropist:red"]),
        start="regroup",
    ).run()
    assert (scene.totals, scene.warp("green")) == ((18, 10), 1)
    assert (scene.aliens("red"), scene.aliens("green")) == (["virus"], ["human"])
