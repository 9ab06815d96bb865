"""The log and the ending name the card behind what would otherwise have no cause."""

import pytest

from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

ABROAD = {f"green-{n}": 1 for n in range(1, 5)}


def told(scene, key, language="en"):
    colours = [player.colour for player in scene.view("red").players]
    say = Wording(scene.game.rules.catalog, language, colours)
    return [say.text(event.message) for event in scene.game.events if event.message.key == key]


@pytest.mark.parametrize(("language", "brackets"), [("en", " ({})"), ("ja", "（{}）")])
def test_a_card_is_named_where_it_acts_unannounced(language, brackets):
    scene = play(
        red=offense(card="attack-40", colonies={"green-1": 1}),
        blue=defense(),
        green=bystander(hand=["flare-doppelganger"], does=["flare-doppelganger"]),
    )
    cause = brackets.format(scene.game.rules.catalog["doppelganger"].name[language])
    taken, handed_back = told(scene, "log.passes", language)
    assert handed_back.endswith(cause) and not taken.endswith(cause)


def test_a_landing_by_the_rules_names_no_card():
    scene = play(red=offense(card="attack-40", colonies=ABROAD), blue=defense(), green=bystander())
    assert told(scene, "log.lands")[0].endswith("on Blue 1")
    assert told(scene, "log.won-by-colonies") == ["Victory for Red, with 5 foreign colonies"]


def test_a_landing_that_a_card_gives_names_it():
    scene = Scene(
        red=offense(card="attack-04", hand=["flare-tick-tock"], does=["flare-tick-tock"]),
        blue=defense(),
        green=defense_ally(ships=1),
        discard=["morph"],
    )
    scene.clear(piles.deck())
    [landing] = told(scene.run(), "log.lands")
    assert landing.endswith(f" ({scene.game.rules.catalog['flare-tick-tock'].name.en})")


def test_a_win_that_a_card_takes_over_names_it():
    plant = bystander("plant", colonies={"red-5": 1}, hand=["flare-plant"], does=["flare-plant"])
    scene = play(red=offense(colonies=ABROAD), blue=defense(), green=plant)
    name = scene.game.rules.catalog["flare-plant"].name.en
    assert told(scene, "log.won-by-card") == [f"Victory for Green, through {name}"]
