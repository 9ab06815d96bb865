from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, offense, offense_ally, play


def test_setup_shares_out_the_ships():
    game = Game.new(rulebook(), Settings(players=3, aliens=("worm", "virus", "clone")), 1)
    [question] = game.decisions
    game.answer(question.answer(*["red-2"] * 15))
    assert [game.count(0, planet) for planet in game.system(0)] == [1, 16, 1, 1, 1]


def test_the_defense_moves_the_fight_to_a_stronger_planet():
    scene = play(red=offense(), blue=defense("worm", colonies={"blue-3": 9}, does=["power"]))
    assert (scene.totals, scene.game.state.encounter.planet) == ((14, 15), "blue-3")


def test_the_gate_may_go_to_a_foreign_colony_but_not_where_the_offense_is():
    scene = Scene(
        red=offense("worm", colonies={"blue-2": 1}, does=["power"]),
        blue=defense(colonies={"green-1": 1}),
        green=offense_ally(ships=1),
    )
    question = scene.until("worm.where")
    assert [option.id for option in question.options] == ["blue-3", "blue-4", "blue-5", "green-1"]
    scene.answer(question, "green-1")
    assert (scene.run().totals, scene.ships("red", "green-1"), scene.ships("blue", "blue-1")) == (
        (15, 7),
        4,
        4,
    )


def test_zapped_the_gate_stays():
    scene = play(red=offense("worm", does=["power"]), blue=defense(**ZAP))
    assert scene.ships("red", "blue-1") == 4


def test_wild_settles_an_empty_home_planet():
    scene = Scene(
        red=offense(
            colonies={"red-5": 0}, **playing("flare-worm", ",".join(["red-1", "red-2"] * 3))
        ),
        blue=defense(),
        start="start-turn",
    )
    assert scene.run(Phase.REGROUP).ships("red", "red-5") == 6


def test_super_works_as_an_ally():
    scene = play(
        red=offense(),
        blue=defense(colonies={"blue-3": 1}),
        green=offense_ally("worm", **playing("flare-worm", "blue-3")),
    )
    assert scene.totals == (18, 7)
