import pytest

from tests.kit import Scene, bystander, defense, defense_ally, offense, play


@pytest.mark.parametrize(("place", "totals"), [("tens", (4, 6)), ("ones", (10, 7))])
def test_every_attack_is_worth_one_digit(place, totals):
    scene = play(
        red=offense("graviton", card="attack-06", does=[f"power:{place}"]),
        blue=defense(card="attack-23"),
    )
    assert scene.totals == totals


def test_zapped_the_cards_stay_whole():
    assert play(
        red=offense("graviton", does=["power:ones"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    ).totals == (14, 10)


def test_a_shrunken_card_keeps_its_leading_zero_for_mirror():
    scene = play(
        red=offense("graviton", card="attack-14", does=["power:ones"]),
        blue=defense("mirror", card="attack-12", does=["power"]),
    )
    assert scene.totals == (44, 24)


def test_it_shrinks_the_extra_card_of_cavalry():
    scene = play(
        red=offense("graviton", does=["power:ones"]),
        blue=defense(),
        green=defense_ally("cavalry", ships=1, hand=["attack-23"], does=["power"]),
    )
    assert scene.totals == (4, 14)


def test_wild_keeps_the_ones():
    assert play(
        red=offense(card="attack-15", hand=["flare-graviton"], does=["flare-graviton"]),
        blue=defense(card="attack-40"),
    ).totals == (9, 4)


def test_wild_cannot_be_played_against_graviton():
    assert not play(red=offense(hand=["flare-graviton"]), blue=defense("graviton")).offered("red")


@pytest.mark.parametrize(("whose", "totals"), [("theirs", (14, 6)), ("mine", (5, 27))])
def test_super_shrinks_one_card(whose, totals):
    scene = play(
        red=offense(
            "graviton", hand=["flare-graviton"], does=["power:tens", "flare-graviton", whose]
        ),
        blue=defense(card="attack-23"),
    )
    assert scene.totals == totals


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense("graviton", hand=["flare-graviton"], does=["power:ones"]),
        blue=defense(),
        green=bystander(hand=["cosmic-zap"]),
    )
    scene.answer(scene.until("SuperChance"), "flare-graviton")
    scene.answer(scene.until("Announced"), "cosmic-zap:red")
    assert scene.run().totals == (14, 10)


def test_wild_leaves_a_reversed_card_its_ones_digit():
    scene = play(
        red=offense(
            "mirror", card="attack-08", hand=["flare-graviton"], does=["flare-graviton", "power"]
        ),
        blue=defense(card="attack-12"),
    )
    assert scene.totals == (4 + 0, 4 + 1)


def test_by_default_the_super_shrinks_its_own_card_where_the_low_total_wins():
    red = offense("graviton", hand=["flare-graviton"], does=["graviton:tens", "flare-graviton"])
    assert Scene(red=red, blue=defense("anti-matter")).until("graviton.whose").default == ["mine"]
