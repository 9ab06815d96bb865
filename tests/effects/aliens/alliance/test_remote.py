import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

SHEET = piles.aboard("remote")


def test_a_win_captures_one_opposing_ship():
    scene = play(
        red=offense("remote", card="attack-20", does=["power", "green"]),
        blue=defense(),
        green=defense_ally(ships=2),
    )
    assert (scene.ships("green", SHEET), scene.warp("green"), scene.warp("blue")) == (1, 1, 4)


def test_a_remote_earns_no_compensation():
    scene = play(
        red=offense("remote", hand=["attack-04"] * 4, does=["power"]),
        blue=defense(card="negotiate"),
    )
    assert len(scene.hand("blue")) == 3


def test_zapped_it_captures_none():
    assert play(red=offense("remote", does=["power"]), blue=defense(**ZAP)).warp("blue") == 4


def test_super_captures_one_from_each():
    scene = play(
        red=offense(
            "remote", card="attack-20", hand=["flare-remote"], does=["power", "flare-remote"]
        ),
        blue=defense(),
        green=defense_ally(),
    )
    assert (scene.ships("green", SHEET), scene.ships("blue", SHEET)) == (1, 1)


def holding(colour, green):
    scene = Scene(red=offense("remote", does=["activate"]), blue=defense(), green=green)
    scene.game.shift(scene.seat(colour), f"{colour}-1", SHEET, 1)
    return scene.run(Phase.PLANNING)


@pytest.mark.parametrize(("green", "sent"), [({}, 4), ({"warp": 16}, 3), ({"alien": "macron"}, 1)])
def test_an_activated_remote_forces_four_ships_or_as_many_as_can_go(green, sent):
    scene = holding("green", defense_ally(ships=1, **green))
    assert (scene.ships("green", "offense"), scene.ships("green", SHEET)) == (sent, 0)
    assert scene.warp("green") == green.get("warp", 0) + 1


def test_the_opponents_remote_cannot_be_activated():
    assert holding("blue", bystander()).offered("red") == set()


def test_wild_adds_a_ship_from_each_ally_who_can_spare_one():
    scene = play(
        red=offense(hand=["flare-remote"], does=["flare-remote"]),
        blue=defense(),
        green=offense_ally(),
        yellow=offense_ally(ships=1, warp=15, does=["none"]),
    )
    assert scene.totals[0] == 10 + 4 + 5 + 1


def test_a_remote_of_its_own_colour_just_goes_to_the_warp():
    scene = holding("red", bystander())
    assert (scene.warp("red"), scene.game.state.encounter.allies["offense"]) == (1, [])


def test_a_stack_is_captured_whole():
    scene = Scene(
        red=offense("remote", does=["power"]), blue=defense("fungus", ships=1), green=bystander()
    )
    [top] = scene.game.moored[1]["blue-1"]
    scene.game.shift(2, "green-1", piles.under(top), 2)
    assert (scene.run().game.moored[1][SHEET], scene.game.cargo(top)) == ([top], {2: 2})


def test_the_ship_leaves_the_game_and_so_can_be_healed():
    scene = play(
        red=offense("remote", does=["power"]),
        blue=defense(),
        green=bystander("healer", does=["power"]),
        answers={"blue ask.return": [["blue-2"]]},
    )
    assert (scene.warp("blue"), scene.ships("blue", SHEET), scene.removed("blue")) == (3, 0, 0)


def test_fury_gains_a_token_for_it():
    scene = play(red=offense("remote", does=["power"]), blue=defense("fury"))
    assert (scene.ships("blue", SHEET), scene.power("fury").counters["tokens"]) == (1, 4)


def test_it_takes_a_real_ship_rather_than_a_hired_one():
    scene = play(
        red=offense("remote", card="attack-30", does=["power"]),
        blue=defense("merchant", ships=1, hand=["attack-04"], does=["power", "attack-04"]),
    )
    assert (scene.ships("blue", SHEET), scene.warp("blue")) == (1, 0)
