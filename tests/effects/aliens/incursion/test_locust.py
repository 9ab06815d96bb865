from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

ALONE = {"blue-4": 0, "blue-5": 0}


def swarm(colonies, blue=None, **more):
    return play(
        red=offense(),
        blue=blue or defense(colonies=ALONE),
        green=bystander("locust", colonies=colonies, **more),
        start="regroup",
    )


def test_each_planet_that_it_has_to_itself_counts_twice():
    scene = swarm({"blue-3": 1, "blue-4": 2, "blue-5": 1})
    assert (scene.score("green"), scene.winners, len(scene.game.system(1))) == (5, ["green"], 3)
    assert scene.warp("green") == 0


def test_zapped():
    scene = swarm({"blue-4": 2}, defense(colonies=ALONE, **ZAPS))
    assert (scene.score("green"), len(scene.game.system(1))) == (1, 5)


def test_devoured_planets_stay_when_the_power_is_stolen():
    scene = Scene(
        red=offense("plant", colonies={"green-1": 1}, does=["power"]),
        blue=defense(colonies=ALONE),
        green=bystander("locust", colonies={"blue-4": 1}),
        start="regroup",
    ).run(Phase.REVEAL)
    assert (scene.aliens("green"), scene.score("green"), scene.score("red")) == ([], 2, 1)


def test_super_needs_a_majority():
    blue = defense(colonies={"blue-2": 2, "blue-3": 3})
    scene = swarm({"blue-2": 3, "blue-3": 3}, blue, hand=["flare-locust"], does=["flare-locust"])
    assert (scene.score("green"), scene.warp("blue")) == (3, 2 + 4)
    assert "blue-2" not in scene.game.state.planets


def test_wild_destroys_a_planet_outside_locusts_system():
    scene = Scene(
        red=offense(),
        blue=defense("locust"),
        green=bystander(hand=["flare-locust"], does=["flare-locust"]),
        start="regroup",
    )
    question = scene.until("locust.destroy")
    assert "blue-2" not in [option.id for option in question.options]
    scene.answer(question, "red-5")
    scene.run()
    assert (scene.warp("green"), scene.warp("red"), scene.hand("blue")) == (4, 3, ["flare-locust"])
