from tests.kit import Scene, bystander, defense, defense_ally, offense, play

FOUR = ["attack-04"] * 4


def test_refills_to_eight_from_the_deck_and_any_hands():
    scene = play(
        red=offense("mutant", hand=FOUR, does=["power", "deck", "green", "deck"]),
        blue=defense(),
        green=bystander(hand=["attack-40"]),
        deck=["attack-20", "attack-30"],
    )
    assert scene.hand("red") == [*FOUR, "attack-20", "attack-30", "attack-40"]


def test_a_full_hand_is_not_refilled():
    scene = play(red=offense("mutant", hand=["attack-04"] * 7), blue=defense())
    assert not scene.offered("red")


def test_zapped_it_draws_nothing():
    scene = play(
        red=offense("mutant", does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert scene.hand("red") == []


def test_super_discards_three_before_the_refill():
    does = ["flare-mutant", "attack-04,attack-04,attack-04", "power", *["deck"] * 3]
    scene = play(
        red=offense("mutant", hand=["flare-mutant", *["attack-04"] * 6], does=does),
        blue=defense(),
        deck=["attack-20"] * 3,
    )
    assert scene.hand("red") == [*["attack-04"] * 3, *["attack-20"] * 3, "flare-mutant"]


def test_wild_takes_from_the_opponent_and_each_of_their_allies():
    scene = play(
        red=offense(card="attack-20", hand=["flare-mutant"], does=["flare-mutant"]),
        blue=defense(hand=["morph"]),
        green=defense_ally(hand=["attack-40"]),
    )
    assert scene.hand("red") == ["attack-40", "flare-mutant", "morph"]


def test_wild_after_a_deal_takes_from_the_opponent_alone():
    scene = play(
        red=offense(card="negotiate", hand=["flare-mutant"], does=["flare-mutant"]),
        blue=defense(card="negotiate", hand=["morph"]),
        green=defense_ally(hand=["attack-40"]),
        deal=True,
    )
    assert scene.hand("red") == ["flare-mutant", "morph"]


def test_remora_follows_a_refill_only_once():
    scene = play(
        red=offense("mutant", hand=[*FOUR, "morph"], does=["power", "deck", "deck"]),
        blue=defense("remora", does=["power", "power"]),
        unused=True,
    )
    assert (len(scene.hand("blue")), scene.unused("blue")) == (1, ["power"])


def test_super_may_be_followed_by_a_refill():
    does = ["flare-mutant", "attack-04", "power"]
    scene = play(red=offense("mutant", hand=["flare-mutant", *FOUR], does=does), blue=defense())
    assert len(scene.logged("log.uses-power")) == 1
    assert len(scene.hand("red")) == 7


def test_super_does_not_oblige_it_to_refill():
    hand, does = ["negotiate", "negotiate", "flare-mutant"], ["flare-mutant", "negotiate,negotiate"]
    scene = play(red=offense("mutant", hand=hand, does=does), blue=defense())
    assert scene.hand("red") == ["flare-mutant"]


def test_super_need_not_leave_room_for_a_refill():
    red = offense("mutant", hand=["flare-mutant", *["attack-04"] * 7], does=["flare-mutant"])
    decision = Scene(red=red, blue=defense()).until("mutant.shed")
    assert (decision.least, decision.most) == (0, 3)
