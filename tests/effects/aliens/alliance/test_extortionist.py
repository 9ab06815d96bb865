from tests.kit import bystander, defense, defense_ally, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def rewarded(red=("power",), hand=(), green="no", alien=None, ships=3, blue=None, **rest):
    return play(
        red=offense("extortionist", card="attack-04", hand=list(hand), does=list(red)),
        blue=defense(**blue or {}),
        green=defense_ally(alien, ships=ships, does=[green]),
        **rest,
    )


def sizes(scene):
    return len(scene.hand("red")), len(scene.hand("green")), scene.warp("green")


def test_it_takes_half_of_the_rewards_rounded_down():
    assert sizes(rewarded()) == (1, 2, 0)


def test_rewards_from_two_decks_are_halved_together():
    assert sizes(
        rewarded(ships=2, variants=["reward-deck"], answers={"ask.rewards": [["cosmic", "reward"]]})
    ) == (1, 1, 0)


def test_a_ship_of_its_choice_buys_it_off():
    scene = rewarded(green="yes")
    assert sizes(scene) == (0, 3, 1)
    assert [each.seat for each in scene.asked if each.prompt.key == "ask.destroy"] == [0]


def test_zombie_pays_with_a_ship_that_it_keeps():
    assert sizes(rewarded(green="yes", alien="zombie")) == (0, 3, 0)


def test_zapped_it_takes_nothing():
    assert sizes(rewarded(blue=ZAP, unused=True)) == (0, 3, 0)


def test_super_refuses_the_ship():
    assert sizes(rewarded(["power", "flare-extortionist"], ["flare-extortionist"], "yes")) == (
        2,
        2,
        0,
    )


def test_it_takes_half_of_compensation():
    scene = play(
        red=offense(hand=["attack-04"] * 4),
        blue=defense(card="negotiate", does=["no"]),
        green=bystander("extortionist", does=["power"]),
    )
    assert scene.hand("blue") == scene.hand("green") == ["attack-04"] * 2


def test_it_takes_half_of_a_new_hand():
    scene = play(
        red=offense("extortionist", does=["power"]),
        blue=defense(card=None, does=["no"]),
        deck=["attack-04"] * 8,
    )
    assert (len(scene.hand("red")), len(scene.hand("blue"))) == (4, 3)


def test_wild_moves_the_whole_penalty_to_the_other_party():
    scene = play(
        red=offense(card="negotiate", hand=["flare-extortionist"], does=["flare-extortionist"]),
        blue=defense(card="negotiate"),
    )
    assert (scene.warp("red"), scene.warp("blue")) == (0, 6)


def test_an_extorted_rift_does_not_explode():
    scene = play(
        red=offense(hand=["rift-3"] * 2),
        blue=defense(card="negotiate", ships=2, does=["no"]),
        green=bystander("extortionist", does=["power"]),
    )
    assert (scene.hand("green"), scene.warp("green"), scene.warp("blue")) == (["rift-3"], 0, 2 + 3)
