import pytest

from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_the_ships_come_once_the_cards_are_down():
    scene = Scene(red=offense("sloth"), blue=defense())
    question = scene.until("ask.reinforce")
    assert (
        scene.ships("red", "offense"),
        len(scene.game.state.encounter.played),
        question.most,
    ) == (0, 2, 4)
    scene.answer(question, "red-1", "red-2")
    assert scene.run().totals == (12, 10)


def test_an_offense_fights_on_with_none():
    scene = play(red=offense("sloth", card="attack-20", does=["none"]), blue=defense())
    assert (scene.totals, scene.warp("blue"), scene.score("red")) == ((20, 10), 4, 0)


def test_an_ally_with_none_is_no_ally():
    scene = play(red=offense(), blue=defense(), green=offense_ally("sloth", does=["none"]))
    assert (scene.totals, scene.game.state.encounter.allies["offense"]) == ((14, 10), [])


def test_force_field_sends_the_token_home():
    scene = play(red=offense(), blue=defense(**playing("force-field")), green=offense_ally("sloth"))
    assert (scene.totals, scene.logged("log.reinforces")) == ((14, 10), [])


def test_zapped_it_sends_ships_at_once():
    scene = play(red=offense("sloth", ships=3), blue=defense(**ZAP))
    assert (scene.totals, scene.logged("log.reinforces")) == ((13, 10), [])


def test_wild_fills_up_to_the_limit():
    scene = play(
        red=offense(), blue=defense(), green=defense_ally(ships=1, **playing("flare-sloth"))
    )
    assert scene.totals == (14, 14)


def test_super_lets_allies_pass_the_limit():
    scene = play(
        red=offense("sloth", **playing("flare-sloth")),
        blue=defense(),
        green=offense_ally(does=["green-1,green-2,green-3,green-4"]),
    )
    assert scene.totals == (22, 10)


@pytest.mark.parametrize(
    ("players", "totals"),
    [
        ({"red": offense("brute", hand=["flare-brute"], does=["flare-brute"])}, (14, 6 + 3 + 3)),
        ({"red": offense(hand=["ship-zap"], does=["ship-zap:green"])}, (14, 6 + 4 + 3)),
    ],
)
def test_an_ally_who_loses_no_ship_in_the_encounter_keeps_its_token_there(players, totals):
    scene = Scene(**players, blue=defense(), green=defense_ally("sloth"))
    scene.director.unused["red"], does = [], scene.director.unused["red"]
    scene.until("AlliancesFormed", "red")
    scene.director.unused["red"] = does
    assert scene.run().totals == totals
