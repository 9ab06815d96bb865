import pytest

from tests.kit import Scene, bystander, defense, offense, play


@pytest.mark.parametrize("target", ["red", "blue"])
def test_any_player_takes_the_top_discard(target):
    scene = play(
        red=offense(hand=["space-junk"], does=[f"space-junk:{target}"]),
        blue=defense(),
        discard=["quash", "attack-40"],
    )
    assert scene.hand(target) == ["quash"]


def salvaged(scene, window, *picks):
    """What green was offered, on playing it for itself in that window."""
    scene.answer(scene.until(window, "green"), "space-junk:green")
    asked = scene.until("space-junk.which")
    scene.answer(asked, *picks)
    return {option.id for option in asked.options}


@pytest.mark.parametrize("card", ["attack-10", "attack-06"])
def test_either_encounter_card_counts_as_the_top_one(card):
    green = bystander(hand=["space-junk"])
    scene = Scene(red=offense(), blue=defense(), green=green, discard=["attack-40"])
    assert salvaged(scene, "EncounterEnded", card) == {"attack-10", "attack-06"}
    assert scene.hand("green") == [card]


def test_so_does_any_card_of_an_old_hand():
    blue = defense(card=None, hand=["quash", "plague"])
    green = bystander(hand=["space-junk"])
    scene = Scene(red=offense(), blue=blue, green=green, discard=["attack-40"])
    assert salvaged(scene, "CardsChosen", "quash") == {"quash", "plague"}


def test_a_later_card_covers_them():
    red = offense(hand=["reinforcement-2"], does=["reinforcement-2"])
    blue = defense(card=None, hand=["quash", "plague"])
    scene = Scene(red=red, blue=blue, green=bystander(hand=["space-junk"]))
    scene.answer(scene.until("Revealed", "green"), "space-junk:green")
    assert scene.hand("green") == ["reinforcement-2"]
