from tests.kit import bystander, defense, offense, play

HAND = ["attack-04", "attack-20", "attack-40"]


def hacker(*does, hand=()):
    return defense("hacker", ships=2, card="negotiate", hand=list(hand), does=list(does))


def test_picks_its_compensation_from_any_hand():
    blue = hacker("power:green", "attack-04,attack-40")
    scene = play(red=offense(hand=HAND), blue=blue, green=bystander(hand=HAND))
    assert (scene.hand("blue"), scene.hand("red")) == (["attack-04", "attack-40"], HAND)


def test_picks_what_it_pays():
    red = offense("hacker", hand=HAND, does=["pick", "attack-20"])
    assert play(red=red, blue=defense(ships=1, card="negotiate")).hand("blue") == ["attack-20"]


def test_zapped_it_collects_as_usual():
    red = offense(hand=["cosmic-zap", "attack-01"], does=["cosmic-zap"])
    scene = play(red=red, blue=hacker("power:green"), green=bystander(hand=HAND))
    assert (scene.hand("blue"), scene.hand("green")) == (["attack-01"], HAND)


def test_wild_refuses_to_pay():
    red = offense(hand=[*HAND, "flare-hacker"], does=["flare-hacker"])
    assert play(red=red, blue=defense(card="negotiate")).hand("blue") == []


def test_wild_protects_only_a_main_players_own_hand():
    scene = play(
        red=offense(hand=["flare-hacker"]),
        blue=hacker("power:green"),
        green=bystander(hand=[*HAND, "flare-hacker"]),
    )
    assert (scene.offered("red"), scene.offered("green")) == (set(), set())
    assert len(scene.hand("blue")) == 2


def test_super_hands_back_as_many_cards():
    does = ["power:red", "attack-20,attack-40", "flare-hacker", "attack-01,attack-20"]
    scene = play(red=offense(hand=HAND), blue=hacker(*does, hand=["attack-01", "flare-hacker"]))
    assert scene.hand("red") == ["attack-01", "attack-04", "attack-20"]
