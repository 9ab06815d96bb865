from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_an_attack_joins_the_total_and_is_discarded():
    scene = play(
        red=offense(),
        blue=defense(),
        green=defense_ally("cavalry", ships=1, hand=["attack-08"], does=["power"]),
    )
    assert scene.totals == (14, 19)
    assert "attack-08" in scene.discards


def test_an_attack_does_nothing_beside_a_negotiate():
    scene = play(
        red=offense(),
        blue=defense(card="negotiate"),
        green=defense_ally("cavalry", hand=["attack-40"], does=["power"]),
    )
    assert scene.outcome == "offense"


def test_a_negotiate_is_compensated_after_the_main_player():
    scene = play(
        red=offense(card="negotiate", ships=2),
        blue=defense(hand=["attack-08"] * 3),
        green=offense_ally("cavalry", ships=2, hand=["negotiate"], does=["power"]),
    )
    assert (len(scene.hand("red")), len(scene.hand("green"))) == (2, 1)


def choices(red):
    scene = Scene(
        red=red,
        blue=defense(),
        green=offense_ally("cavalry", hand=["morph", "attack-06", "negotiate"], does=["power"]),
    )
    return [option.id for option in scene.until("cavalry.lay").options]


def test_a_morph_cannot_be_the_extra_card():
    assert choices(offense()) == ["attack-06", "negotiate"]


def test_an_upset_leaves_the_negotiate_open():
    assert "negotiate" in choices(offense("loser", does=["power"]))


def test_zapped_it_keeps_its_card():
    scene = play(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense(),
        green=defense_ally("cavalry", ships=1, hand=["attack-08"], does=["power"]),
    )
    assert (scene.totals, scene.hand("green")) == ((14, 11), ["attack-08"])


def test_super_makes_an_ally_lay_a_card_after_the_main_players():
    scene = Scene(
        red=offense("cavalry", hand=["flare-cavalry"], does=["flare-cavalry"]),
        blue=defense(),
        green=offense_ally(ships=1, hand=["attack-08"]),
    )
    scene.until("cavalry.lay", "green")
    assert [each.face for each in scene.game.state.encounter.played] == [None, None]
    assert scene.run().totals == (23, 10)


def test_super_asks_nothing_of_an_ally_without_a_card():
    assert play(
        red=offense("cavalry", hand=["flare-cavalry"], does=["flare-cavalry"]),
        blue=defense(),
        green=offense_ally(ships=1, hand=["morph"]),
    ).totals == (15, 10)


def test_wild_holds_up_the_rest_of_a_new_hand():
    scene = Scene(
        red=offense(hand=["flare-cavalry"], does=["flare-cavalry"]),
        blue=defense(card=None),
        deck=["quash", "attack-04", "attack-40"],
    )
    scene.until("ask.card", "blue")
    assert scene.hand("blue") == ["attack-04", "quash"]
    assert len(scene.run().hand("blue")) == 7


def test_sorcerer_leaves_the_extra_card_where_it_is():
    scene = play(
        red=offense("sorcerer", does=["power"]),
        blue=defense(),
        green=defense_ally("cavalry", ships=1, hand=["attack-08"], does=["power"]),
    )
    assert scene.totals == (10, 23)


def test_a_negotiate_is_compensated_though_the_main_player_attacked():
    scene = play(
        red=offense(),
        blue=defense(card="attack-40", hand=["attack-08"] * 3),
        green=offense_ally("cavalry", ships=2, hand=["negotiate"], does=["power"]),
    )
    assert (scene.hand("red"), scene.hand("green")) == ([], ["attack-08"] * 2)


def test_wild_lets_deuce_draw_until_it_has_its_two_cards():
    scene = Scene(
        red=offense(hand=["flare-cavalry"], does=["flare-cavalry"]),
        blue=defense("deuce", card=None),
        deck=["attack-04", "quash", "attack-06", "attack-40"],
    )
    scene.until("ask.card", "blue")
    assert scene.hand("blue") == ["attack-04", "attack-06", "quash"]
