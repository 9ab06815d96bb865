import pytest

from tests.kit import Scene, bystander, defense, offense, play


def test_it_draws_up_to_the_opposing_hand():
    scene = play(
        red=offense("mimic"), blue=defense(hand=["negotiate"] * 2), deck=["attack-20", "attack-30"]
    )
    assert scene.hand("red") == ["attack-20", "attack-30"]


def test_it_discards_cards_of_its_choice():
    scene = play(
        red=offense("mimic", hand=["attack-40", "negotiate"], does=["attack-40"]),
        blue=defense(hand=["morph"]),
    )
    assert scene.hand("red") == ["negotiate"]


def test_by_default_it_keeps_an_encounter_card():
    scene = play(
        red=offense("mimic", card="attack-04", hand=["quash", "flare-virus"]), blue=defense()
    )
    assert scene.totals == (8, 10)


def test_zapped_it_draws_nothing():
    assert (
        play(red=offense("mimic"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])).hand(
            "red"
        )
        == []
    )


def test_as_the_offense_it_draws_before_trader_decides():
    scene = Scene(
        red=offense("mimic", hand=["negotiate"] * 2), blue=defense("trader", hand=["attack-08"] * 7)
    )
    scene.until("BeforeCards", "blue")
    assert len(scene.hand("red")) == 8


def test_wild_copies_a_flare_and_does_not_take_it():
    scene = play(
        red=offense(hand=["flare-warhawk", "negotiate"], does=["flare-warhawk"]),
        blue=defense(),
        green=bystander(hand=["flare-mimic", "negotiate"], does=["flare-mimic"]),
        deck=["attack-08", "attack-08", "attack-20", "attack-30"],
        start="regroup",
    )
    assert scene.hand("green") == ["attack-20", "attack-30"]
    assert "flare-warhawk" in scene.hand("red")
    assert "flare-mimic" in scene.discards


def test_wild_copies_an_artifact_with_its_own_aim_and_goes_to_mimic():
    scene = play(
        red=offense(),
        blue=defense(card="attack-40", hand=["attack-04", "flare-mimic"], does=["flare-mimic"]),
        green=bystander(hand=["plague"], does=["plague:yellow"]),
        yellow=bystander("mimic"),
        start="regroup",
        answers={"ask.copy": [["plague:green"]]},
    )
    assert (scene.warp("yellow"), scene.warp("green"), scene.hand("yellow")) == (
        3,
        3,
        ["flare-mimic"],
    )


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense("mimic", hand=["flare-mimic"]),
        blue=defense(hand=["morph"] * 4),
        green=bystander(hand=["cosmic-zap"]),
    )
    scene.answer(scene.until("SuperChance"), "flare-mimic")
    scene.answer(scene.until("Announced"), "cosmic-zap:red")
    assert scene.run().hand("red") == ["flare-mimic"]


@pytest.mark.parametrize("held", [1, 12])
def test_super_counts_eight_cards_beside_the_flare_itself(held):
    scene = Scene(
        red=offense("mimic", hand=["flare-mimic", *["attack-04"] * held], does=["flare-mimic"]),
        blue=defense(),
    )
    scene.until("ask.card", "red")
    assert (len(scene.hand("red")), "flare-mimic" in scene.hand("red")) == (9, True)
