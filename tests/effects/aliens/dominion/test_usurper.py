import pytest

from tests.kit import defense, defense_ally, offense, offense_ally, play


def usurp(*does, hand=(), blue=None):
    return play(
        red=offense("usurper", hand=list(hand), does=["power", *does]),
        blue=blue or defense(),
        green=offense_ally(hand=["attack-30"]),
        yellow=defense_ally(hand=["attack-01"]),
    )


def test_both_cards_are_swapped_and_the_old_ones_go_back():
    scene = usurp("green", "yellow")
    assert (scene.totals, scene.hand("red"), scene.hand("blue"), scene.hand("green")) == (
        (38, 9),
        ["attack-10"],
        ["attack-06"],
        [],
    )


def test_unused_cards_go_back_and_opposing_ones_stay_unseen():
    scene = usurp("keep", "keep")
    assert (scene.totals, scene.hand("green")) == ((18, 14), ["attack-30"])
    assert [card.face for card in scene.view("red").players[3].hand] == [None]


def test_an_ally_without_a_card_draws_a_hand():
    scene = play(
        red=offense("usurper", does=["power"]),
        blue=defense(),
        green=offense_ally(),
        deck=["attack-20"] * 8,
    )
    assert (scene.totals, len(scene.hand("green"))) == ((28, 10), 7)


@pytest.mark.parametrize(("alien", "does"), [("oracle", []), ("visionary", ["power", "attack-10"])])
def test_a_forced_card_is_left_alone(alien, does):
    assert usurp("yellow", hand=["negotiate"], blue=defense(alien, does=does)).totals == (18, 9)


def test_zapped():
    assert usurp(blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])).totals == (18, 14)


@pytest.mark.parametrize(("ships", "outcome"), [(3, "offense"), (2, "defense")])
def test_wild_counts_only_allied_ships(ships, outcome):
    scene = play(
        red=offense(ships=1, hand=["flare-usurper"], does=["flare-usurper"]),
        blue=defense(),
        green=offense_ally(ships=ships),
        yellow=defense_ally(ships=2),
    )
    assert (scene.outcome, scene.hand("blue")) == (outcome, ["attack-06"])


def test_super_sees_the_opposing_cards():
    scene = usurp("green", "flare-usurper", hand=["flare-usurper"])
    last = [each for each in scene.asked if each.prompt.key == "usurper.replace"][-1]
    assert last.option("yellow").label.values["card"] == "attack-01"


@pytest.mark.parametrize("spare", ["attack-04", "negotiate"])
def test_whether_a_card_is_forced_does_not_tell_what_else_is_in_the_hand(spare):
    scene = usurp(blue=defense("loser", hand=[spare], does=["power"]))
    assert not scene.logged("log.lays-extra")
