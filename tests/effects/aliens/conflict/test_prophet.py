import pytest

from tests.kit import bystander, defense, offense, offense_ally, play


def test_a_right_prediction_gains_a_colony_anywhere():
    scene = play(
        red=offense(), blue=defense(), green=bystander("prophet", does=["power:offense", "red-3"])
    )
    assert scene.ships("green", "red-3") == 2


def test_a_wrong_one_costs_two_ships_of_the_winners_choice():
    scene = play(
        red=offense(does=["green-5,green-5"]),
        blue=defense(),
        green=bystander("prophet", does=["power:defense"]),
    )
    assert (scene.warp("green"), scene.ships("green", "green-5")) == (2, 2)


@pytest.mark.parametrize(("deal", "score"), [(True, 1), (False, 0)])
def test_a_deal_is_a_win_and_a_failed_one_is_nothing(deal, score):
    scene = play(
        red=offense(card="negotiate"),
        blue=defense(card="negotiate"),
        green=bystander("prophet", does=["power:offense"]),
        deal=deal,
    )
    assert (scene.score("green"), scene.warp("green")) == (score, 0)


def test_an_ally_cannot_predict():
    assert not play(red=offense(), blue=defense(), green=offense_ally("prophet")).offered("green")


def test_zapped_it_gains_nothing():
    assert (
        play(
            red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
            blue=defense(),
            green=bystander("prophet", does=["power:offense"]),
        ).score("green")
        == 0
    )


def test_super_predicts_after_the_cards_are_laid():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("prophet", hand=["flare-prophet"], does=["flare-prophet:offense"]),
    )
    assert scene.score("green") == 1


def test_super_gives_no_second_prediction():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("prophet", hand=["flare-prophet"], does=["power:offense"]),
    )
    assert scene.offered("green") == {"prophet:offense", "prophet:defense"}


@pytest.mark.parametrize(
    ("card", "guess", "lost", "holder"),
    [
        ("negotiate", "one", 1, "green"),
        ("negotiate", "two", 0, "yellow"),
        ("attack-06", "one", 0, "yellow"),
    ],
)
def test_wild_guesses_the_number_of_negotiates(card, guess, lost, holder):
    scene = play(
        red=offense(),
        blue=defense(card=card),
        green=bystander(hand=["flare-prophet"], does=["flare-prophet", guess]),
        yellow=bystander(),
    )
    assert (scene.warp("red"), scene.warp("yellow"), scene.warp("green")) == (lost, lost, 0)
    assert scene.hand(holder) == ["flare-prophet"]


def test_a_wrong_wild_guess_passes_the_flare_on_from_a_hoard():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander(
            "miser", sheet=["flare-prophet", "attack-04"], does=["flare-prophet", "one"]
        ),
    )
    assert scene.hand("red") == ["flare-prophet"]


def test_nothing_happens_when_both_sides_lose():
    scene = play(
        hazards=["meteor-storm"],
        red=offense(card="attack-40"),
        blue=defense(),
        green=bystander("prophet", does=["power:offense"]),
    )
    assert (scene.score("green"), scene.warp("green")) == (0, 0)
