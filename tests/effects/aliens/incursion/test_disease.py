from tests.kit import bystander, defense, offense, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def carrier(ships=3, does=("power", "blue-4", "2")):
    return bystander("disease", colonies={"blue-2": ships}, does=list(does))


def test_it_spreads_in_the_system_that_destiny_names():
    scene = play(red=offense(), blue=defense(), green=carrier())
    assert (scene.ships("green", "blue-2"), scene.ships("green", "blue-4")) == (1, 2)


def test_two_ships_are_too_few():
    assert not play(red=offense(), blue=defense(), green=carrier(2, ())).offered("green")


def test_a_wild_names_the_chosen_defense():
    scene = play(red=offense(), blue=defense(), green=carrier(), destiny=["destiny-wild"])
    assert scene.score("green") == 2


def test_a_card_that_is_thrown_back_counts():
    scene = play(
        red=offense(does=["redraw"]),
        blue=defense(),
        green=bystander("disease", colonies={"red-2": 3}, does=["power"]),
        destiny=["destiny-red", "destiny-blue"],
    )
    assert scene.score("green") == 2


def test_zapped():
    scene = play(red=offense(), blue=defense(**ZAPS), green=carrier(does=["power"]))
    assert scene.score("green") == 1


def test_wild_punishes_cards_of_one_type_and_goes_to_disease():
    scene = play(
        red=offense(card="attack-40", hand=["flare-disease"], does=["flare-disease"]),
        blue=defense(ships=1, hand=["plague"], does=["plague"]),
        green=bystander("disease", hand=["attack-04"]),
        yellow=bystander(hand=["attack-08"]),
        start="regroup",
    )
    assert [scene.warp(each) for each in ("blue", "green", "yellow")] == [1, 3, 3]
    assert scene.hand("green") == ["flare-disease"]


def test_super_moves_a_ship():
    does = ["flare-disease", "green-1", "green-2"]
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("disease", hand=["flare-disease"], does=does),
        start="regroup",
    )
    assert (scene.ships("green", "green-1"), scene.ships("green", "green-2")) == (3, 5)
