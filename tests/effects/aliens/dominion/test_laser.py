from tests.kit import Scene, defense, defense_ally, offense, play


def test_an_opponent_left_without_an_encounter_card_loses_and_gets_the_cards_back():
    scene = play(red=offense("laser"), blue=defense(card="attack-40", hand=["quash"]))
    assert (scene.outcome, scene.score("red"), scene.hand("blue")) == (
        "offense",
        1,
        ["attack-40", "quash"],
    )


def test_one_card_a_ship_leaves_the_hand():
    scene = Scene(red=offense(ships=2, hand=["attack-10"] * 4), blue=defense("laser"))
    scene.until("ask.card")
    assert len(scene.hand("red")) == 3
    assert len(scene.run().hand("red")) == 4


def test_a_defense_without_cards_draws_first():
    scene = Scene(red=offense("laser"), blue=defense(card=None), deck=["attack-04"] * 8)
    scene.until("ask.card")
    assert len(scene.hand("blue")) == 4


def test_a_hoard_is_untouched():
    assert play(red=offense("laser"), blue=defense("miser", sheet=["attack-40"])).totals == (14, 44)


def test_zapped():
    assert play(
        red=offense("laser"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    ).totals == (14, 10)


def test_wild_sets_aside_as_many_as_it_discards():
    scene = Scene(
        red=offense(
            hand=["flare-laser", "attack-01", "attack-04"],
            does=["flare-laser:blue", "attack-01,attack-04"],
        ),
        blue=defense(hand=["attack-06"] * 3),
    )
    scene.until("ask.card")
    assert (len(scene.hand("blue")), scene.hand("red")) == (2, ["attack-10", "flare-laser"])


def test_super_blinds_a_main_player_as_an_ally():
    scene = play(
        red=offense(card="attack-40"),
        blue=defense(),
        green=defense_ally("laser", hand=["flare-laser"], does=["flare-laser:red"]),
    )
    assert (scene.outcome, scene.totals) == ("defense", None)
