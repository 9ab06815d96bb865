from tests.kit import bystander, defense, offense, play


def test_an_opposing_negotiate_becomes_an_attack_00():
    assert play(red=offense("warhawk"), blue=defense(card="negotiate")).totals == (14, 4)


def test_its_own_negotiate_becomes_a_morph():
    scene = play(red=offense("warhawk", card="negotiate"), blue=defense(card="attack-20", ships=3))
    assert (scene.outcome, scene.totals) == ("offense", (24, 23))


def test_two_negotiates_both_become_attack_00():
    scene = play(
        red=offense("warhawk", card="negotiate", hand=["attack-40"]),
        blue=defense(card="negotiate", ships=3),
    )
    assert (scene.outcome, scene.totals, scene.hand("red")) == ("offense", (4, 3), ["attack-40"])


def test_zapped_it_has_to_deal():
    scene = play(
        red=offense("warhawk", card="negotiate"),
        blue=defense(card="negotiate", hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert scene.outcome == "no-deal"


def test_wild_trades_a_negotiate_for_two_cards():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander(hand=["negotiate", "flare-warhawk"], does=["flare-warhawk"]),
        deck=["attack-20", "attack-30"],
        start="regroup",
    )
    assert scene.hand("green") == ["attack-20", "attack-30", "flare-warhawk"]


def test_super_collects_compensation_for_a_negotiate_that_lost_as_a_morph():
    scene = play(
        red=offense(
            "warhawk", card="negotiate", ships=2, hand=["flare-warhawk"], does=["flare-warhawk"]
        ),
        blue=defense(hand=["attack-20", "attack-30"]),
    )
    assert scene.hand("red") == ["attack-20", "attack-30", "flare-warhawk"]


def test_super_collects_compensation_for_a_failed_deal():
    scene = play(
        red=offense("warhawk", card="negotiate", hand=["flare-warhawk"], does=["flare-warhawk"]),
        blue=defense(hand=["attack-08"] * 4),
        green=bystander(hand=["emotion-control"], does=["emotion-control"]),
    )
    assert (scene.outcome, scene.hand("blue")) == ("no-deal", ["attack-08"])


def test_super_gives_nothing_for_an_attack():
    scene = play(red=offense("warhawk", hand=["flare-warhawk"]), blue=defense(card="attack-40"))
    assert not scene.offered("red")


def test_a_morph_that_copied_its_negotiate_becomes_an_attack_00_too():
    assert play(
        red=offense("warhawk", card="negotiate"), blue=defense(card="morph", ships=3)
    ).totals == (4, 3)


def test_a_negotiate_that_replaces_a_revealed_card_is_changed_too():
    scene = play(
        red=offense("warhawk"),
        blue=defense("chosen", does=["power", "negotiate"]),
        deck=["negotiate", "quash", "plague"],
    )
    assert scene.totals == (14, 4)


def test_as_the_defense_it_has_the_last_word_on_the_offenses_emotion_control():
    scene = play(
        red=offense(hand=["emotion-control"], does=["emotion-control"]),
        blue=defense("warhawk", ships=3),
    )
    assert (scene.outcome, scene.totals) == ("offense", (4, 3))


def test_as_the_offense_it_is_forced_to_deal_by_emotion_control():
    scene = play(
        red=offense("warhawk"), blue=defense(hand=["emotion-control"], does=["emotion-control"])
    )
    assert scene.outcome == "no-deal"
