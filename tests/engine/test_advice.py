"""What questions and views tell a player, beyond what is legal."""

import pytest

from cosmic_tui.api import word
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.combat import total
from tests.kit import Scene, bystander, defense, offense, offense_ally


@pytest.mark.parametrize(
    ("homes", "abroad", "given_up"), [(4, 2, "green-1"), (3, 2, "red-1"), (3, 4, "green-1")]
)
def test_the_default_gives_up_the_colony_that_is_least_missed(homes, abroad, given_up):
    colonies = {f"green-{n}": int(n <= homes) for n in range(1, 6)}
    colonies |= {f"red-{n}": 1 for n in range(1, abroad + 1)}
    scene = Scene(red=offense(), blue=defense(), green=offense_ally(ships=1, colonies=colonies))
    assert scene.until("ask.commit", "green").default == [given_up]


def test_the_default_invites_nobody_to_land_their_last_colony_by_defending():
    near = bystander(colonies={f"red-{n}": 1 for n in range(1, 5)})
    scene = Scene(red=offense(), blue=defense(), green=near, hazards=["reverse-rewards"])
    attack = scene.until("ask.invite", "red")
    assert (attack.default, scene.game.view(None).encounter.colonising) == (["green"], "defense")
    scene.answer(attack)
    assert scene.until("ask.invite", "blue").default == []


def test_the_sum_stays_as_it_was_compared_after_the_power_behind_it_has_gone():
    scene = Scene(
        red=offense("warpish", card="attack-04"),
        blue=defense(card="attack-30"),
        green=bystander(warp=3),
    )
    scene.run()
    attack = scene.game.view(None).encounter.offense
    assert total(attack.addends) == attack.total == 4 + 4 + 3


def test_a_chance_to_zap_says_whom_the_card_is_aimed_at():
    scene = Scene(
        red=offense(hand=["plague"], does=["plague:green"]),
        blue=defense(hand=["card-zap"]),
        green=bystander(),
        start="regroup",
    )
    assert word(scene.until("Announced", "blue").prompt) == "Red announces Plague on Green"


def test_a_name_with_an_article_is_not_given_another():
    assert word(message("log.uses-power", who=0, card="the-claw")) == "Red uses The Claw power"


@pytest.mark.parametrize(("hazards", "advised"), [([], True), (["cosmic-nebula"], False)])
def test_a_power_is_not_advised_where_it_is_sure_to_be_zapped(hazards, advised):
    scene = Scene(red=offense("mind"), blue=defense(hand=["attack-04"] * 4), hazards=hazards)
    options = scene.until("BeforeInvitations", "red").options
    assert any(option.worth > 0 for option in options) == advised


@pytest.mark.parametrize(("card", "lines"), [("attack-08", 0), ("attack-10", 1)])
def test_the_log_says_when_a_storm_makes_both_sides_lose(card, lines):
    scene = Scene(red=offense(card=card), blue=defense(card="attack-08"), hazards=["meteor-storm"])
    scene.run()
    assert len(scene.logged("meteor-storm.strikes")) == lines
