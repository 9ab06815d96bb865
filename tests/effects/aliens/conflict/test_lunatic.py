from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def test_as_the_offense_it_is_rewarded_for_beating_itself():
    scene = play(
        red=offense("lunatic", does=["power", "red-1,red-2"]),
        blue=defense(card="attack-40"),
        answers={"ask.rewards": [["cosmic", "cosmic"]]},
    )
    assert (scene.totals, scene.warp("red"), len(scene.hand("red"))) == ((14, 46), 4, 2)


def test_as_the_defense_it_lands_on_its_own_planet():
    scene = play(red=offense(), blue=defense("lunatic", does=["power", "blue-2"]))
    assert (scene.totals, scene.warp("blue"), scene.ships("blue", "blue-1")) == ((15, 10), 4, 1)


def test_it_decides_before_the_others_answer():
    scene = Scene(red=offense("lunatic", does=["power"]), blue=defense(), green=offense_ally())
    scene.until("ask.ally", "green")
    assert scene.ships("red", "defense") > 0


def test_zapped_it_stays_on_one_side():
    assert play(
        red=offense("lunatic", does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    ).totals == (14, 10)


def test_wild_takes_each_reward_both_ways():
    scene = play(
        red=offense(),
        blue=defense(card="attack-40"),
        green=defense_ally(ships=2, warp=3, hand=["flare-lunatic"], does=["flare-lunatic"]),
    )
    assert (scene.warp("green"), len(scene.hand("green"))) == (1, 3)


def test_super_joins_both_sides():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("lunatic", ships=2, hand=["flare-lunatic"], does=["flare-lunatic"]),
        answers={"ask.invite": [["green"], ["green"]]},
    )
    assert (scene.totals, scene.warp("green"), scene.score("green")) == ((16, 12), 2, 1)


def test_super_needs_both_invitations():
    assert not play(
        red=offense(), blue=defense(), green=offense_ally("lunatic", hand=["flare-lunatic"])
    ).offered("green")
