from cosmic_tui.engine.public.terms import Phase
from tests.kit import bystander, defense, offense, play


def haunted(*hand, red=None, blue=None, **more):
    red = red or offense("doppelganger", card=None, hand=["attack-01"])
    return play(red=red, blue=blue or defense(), green=bystander(hand=list(hand)), **more)


def test_it_borrows_the_highest_attack_and_another_type_and_returns_the_rest():
    scene = haunted("attack-30", "attack-20", "negotiate")
    assert (scene.totals, scene.hand("red"), scene.hand("green")) == (
        (34, 10),
        [],
        ["attack-20", "negotiate"],
    )
    assert "attack-01" in scene.discards


def test_it_draws_up_to_two_and_discards_what_is_no_encounter_card():
    scene = haunted("attack-30", "attack-20", deck=["quash", "attack-04", "attack-08"])
    assert (scene.hand("red"), "quash" in scene.discards) == (["attack-04"], True)


def test_zapped_it_still_draws():
    scene = haunted(
        "attack-30", blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]), deck=["attack-20"]
    )
    assert (scene.totals, scene.hand("red"), scene.hand("green")) == (
        (24, 10),
        ["attack-01"],
        ["attack-30"],
    )


def test_it_takes_no_new_hand_and_cannot_be_blinded_out():
    scene = haunted(
        "attack-30",
        "negotiate",
        red=offense("doppelganger", card=None),
        blue=defense("laser"),
        start="start-turn",
    )
    assert (scene.totals, scene.logged("log.new-hand")) == ((34, 10), [])
    assert scene.run(Phase.REGROUP).game.state.turn.seat == 0


def test_wild_holds_the_offenses_hand_until_the_end():
    scene = play(
        red=offense(card="attack-40", colonies={"green-1": 1}),
        blue=defense(),
        green=bystander(hand=["flare-doppelganger", "quash"], does=["flare-doppelganger"]),
        deck=["attack-08"] * 8,
    )
    assert (scene.totals, scene.hand("green")) == ((12, 10), ["flare-doppelganger", "quash"])
    assert scene.hand("red") == ["attack-08"] * 7 + ["attack-40"]


def test_super_keeps_two_other_cards():
    scene = haunted(
        "attack-30",
        "negotiate",
        "quash",
        "plague",
        red=offense("doppelganger", hand=["flare-doppelganger"], does=["flare-doppelganger"]),
    )
    assert scene.hand("red") == ["flare-doppelganger", "plague", "quash"]


def test_the_lender_is_asked_whether_or_not_the_card_is_an_attack():
    scenes = haunted("attack-30", "attack-20"), haunted("negotiate")
    asked = [[it for it in each.asked if it.prompt.key == "doppelganger.lend"] for each in scenes]
    assert [[it.default for it in each] for each in asked] == [[["attack-30"]], [["negotiate"]]]
