from tests.kit import Scene, bystander, defense, offense, play

HAND = ["attack-04", "attack-10", "attack-12", "attack-15", "attack-20"]


def choices(scene):
    [asked] = [each for each in scene.asked if each.prompt.key == "fodder.which"]
    return [option.id for option in asked.options]


def test_adds_attacks_that_lie_between_the_two_cards():
    red = offense("fodder", hand=HAND, does=["power", "attack-12,attack-15"])
    scene = play(red=red, blue=defense(card="attack-20"))
    assert (choices(scene), scene.totals) == (["attack-12", "attack-15"], (41, 24))
    assert scene.hand("red") == ["attack-04", "attack-10", "attack-20"]


def test_by_default_spends_no_more_than_it_needs():
    scene = play(red=offense("fodder", hand=HAND, does=["power"]), blue=defense(card="attack-20"))
    assert scene.totals == (26, 24)


def test_needs_two_attacks():
    scene = play(red=offense("fodder", card="negotiate", hand=HAND), blue=defense(card="attack-20"))
    assert not scene.offered("red")


def test_the_bounds_follow_a_reversal():
    red = offense("fodder", hand=HAND, does=["power"])
    assert choices(play(red=red, blue=defense("mirror", does=["power"]))) == HAND


def test_zapped():
    blue = defense(card="attack-20", hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("fodder", hand=HAND, does=["power"]), blue=blue).totals == (14, 24)


def test_super_drops_the_lower_bound():
    does = ["power", "flare-fodder", "attack-04,attack-10"]
    red = offense("fodder", hand=[*HAND, "flare-fodder"], does=does)
    scene = play(red=red, blue=defense(card="attack-12"))
    assert (choices(scene), scene.totals) == (["attack-04", "attack-10"], (28, 16))


def test_wild_joins_a_side_that_invited_it_with_one_ship():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander(hand=["flare-fodder"], does=["flare-fodder"]),
        answers={"red ask.invite": [["green"]], "ask.ally": [["stay-out"]]},
    )
    assert scene.offered("green") == {"flare-fodder:offense"}
    assert (scene.totals, scene.ships("green", "blue-1")) == ((15, 10), 1)


def test_wild_needs_an_invitation():
    scene = play(red=offense(), blue=defense(), green=bystander(hand=["flare-fodder"]))
    assert not scene.offered("green")


def test_throws_in_attacks_from_a_hoard():
    scene = Scene(
        red=offense(),
        blue=defense("miser", sheet=["attack-08", "morph"], does=["fodder", "attack-08@miser"]),
        green=bystander("fodder"),
    )
    scene.power("fodder").holder = scene.seat("blue")
    assert scene.run().totals == (14, 18)
