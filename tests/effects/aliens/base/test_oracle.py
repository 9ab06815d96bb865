from cosmic_tui.engine.model.state import EVERYONE
from tests.kit import Scene, defense, defense_ally, offense, play


def test_chooses_after_the_opposing_card_is_face_up():
    scene = Scene(red=offense("oracle"), blue=defense())
    scene.until("ask.card", "red")
    [played] = scene.game.state.encounter.played
    assert (played.shown, scene.game.state.known[played.card]) == ("attack-06", EVERYONE)
    assert scene.run().totals == (14, 10)


def test_zapped_both_choose_at_once():
    scene = Scene(red=offense("oracle"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    scene.until("ask.card", "red")
    assert len(scene.game.decisions) == 2


def test_super_ends_the_encounter_as_a_deal():
    scene = play(
        red=offense("oracle", hand=["flare-oracle"], does=["flare-oracle"]),
        blue=defense(card="attack-40"),
        green=defense_ally(),
    )
    assert (scene.outcome, scene.game.state.turn.successful) == ("deal", True)
    assert (scene.hand("blue"), scene.hand("green")) == (["attack-40"], [])
    assert (scene.warp("red"), scene.score("red")) == (0, 0)


def test_wild_mixes_the_hands_without_the_flare():
    scene = Scene(
        red=offense(hand=["flare-oracle", *["attack-10"] * 3], does=["flare-oracle"]),
        blue=defense(hand=["attack-06"] * 5),
    )
    scene.until("ask.card")
    assert (len(scene.hand("red")), len(scene.hand("blue"))) == (5, 6)
    assert {"flare-oracle", "attack-06"} <= set(scene.hand("red"))
