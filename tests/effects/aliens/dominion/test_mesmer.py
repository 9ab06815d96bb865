import pytest

from tests.kit import defense, defense_ally, offense, play


def test_an_artifact_is_played_as_another():
    scene = play(
        red=offense("mesmer", hand=["quash"], does=["mesmer/cosmic-zap"]), blue=defense("virus")
    )
    assert scene.totals == (14, 10)
    assert "quash" in scene.discards


def test_it_can_name_an_artifact_of_a_deck_that_is_not_in_play():
    scene = play(red=offense("mesmer", hand=["quash"]), blue=defense(hand=["plague"]))
    assert "mesmer/finder:blue" in scene.offered("red")


def test_it_needs_an_artifact():
    assert not play(red=offense("mesmer", hand=["reinforcement-2"]), blue=defense()).offered(
        "red"
    ) - {"reinforcement-2:offense", "reinforcement-2:defense"}


def test_zapped_it_keeps_the_card_for_its_printed_use():
    scene = play(
        red=offense(
            "mesmer", hand=["emotion-control"], does=["mesmer/force-field", "emotion-control"]
        ),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        green=defense_ally(),
    )
    assert scene.outcome == "no-deal"


def test_the_disguised_artifact_can_be_card_zapped():
    scene = play(
        red=offense("mesmer", hand=["quash"], does=["mesmer/emotion-control"]),
        blue=defense(hand=["card-zap"], does=["card-zap"]),
    )
    assert (scene.outcome, scene.hand("red")) == ("offense", [])


def test_super_plays_any_card_that_is_no_encounter_card():
    scene = play(
        red=offense(
            "mesmer",
            hand=["reinforcement-2", "flare-mesmer"],
            does=["mesmer/emotion-control", "flare-mesmer"],
        ),
        blue=defense(),
    )
    assert (scene.outcome, scene.hand("red")) == ("no-deal", ["flare-mesmer"])


@pytest.mark.parametrize(("card", "outcome"), [("attack-09", "no-deal"), ("attack-10", "offense")])
def test_wild_makes_a_low_attack_a_negotiate(card, outcome):
    scene = play(
        red=offense(card=card, hand=["flare-mesmer"], does=["flare-mesmer"]),
        blue=defense(card="negotiate"),
        unused=True,
    )
    assert scene.outcome == outcome


def test_the_super_flare_cannot_be_the_artifact_itself():
    assert not play(red=offense("mesmer", hand=["flare-mesmer"]), blue=defense()).offered("red")
