import pytest

from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, offense, play

STACK = piles.sheet("industrialist")


def test_a_losing_attack_is_stacked():
    scene = play(red=offense("industrialist"), blue=defense(card="attack-40", does=["allow-stack"]))
    assert (scene.outcome, scene.pile(STACK), scene.discards) == (
        "defense",
        ["attack-10"],
        ["attack-40"],
    )


def test_the_opponent_may_concede_instead():
    scene = play(red=offense("industrialist"), blue=defense(card="attack-40", does=["concede"]))
    assert (scene.outcome, scene.pile(STACK), scene.warp("blue")) == ("offense", [], 4)


@pytest.mark.parametrize("card", ["negotiate", "morph"])
def test_only_a_real_attack_is_stacked(card):
    scene = play(red=offense("industrialist", card=card), blue=defense())
    assert (scene.outcome, scene.pile(STACK)) == ("defense", [])


@pytest.mark.parametrize(("way", "total"), [("add", 34), ("subtract", -6)])
def test_the_stack_moves_the_total_either_way(way, total):
    scene = Scene(red=offense("industrialist", does=[way]), blue=defense())
    scene.add(STACK, "attack-08", "attack-12")
    assert scene.run().totals == (total, 10)


def test_zapped_it_neither_adds_nor_stacks():
    scene = Scene(
        red=offense("industrialist"),
        blue=defense(card="attack-12", hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    scene.add(STACK, "attack-08")
    assert (scene.run().totals, scene.pile(STACK)) == ((14, 16), ["attack-08"])


def test_the_stack_does_not_set_off_the_claw():
    scene = Scene(red=offense("industrialist"), blue=defense(), green=bystander("the-claw"))
    scene.add(STACK, "attack-08")
    scene.add(piles.sheet("the-claw"), "attack-08")
    assert scene.run().score("green") == 0


def test_super_stacks_the_opposing_attack():
    assert play(
        red=offense("industrialist", hand=["flare-industrialist"], does=["flare-industrialist"]),
        blue=defense(card="attack-40"),
    ).pile(STACK) == ["attack-40"]


@pytest.mark.parametrize(
    ("held", "total", "left"), [("attack-20", 34, []), ("morph", 14, ["morph"])]
)
def test_wild_adds_an_attack_from_the_opposing_hand(held, total, left):
    scene = play(
        red=offense(hand=["flare-industrialist"], does=["flare-industrialist"]),
        blue=defense(hand=[held]),
    )
    assert (scene.totals, scene.hand("blue")) == ((total, 10), left)


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense("industrialist", hand=["flare-industrialist"]),
        blue=defense(card="attack-40"),
        green=bystander(hand=["cosmic-zap"]),
    )
    scene.answer(scene.until("SuperChance"), "flare-industrialist")
    scene.answer(scene.until("Announced"), "cosmic-zap:red")
    assert scene.run().pile(STACK) == []


def test_an_attack_that_the_guardian_makes_a_negotiate_is_not_stacked():
    scene = play(
        hazards=["the-cosmic-guardian"],
        red=offense("industrialist", card="attack-30"),
        blue=defense(),
    )
    assert (scene.outcome, scene.pile(STACK)) == ("defense", [])


def test_such_a_card_in_the_stack_adds_nothing():
    scene = play(
        hazards=["the-cosmic-guardian"],
        red=offense("industrialist", sheet=["attack-30", "attack-04"]),
        blue=defense(),
    )
    assert scene.totals == (18, 10)


def test_the_sargasso_web_takes_the_card_before_it_is_stacked():
    scene = play(
        hazards=["sargasso-web"], red=offense("industrialist"), blue=defense(card="attack-40")
    )
    assert (scene.pile(STACK), sorted(scene.pile(piles.OUT))) == ([], ["attack-10", "attack-40"])


def test_a_meteor_storm_leaves_no_win_to_concede():
    scene = play(
        hazards=["meteor-storm"], red=offense("industrialist"), blue=defense(card="attack-40")
    )
    assert (scene.outcome, scene.pile(STACK)) == ("both-lose", ["attack-10"])
    assert "industrialist.stack-or-concede" not in [each.prompt.key for each in scene.asked]


def test_a_conceded_win_stands_after_an_upset():
    scene = play(red=offense("industrialist"), blue=defense("loser", does=["power", "concede"]))
    assert (scene.outcome, scene.pile(STACK)) == ("offense", [])
