import pytest

from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def tokens(scene):
    return scene.power("sycophant").counters["tokens"]


@pytest.mark.parametrize(("variants", "count"), [([], 10), (["four-planets"], 8)])
def test_setup(variants, count):
    assert tokens(Scene(red=offense("sycophant"), blue=defense(), variants=variants)) == count


@pytest.mark.parametrize(("whom", "left"), [("red", 9), ("blue", 10)])
def test_flattering_the_winner_discards_a_token_from_either_side(whom, left):
    assert (
        tokens(
            play(
                red=offense(),
                blue=defense(),
                green=defense_ally("sycophant", ships=1, does=[f"power:{whom}"]),
            )
        )
        == left
    )


def test_a_deal_counts_and_the_last_token_wins():
    scene = play(
        red=offense(card="negotiate"),
        blue=defense(card="negotiate"),
        green=bystander("sycophant", tokens=1, does=["power:blue"]),
        deal=True,
    )
    assert scene.winners == ["green"]


def test_zapped_it_discards_none():
    assert (
        tokens(
            play(
                red=offense(**ZAP), blue=defense(), green=bystander("sycophant", does=["power:red"])
            )
        )
        == 10
    )


def test_wild_retrieves_a_ship_for_each_winner():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander(warp=3, **playing("flare-sycophant")),
        yellow=offense_ally(),
    )
    assert scene.warp("green") == 1


@pytest.mark.parametrize(("before", "after"), [(9, 5), (5, 4)])
def test_super_discards_tokens_and_goes_to_another_player(before, after):
    scene = play(
        red=offense("sycophant", tokens=before, **playing("flare-sycophant")), blue=defense()
    )
    assert (tokens(scene), scene.hand("blue")) == (after, ["flare-sycophant"])


def test_a_partner_is_worth_flattering():
    scene = Scene(
        red=offense(),
        blue=defense(ships=1),
        green=bystander("sycophant"),
        yellow=bystander(),
        variants=["teams"],
    )
    chance = scene.until("AlliancesFormed", "green")
    assert max(chance.options, key=lambda option: option.worth).id == "sycophant:red"
