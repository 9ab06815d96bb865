import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

LINER = "aboard:tourist"


def cruise(*does, aboard=3, hand=(), red=None, colonies=None, **more):
    green = bystander(
        "tourist", hand=list(hand), does=list(does), warp=aboard, colonies=colonies or {}
    )
    scene = Scene(red=red or offense(hand=["attack-10"]), blue=defense(), green=green, **more)
    scene.game.shift(2, "warp", LINER, aboard)
    return scene


def test_ships_board_at_setup():
    game = Game(
        rulebook(), empty_board(Settings(players=3, aliens=("virus", "tourist", "zombie")), 1)
    )
    game.halt_at = Phase.START_TURN
    game.go_on()
    [boarding] = game.decisions
    game.answer(boarding.answer(*boarding.default))
    assert (boarding.most, game.count(1, LINER)) == (4, 4)


def test_it_sails_to_the_defense_and_disembarks():
    scene = cruise("sail:anticlockwise", "power:disembark", "blue-3").run()
    assert (scene.ships("green", "blue-3"), scene.ships("green", LINER)) == (3, 0)


def test_it_cannot_disembark_where_it_has_a_colony():
    assert "tourist:disembark" not in cruise(
        "sail:anticlockwise", colonies={"blue-2": 1}
    ).run().offered("green")


def test_a_postcard_brings_a_ship_home_and_a_card():
    scene = cruise("sail:clockwise", "power:postcard").run()
    assert (scene.ships("green", LINER), scene.hand("green")) == (2, ["attack-10"])


def test_a_warning_costs_a_ship_and_the_voyage():
    scene = cruise(hazards=["meteor-storm"]).run()
    assert (scene.warp("green"), scene.logged("tourist.sails")) == (1, [])


@pytest.mark.parametrize(("does", "aboard"), [(["board"], 4), (["leave", "2"], 1)])
def test_at_home_ships_board_or_leave(does, aboard):
    scene = cruise("sail:clockwise", *does)
    scene.game.state.marks[0].target = 1
    assert scene.run().ships("green", LINER) == aboard


def test_zapped():
    assert (
        not cruise(red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]))
        .run()
        .logged("tourist.sails")
    )


@pytest.mark.parametrize(
    ("pick", "seen"), [("deck:cosmic", "quash"), ("sheet:miser:pile:1", "attack-40")]
)
def test_wild_peeks(pick, seen):
    scene = play(
        red=offense(hand=["flare-tourist"], does=["flare-tourist"]),
        blue=defense("miser", sheet=["attack-40"]),
        deck=["quash"],
        answers={"tourist.look": [[pick]]},
    )
    assert [
        (each.audience, each.message.values)
        for each in scene.game.events
        if each.message.key == "tourist.sees"
    ] == [((0,), {"card": seen})]


def test_wild_sees_an_aliens_secret():
    scene = Scene(
        red=offense(hand=["flare-tourist"], does=["flare-tourist"]), blue=defense("swindler")
    )
    asked = scene.until("tourist.look")
    scene.answer(asked, "secret:0")
    assert scene.view("red").marks == scene.view("blue").marks != scene.game.view(None).marks


def test_super_boards_from_a_foreign_colony():
    scene = cruise(
        "sail:clockwise",
        "flare-tourist",
        "red-2,red-2",
        aboard=0,
        hand=["flare-tourist"],
        colonies={"red-2": 3},
    ).run()
    assert (scene.ships("green", LINER), scene.ships("green", "red-2")) == (2, 1)


def test_wild_cannot_look_at_a_token():
    scene = Scene(
        red=offense(hand=["flare-tourist"], does=["flare-tourist"]), blue=defense("saboteur")
    )
    places = {each.id.partition(":")[0] for each in scene.until("tourist.look").options}
    assert places == {"deck", "unused-flares"}
