from tests.kit import bystander, defense, offense, play


def tenant(*hand):
    return bystander(hand=list(hand), colonies={"red-2": 1})


def test_it_robs_a_tenant_once_an_encounter():
    scene = play(
        red=offense("pickpocket", does=["power", "power"]),
        blue=defense(),
        green=tenant("attack-20", "attack-20"),
        unused=True,
    )
    assert (scene.hand("red"), scene.offered("red")) == (["attack-20"], {"pickpocket:green"})


def test_it_may_discard_the_card_and_a_rift_then_does_no_harm():
    scene = play(red=offense("pickpocket", does=["power"]), blue=defense(), green=tenant("rift-3"))
    assert (scene.hand("red"), scene.hand("green"), scene.warp("red")) == ([], [], 0)


def test_zapped():
    assert not play(
        red=offense("pickpocket", does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        green=tenant("attack-20"),
    ).hand("red")


def test_wild_robs_the_offense_which_draws_anew():
    scene = play(
        red=offense(ships=2, hand=["attack-20"]),
        blue=defense(hand=["flare-pickpocket"], does=["flare-pickpocket"]),
        deck=["attack-01"] * 8,
    )
    assert (scene.hand("blue"), scene.totals) == (
        ["attack-10", "attack-20", "flare-pickpocket"],
        (3, 10),
    )


def test_super_robs_them_all():
    scene = play(
        red=offense("pickpocket", hand=["flare-pickpocket"], does=["power", "flare-pickpocket"]),
        blue=defense(),
        green=tenant("attack-20"),
        yellow=tenant("attack-30"),
    )
    assert scene.hand("red") == ["attack-20", "attack-30", "flare-pickpocket"]
