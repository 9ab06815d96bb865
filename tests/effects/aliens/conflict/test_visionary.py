import pytest

from tests.kit import Scene, bystander, defense, offense, play


@pytest.mark.parametrize(("named", "total"), [("attack-04", 8), ("attack-08", 44)])
def test_the_named_card_must_be_played_if_it_is_held(named, total):
    scene = play(
        red=offense("visionary", does=["power", named]),
        blue=defense(card="attack-40", hand=["attack-04"]),
    )
    assert scene.totals == (14, total)


def test_zapped_the_opponent_chooses_freely():
    scene = play(
        red=offense("visionary", does=["power"]),
        blue=defense(card="attack-40", hand=["attack-06", "negotiate"]),
        green=bystander(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert scene.totals == (14, 44)


def test_it_yields_to_an_upset_that_forbids_the_card():
    scene = play(
        red=offense("visionary", does=["power", "negotiate"]),
        blue=defense("loser", hand=["negotiate"], does=["power"]),
    )
    assert scene.hand("blue") == ["negotiate"]


def test_super_works_from_outside():
    scene = play(
        red=offense(hand=["attack-04"]),
        blue=defense(),
        green=bystander(
            "visionary", hand=["flare-visionary"], does=["flare-visionary:red", "attack-04"]
        ),
    )
    assert scene.totals == (8, 10)


def seen(scene, viewer, owner):
    return [card.face for card in scene.view(viewer).players[scene.seat(owner)].hand if card.face]


def test_wild_shows_the_named_card_or_another_in_secret():
    scene = play(
        red=offense(hand=["flare-visionary"], does=["flare-visionary", "attack-40"]),
        blue=defense(),
        green=bystander(hand=["attack-40", "attack-04"]),
        yellow=bystander(hand=["morph", "attack-04"], does=["morph"]),
    )
    assert (seen(scene, "red", "green"), seen(scene, "red", "yellow")) == (["attack-40"], ["morph"])
    assert seen(scene, "blue", "green") == []
    assert [each.seat for each in scene.asked if each.prompt.key == "visionary.show"] == [1, 2, 3]


def test_wild_does_not_reach_a_card_that_is_laid():
    scene = Scene(
        red=offense(hand=["flare-visionary"]),
        blue=defense(card="attack-40", hand=["attack-04"]),
        answers={"visionary.name-any": [["attack-40"]]},
    )
    scene.answer(scene.until("CardsChosen", "red"), "flare-visionary")
    assert seen(scene.run(), "red", "blue") == ["attack-04"]


@pytest.mark.parametrize(
    ("named", "held", "forced"),
    [("negotiate", "crooked-deal", True), ("crooked-deal", "negotiate", False)],
)
def test_a_crooked_deal_is_a_negotiate_but_not_the_other_way_round(named, held, forced):
    scene = play(
        red=offense("visionary", does=["power", named]),
        blue=defense(hand=[held]),
        variants=["reward-deck"],
    )
    assert (scene.totals is None) == forced


def test_nobody_else_sees_it_pick_the_name():
    scene = Scene(red=offense("visionary", does=["power"]), blue=defense())
    assert scene.until("visionary.name").secret
