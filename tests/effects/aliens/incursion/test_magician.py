import pytest

from tests.kit import defense, offense, play

TWO = {"card": None, "hand": ["attack-04", "attack-08"]}


def test_it_takes_one_of_two_and_the_other_is_played():
    scene = play(red=offense("magician"), blue=defense(**TWO))
    assert (scene.hand("red"), scene.totals[1]) in ((["attack-04"], 12), (["attack-08"], 8))
    assert not scene.hand("blue")


def test_it_may_play_the_card_that_it_took():
    scene = play(
        red=offense("magician", card="attack-40", hand=[]),
        blue=defense(card="attack-30", hand=["attack-30"]),
        answers={"red ask.card": [["attack-30"]]},
    )
    assert (scene.totals, scene.hand("red")) == ((34, 34), ["attack-40"])


def test_a_single_encounter_card_is_proved_and_not_taken():
    scene = play(red=offense("magician"), blue=defense(hand=["plague"]))
    assert (scene.hand("red"), scene.logged("log.shows")[0]["cards"]) == ([], ["plague"])


def test_zapped():
    scene = play(
        red=offense("magician"), blue=defense(hand=["attack-04", "cosmic-zap"], does=["cosmic-zap"])
    )
    assert (scene.hand("red"), scene.hand("blue")) == ([], ["attack-04"])


def test_against_oracle_it_plays_first_and_still_takes():
    scene = play(red=offense("magician"), blue=defense("oracle", **TWO))
    assert (scene.totals[0], len(scene.hand("red"))) == (14, 1)


def test_an_attacking_deuce_with_two_cards_ends_its_turn():
    scene = play(red=offense("deuce", **TWO), blue=defense("magician"))
    assert (scene.outcome, len(scene.hand("red")), len(scene.hand("blue"))) == ("none", 1, 2)


def test_a_defending_deuce_takes_a_new_hand():
    scene = play(
        red=offense("magician"),
        blue=defense("deuce", card="attack-06", hand=["attack-06"]),
        deck=["attack-04"] * 8,
    )
    assert scene.totals == (14, 14)


@pytest.mark.parametrize("choice", ["face-up", "face-down"])
def test_super_turns_one_up(choice):
    scene = play(
        red=offense("magician", hand=["flare-magician"], does=["flare-magician", choice]),
        blue=defense(**TWO),
    )
    [shown] = scene.logged("log.shows")[0]["cards"]
    assert (shown in scene.hand("red")) == (choice == "face-up")


def test_wild_plays_one_of_three_by_chance():
    scene = play(
        red=offense(hand=["flare-magician"], does=["flare-magician"]),
        blue=defense(
            hand=["attack-04", "attack-08", "attack-40"], does=["attack-04,attack-06,attack-08"]
        ),
    )
    assert scene.totals[1] in (8, 10, 12)
    assert len(scene.hand("blue")) == 3


def test_wild_gives_a_short_hand_a_new_one_first():
    scene = play(
        red=offense(hand=["flare-magician"], does=["flare-magician"]),
        blue=defense(**TWO),
        deck=["attack-01"] * 8,
    )
    assert (scene.totals[1], scene.hand("blue")) == (5, ["attack-01"] * 7)


def test_an_intimidate_is_out_of_its_reach():
    blue = defense(hand=["attack-04", "intimidate-19"], does=["intimidate-19"])
    scene = play(red=offense("magician"), blue=blue)
    assert (scene.totals, scene.hand("red")) == ((14, 23), [])
