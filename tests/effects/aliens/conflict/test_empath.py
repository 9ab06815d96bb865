import pytest

from tests.kit import bystander, defense, offense, offense_ally, play


@pytest.mark.parametrize(
    ("own", "theirs"), [("negotiate", "attack-40"), ("attack-40", "negotiate")]
)
def test_an_attack_against_a_negotiate_becomes_a_deal(own, theirs):
    assert (
        play(
            red=offense("empath", card=own, does=["power"]), blue=defense(card=theirs), deal=True
        ).outcome
        == "deal"
    )


def test_two_attacks_give_no_chance():
    assert not play(red=offense("empath"), blue=defense()).offered("red")


def test_zapped_the_attack_wins():
    assert (
        play(
            red=offense("empath", card="negotiate", does=["power"]),
            blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        ).outcome
        == "defense"
    )


@pytest.mark.parametrize(("deal", "cards"), [(True, 3), (False, 0)])
def test_wild_rewards_both_parties_to_a_deal(deal, cards):
    scene = play(
        red=offense(card="negotiate", hand=["flare-empath"], does=["flare-empath"]),
        blue=defense(card="negotiate"),
        deal=deal,
    )
    assert (len(scene.hand("red")) - 1, len(scene.hand("blue"))) == (cards, cards)


def test_classic_wild_costs_a_ship_to_those_who_guess_the_wrong_title():
    scene = play(
        red=offense(
            hand=["flare-empath-classic"], does=["flare-empath-classic", "madam", "green-2"]
        ),
        blue=defense(card="attack-40", does=["madam"]),
        green=bystander(does=["sir"]),
    )
    assert (scene.warp("blue"), scene.warp("green"), scene.ships("green", "green-2")) == (0, 1, 3)


@pytest.mark.parametrize("flare", ["flare-empath", "flare-empath-classic"])
def test_super_exchanges_their_negotiate_for_an_attack(flare):
    scene = play(
        red=offense(),
        blue=defense(card="negotiate"),
        green=offense_ally(
            "empath", ships=1, hand=[flare, "attack-04", "attack-08"], does=[flare, "attack-08"]
        ),
    )
    assert (scene.totals, scene.hand("green")) == ((15, 12), ["attack-04", flare, "negotiate"])


def test_wild_rewards_are_not_doubled_for_macron():
    scene = play(
        red=offense(card="negotiate", hand=["flare-empath"], does=["flare-empath"]),
        blue=defense("macron", card="negotiate"),
        deal=True,
    )
    assert len(scene.hand("blue")) == 3


def test_super_has_a_morph_copy_the_attack_put_in():
    scene = play(
        red=offense(
            "empath", card="morph", hand=["flare-empath", "attack-08"], does=["flare-empath"]
        ),
        blue=defense(card="negotiate", ships=3),
    )
    assert (scene.outcome, scene.totals) == ("offense", (12, 11))


def test_super_leaves_a_morph_that_copied_a_negotiate():
    scene = play(
        red=offense("empath", card="negotiate", hand=["flare-empath", "attack-08"]),
        blue=defense(card="morph"),
    )
    assert not scene.offered("red")
