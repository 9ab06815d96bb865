from tests.kit import Scene, bystander, defense, offense, play


def test_trades_hands_for_good():
    scene = play(red=offense("trader", does=["power"]), blue=defense(hand=["quash"]))
    assert (scene.totals, scene.hand("red")) == ((10, 14), ["quash"])


def test_a_defense_without_encounter_cards_draws_a_new_hand_before_trading():
    blue = defense("trader", card=None, hand=["quash", "flare-void"], does=["power"])
    scene = play(red=offense(), blue=blue, deck=["attack-04"] * 8)
    assert (scene.totals, scene.hand("red")) == ((8, 14), ["attack-04"] * 7)


def test_zapped_it_keeps_its_hand():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("trader", does=["power"]), blue=blue).totals == (14, 10)


def test_super_trades_once_with_anyone_and_stays_with_trader():
    scene = play(
        red=offense("trader", hand=["flare-trader"], does=["flare-trader:green", "power"]),
        blue=defense(),
        green=bystander(hand=["attack-40"]),
        unused=True,
    )
    assert (scene.totals, scene.unused("red")) == ((44, 10), ["power"])
    assert (scene.hand("red"), scene.hand("green")) == (["flare-trader"], ["attack-10"])


def test_wild_takes_a_card_and_gives_one_back():
    red = offense(hand=["flare-trader", "attack-01"], does=["flare-trader", "attack-01"])
    scene = play(red=red, blue=defense())
    assert (scene.totals, scene.hand("red")) == ((14, 5), ["attack-06", "flare-trader"])


def test_wild_can_wait_until_the_invitations_are_out():
    scene = Scene(red=offense(hand=["flare-trader", "attack-00"]), blue=defense())
    scene.answer(scene.until("Invited", "red"), "flare-trader")
    assert scene.run().totals == (14, 4)
