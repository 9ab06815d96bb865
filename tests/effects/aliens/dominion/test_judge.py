import pytest

from tests.kit import Scene, bystander, defense, offense, play


def court(*does, card="attack-10", hand=(), blue=None):
    return play(
        red=offense("judge", card=card, hand=list(hand), does=["power", *does]),
        blue=blue or defense(hand=["quash", "plague"]),
    )


def test_the_winner_gains_a_further_colony_and_cards():
    scene = court("winner", "yes", "2")
    assert (scene.score("red"), scene.hand("red")) == (2, ["plague", "quash"])


def test_the_loser_can_be_the_one():
    scene = court("loser", "yes", "0", card="attack-01")
    assert (scene.outcome, scene.score("red")) == ("defense", 1)


def test_nothing_is_paid_without_an_attack():
    assert (
        court("loser", "yes", "0", card="negotiate", blue=defense(card="negotiate")).score("red")
        == 0
    )


def test_zapped():
    assert (
        court("winner", "yes", "0", blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])).score(
            "red"
        )
        == 1
    )


@pytest.mark.parametrize(("ships", "outcome"), [(4, "deal"), (3, "offense")])
def test_wild_turns_a_close_call_into_a_deal(ships, outcome):
    assert (
        play(
            red=offense(),
            blue=defense(ships=ships, hand=["flare-judge"], does=["flare-judge"]),
            deal=True,
            unused=True,
        ).outcome
        == outcome
    )


def test_super_decrees_for_both():
    scene = court("flare-judge", "no", "2", "yes", "0", hand=["flare-judge"])
    assert (len(scene.hand("red")), scene.score("blue")) == (3, 1)


def test_the_whole_hand_includes_cards_that_came_after_the_decree():
    scene = play(
        red=offense("judge", hand=["quash"] * 4, does=["power", "winner", "no", "5", "yes"]),
        blue=defense(card="negotiate", hand=["plague"] * 4),
    )
    assert (len(scene.hand("red")), scene.hand("blue")) == (8, [])


@pytest.mark.parametrize(
    ("card", "alien", "party", "cards"),
    [("attack-40", None, "winner", "0"), ("attack-40", "anti-matter", "loser", "1")],
)
def test_by_default_it_backs_the_likely_end_and_stakes_no_good_hand(card, alien, party, cards):
    scene = Scene(red=offense("judge", card=card, does=["power"]), blue=defense(alien))
    assert scene.until("judge.for-whom").default == [party]
    assert scene.until("judge.cards").default == [cards]


@pytest.mark.parametrize(("held", "is_grave"), [(2, False), (3, True)])
def test_the_hint_has_anyone_zap_an_offense_that_two_colonies_would_crown(held, is_grave):
    colonies = {f"green-{n}": 1 for n in range(1, held + 1)}
    scene = Scene(
        red=offense("judge", colonies=colonies, does=["power"]),
        blue=defense(),
        green=bystander(hand=["cosmic-zap"]),
    )
    assert (scene.until("Announced", "green").option("cosmic-zap:red").worth > 1) == is_grave
