import pytest

from tests.kit import Scene, defense, offense, play

FLARE = {"hand": ["flare-tripler"], "does": ["flare-tripler"]}


@pytest.mark.parametrize(
    ("card", "value"), [("attack-10", 30), ("attack-11", 4), ("attack-40", 14)]
)
def test_triples_low_cards_and_thirds_high_ones(card, value):
    assert play(red=offense("tripler", card=card), blue=defense()).totals == (value + 4, 10)


def test_zapped_the_card_is_as_printed():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("tripler"), blue=blue).totals == (14, 10)


@pytest.mark.parametrize(("card", "value"), [("attack-13", 39), ("attack-14", 5)])
def test_super_triples_up_to_thirteen(card, value):
    scene = play(red=offense("tripler", card=card, **FLARE), blue=defense(), unused=True)
    assert scene.totals == (value + 4, 10)


@pytest.mark.parametrize(("card", "value"), [("attack-14", 14), ("attack-15", 5), ("attack-20", 7)])
def test_wild_thirds_an_opposing_attack_of_fifteen_or_more(card, value):
    assert play(red=offense(**FLARE), blue=defense(card=card), unused=True).totals == (
        14,
        value + 4,
    )


def test_wild_comes_before_other_effects():
    assert play(red=offense(**FLARE), blue=defense("tripler", card="attack-30")).totals == (14, 34)


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense("tripler", card="attack-12", hand=["flare-tripler"]),
        blue=defense(hand=["cosmic-zap"]),
    )
    scene.answer(scene.until("SuperChance"), "flare-tripler")
    zapping = scene.until("Announced")
    scene.answer(zapping, zapping.options[-1].id)
    assert scene.run().totals == (16, 10)
