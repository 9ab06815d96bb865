"""Rulings on what happens when two particular cards meet."""

import pytest

from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


def test_virus_adds_a_reinforcement_after_multiplying_the_reversed_card():
    red = offense("virus", ships=3, card="attack-12", hand=["reinforcement-2"])
    red.does = ["reinforcement-2"]
    scene = play(red=red, blue=defense("mirror", does=["power"]))
    assert scene.totals == (21 * 3 + 2, 60 + 4)


def test_wild_virus_without_allies_counts_no_ships():
    scene = play(red=offense(hand=["flare-virus"], does=["flare-virus"]), blue=defense())
    assert scene.totals == (10, 10)


def test_virus_multiplies_against_anti_matter():
    scene = play(red=offense("virus"), blue=defense("anti-matter"), green=offense_ally(ships=2))
    assert (scene.totals, scene.outcome) == ((10 * 4 - 2, 6 - 4), "defense")


@pytest.mark.parametrize(
    ("card", "outcome"),
    [("attack-10", "defense"), ("attack-12", "offense"), ("attack-20", "offense")],
)
def test_an_upset_against_anti_matter_favours_the_higher_total(card, outcome):
    red = offense("loser", ships=4, card=card, does=["power"])
    scene = play(red=red, blue=defense("anti-matter", ships=4, card="attack-20"))
    assert (scene.totals, scene.outcome) == ((int(card[-2:]) + 4, 20 - 4), outcome)


def test_parasite_joins_a_defense_that_the_energy_cloak_has_silenced():
    scene = play(
        red=offense(tech=["energy-cloak"], does=["energy-cloak"]),
        blue=defense(),
        green=defense_ally("parasite", ships=2, does=["power:defense"]),
    )
    assert scene.totals == (14, 12)


def test_the_qax_gets_one_ship_from_macron():
    red = offense(tech=["the-qax"], does=["the-qax:green"])
    assert play(red=red, blue=defense(), green=bystander("macron")).totals == (14 + 4, 10)


def test_a_lent_power_takes_its_tokens_along():
    green = bystander("warrior", tokens=5, hand=["flare-philanthropist"])
    green.does = ["flare-philanthropist:red"]
    scene = play(red=offense("virus"), blue=defense(), green=green, start="regroup")
    assert scene.totals == (14 + 5, 10)


def test_mind_does_not_see_a_hoard():
    scene = play(red=offense("mind", does=["power"]), blue=defense("miser", sheet=["morph"]))
    assert [shown["cards"] for shown in scene.logged("log.shows")] == [["attack-06"]]


def test_a_card_lost_to_the_plague_is_not_fetched_and_sets_off_no_claw():
    scene = play(
        red=offense(hand=["plague"], does=["plague:yellow"]),
        blue=defense("fido", does=["power"]),
        green=bystander("the-claw", sheet=["attack-40"]),
        yellow=bystander(hand=["attack-40"]),
        start="regroup",
    )
    fetchable = {each.card for asked in scene.asked if asked.seat == 1 for each in asked.options}
    assert ("attack-40" in scene.discards, scene.score("green")) == (True, 0)
    assert fetchable & {"attack-10", "attack-40"} == {"attack-10"}


@pytest.mark.parametrize(
    ("others", "planets"),
    [
        ({"blue": defense("mirror", card="attack-04", does=["power"])}, 0),
        (
            {
                "blue": defense(),
                "yellow": defense_ally("cavalry", hand=["attack-40"], does=["power", "attack-40"]),
            },
            1,
        ),
    ],
)
def test_the_claw_goes_by_every_card_as_it_is_revealed(others, planets):
    scene = play(red=offense(), green=bystander("the-claw", sheet=["attack-40"]), **others)
    assert scene.score("green") == planets


def test_clone_keeps_the_card_that_sorcerer_gave_it():
    scene = play(red=offense("clone", does=["power"]), blue=defense("sorcerer", does=["power"]))
    assert scene.hand("red") == ["attack-06"]


def test_filch_takes_the_card_that_sorcerer_revealed():
    scene = play(red=offense("filch", does=["power"]), blue=defense("sorcerer", does=["power"]))
    assert scene.hand("red") == ["attack-10"]
