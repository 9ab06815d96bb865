from tests.kit import defense, offense, offense_ally, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def led(blue=None, **red):
    return play(
        red=offense("general", **red),
        blue=defense(**blue or {}),
        green=offense_ally(ships=2),
        yellow=offense_ally(ships=1),
        deck=["attack-01"] * 4,
    )


def test_it_draws_one_for_each_ally_and_they_one_each():
    scene = led()
    assert [len(scene.hand(each)) for each in scene.colours] == [2, 0, 1, 1]


def test_the_allies_draw_even_if_it_does_not():
    scene = led(does=["no"])
    assert [len(scene.hand(each)) for each in scene.colours] == [0, 0, 1, 1]


def test_zapped_nobody_draws():
    assert led(ZAP).logged("log.draws") == []


def test_super_adds_two_for_each_allied_ship():
    assert led(hand=["flare-general"], does=["flare-general"]).totals == (10 + 7 + 6, 10)


def rallying(card, **rest):
    return play(
        red=offense(hand=["flare-general"], does=["flare-general"]),
        blue=defense(card=card),
        green=offense_ally(ships=3),
        deck=["reinforcement-5", "attack-40", "reinforcement-3"],
        **rest,
    )


def test_wild_plays_the_reinforcements_that_it_draws_and_discards_the_rest():
    scene = rallying("attack-20")
    assert (scene.totals, scene.hand("red")) == ((25, 24), ["flare-general"])
    assert "attack-40" in scene.discards


def test_wild_is_not_for_one_who_is_winning():
    assert rallying("attack-06", unused=True).offered("red") == set()


def test_wild_may_play_them_on_the_other_side():
    scene = play(
        red=offense(hand=["flare-general"], does=["flare-general"]),
        blue=defense("anti-matter"),
        green=offense_ally(ships=1),
        deck=["reinforcement-5"],
        answers={"general.which-side": [["reinforcement-5:defense"]]},
    )
    assert scene.totals == (13, 7)
