import pytest

from tests.kit import bystander, defense, offense, offense_ally, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def test_it_draws_instead_of_landing():
    scene = play(red=offense("genius", ships=3, does=["power"]), blue=defense())
    assert (len(scene.hand("red")), scene.score("red"), scene.warp("red")) == (3, 0, 0)


def test_an_ally_may_too():
    scene = play(
        red=offense(), blue=defense(), green=offense_ally("genius", ships=2, does=["power"])
    )
    assert (len(scene.hand("green")), scene.score("green"), scene.score("red")) == (2, 0, 1)


def test_not_where_it_has_a_colony_already():
    assert not play(red=offense("genius", colonies={"blue-1": 1}), blue=defense()).offered("red")


def test_zapped_it_lands():
    assert play(red=offense("genius", does=["power"]), blue=defense(**ZAPS)).score("red") == 1


@pytest.mark.parametrize(("cards", "winners"), [(19, []), (20, ["green"])])
def test_twenty_cards_win_as_any_turn_starts(cards, winners):
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("genius", hand=["morph"] * cards),
        start="start-turn",
    )
    assert scene.winners == winners


def test_the_hand_is_counted_before_a_new_one():
    scene = play(
        red=offense("genius", card=None, hand=["quash"] * 20), blue=defense(), start="start-turn"
    )
    assert scene.winners == ["red"]


def test_wild_has_chosen_players_draw():
    scene = play(
        red=offense(hand=["flare-genius"], does=["flare-genius", "red,green"]),
        blue=defense(),
        green=bystander(),
    )
    assert [len(scene.hand(each)) for each in ("red", "blue", "green")] == [2, 0, 1]


@pytest.mark.parametrize(("guess", "drawn"), [("9", 4), ("3", 4), ("10", 0)])
def test_super_draws_four_for_a_close_guess(guess, drawn):
    scene = play(
        red=offense("genius", hand=["flare-genius"], does=["flare-genius", guess]), blue=defense()
    )
    assert len(scene.hand("red")) == 1 + drawn
