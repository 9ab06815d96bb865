from cosmic_tui.engine.model import piles
from tests.kit import bystander, defense, offense, offense_ally, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

STORE = piles.sheet("cryo")
EIGHT = ["attack-40"] * 8


def test_it_freezes_a_card_and_draws_one():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally("cryo", hand=["attack-04"], does=["power", "attack-04"]),
        deck=["attack-30"],
    )
    assert (scene.pile(STORE), scene.hand("green")) == (["attack-04"], ["attack-30"])
    assert scene.view("red").players[2].powers[0].piles[0].cards[0].face is None


def test_zapped():
    assert not play(red=offense("cryo", does=["power"]), blue=defense(**ZAPS)).pile(STORE)


def test_eight_cards_replace_the_hand_and_are_no_new_hand_for_relic():
    scene = play(
        red=offense(),
        blue=defense("relic"),
        green=bystander("cryo", hand=["attack-04"], sheet=EIGHT, does=["cryo/thaw"]),
    )
    assert (scene.hand("green"), scene.pile(STORE), scene.score("blue")) == (EIGHT, [], 0)
    assert "attack-04" in scene.discards


def test_seven_are_too_few():
    scene = play(red=offense(), blue=defense(), green=bystander("cryo", sheet=EIGHT[1:]))
    assert not scene.offered("green")


def test_mind_does_not_see_the_frozen_cards():
    scene = play(red=offense("mind", does=["power"]), blue=defense("cryo", sheet=["attack-40"]))
    assert scene.view("red").players[1].powers[0].piles[0].cards[0].face is None


def test_super_thaws_any_number():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander(
            "cryo", hand=["flare-cryo", "morph"], sheet=["attack-40"], does=["flare-cryo"]
        ),
    )
    assert scene.hand("green") == ["attack-40", "flare-cryo"]


def test_super_swaps_and_may_then_thaw():
    does = ["power", "flare-cryo", "morph", "attack-40"]
    for more, hand in (([], "attack-40"), (["cryo/thaw"], "morph")):
        scene = play(
            red=offense(),
            blue=defense(),
            green=offense_ally(
                "cryo", hand=["flare-cryo", "morph"], sheet=["attack-40"], does=does + more
            ),
        )
        assert scene.hand("green") == sorted([hand, "flare-cryo"])


def test_wild_carries_cards_into_a_new_hand():
    scene = play(
        red=offense(card="attack-40"),
        blue=defense(
            card=None,
            hand=["flare-cryo", "plague", "quash"],
            does=["flare-cryo", "flare-cryo,plague"],
        ),
        deck=["attack-04"] * 8,
    )
    assert scene.hand("blue") == ["attack-04"] * 7 + ["flare-cryo", "plague"]


def test_super_trades_the_hand_even_for_an_empty_store():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("cryo", hand=["flare-cryo", "attack-04"], does=["flare-cryo/thaw"]),
    )
    assert scene.hand("green") == ["flare-cryo"]
