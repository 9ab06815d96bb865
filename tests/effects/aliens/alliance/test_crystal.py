from tests.kit import Scene, defense, offense, offense_ally, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def test_a_matching_attack_multiplies_the_card():
    scene = play(
        red=offense("crystal", card="attack-08", hand=["attack-08"], does=["yes"]), blue=defense()
    )
    assert (scene.totals, scene.hand("red")) == ((68, 10), [])


def test_only_one_player_matches_and_it_may_be_an_ally_itself():
    scene = play(
        red=offense(hand=["attack-10"], does=["yes"]),
        blue=defense(),
        green=offense_ally("crystal", hand=["attack-10"]),
    )
    assert (scene.totals[0], scene.hand("green")) == (108, ["attack-10"])


def test_a_player_without_a_match_is_asked_too_and_cannot_use_another_card():
    scene = play(red=offense("crystal", hand=["attack-08"], does=["yes"]), blue=defense())
    assert (scene.totals[0], scene.hand("red")) == (14, ["attack-08"])


def test_zapped_it_multiplies_nothing():
    assert play(
        red=offense("crystal", hand=["attack-10"]), blue=defense(card="attack-20", **ZAP)
    ).totals == (14, 24)


def test_super_takes_the_card_that_another_discards():
    scene = play(
        red=offense("crystal", hand=["flare-crystal"], does=["flare-crystal"]),
        blue=defense(),
        green=offense_ally(hand=["attack-10"], does=["yes"]),
    )
    assert (scene.totals[0], scene.hand("red")) == (108, ["attack-10", "flare-crystal"])


def test_wild_shares_the_ships_out_afresh():
    scene = Scene(
        red=offense(),
        blue=defense(hand=["flare-crystal"], does=["flare-crystal"]),
        start="regroup",
        answers={"crystal.rearrange": [["blue-1"] * 17 + ["blue-2", "blue-3", "blue-4"]]},
    )
    assert scene.run().totals == (14, 23)
    assert scene.game.fleet(1) == {"blue-1": 17, "blue-2": 1, "blue-3": 1, "blue-4": 1}
