from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def test_a_tip_buys_the_offense_its_own_way():
    scene = Scene(
        red=offense(hand=["attack-10"], does=["yes"]), blue=defense(), green=bystander("butler")
    ).run()
    assert (scene.hand("green"), scene.ships("red", "blue-1")) == (["attack-10"], 4)
    assert {each.seat for each in scene.asked if each.prompt.key == "ask.planet"} == {0}


def test_untipped_it_may_aim_even_at_a_colony_of_the_offense():
    scene = Scene(
        red=offense(colonies={"blue-3": 1}, does=["no"]),
        blue=defense(),
        green=bystander("butler", does=["aim"]),
    )
    aiming = scene.until("ask.planet", "green")
    assert aiming.default == ["blue-3"]
    scene.answer(aiming, "blue-3")
    assert scene.run().game.state.encounter.planet == "blue-3"


def test_untipped_it_may_pick_as_many_ships_as_the_offense_says():
    scene = play(
        red=offense(does=["no", "3"]), blue=defense("butler", does=["launch", "red-2,red-2,red-2"])
    )
    assert (scene.ships("red", "red-2"), scene.ships("red", "blue-1")) == (1, 3)


def test_zapped_it_does_neither():
    scene = play(
        red=offense(hand=["cosmic-zap"], does=["no", "cosmic-zap"]),
        blue=defense("butler", does=["aim"]),
    )
    assert {each.seat for each in scene.asked if each.prompt.key == "ask.planet"} == {0}


def test_it_does_not_serve_itself():
    assert play(red=offense("butler"), blue=defense()).logged("butler.no-tip") == []


def test_super_asks_two_cards():
    scene = play(
        red=offense(hand=["attack-10"] * 2, does=["yes"]),
        blue=defense(),
        green=bystander("butler", hand=["flare-butler"], does=["flare-butler"]),
    )
    assert scene.hand("green") == ["attack-10", "attack-10", "flare-butler"]


def test_wild_makes_another_the_offense_whose_success_carries_the_turn_on():
    scene = play(
        red=offense(hand=["flare-butler"], does=["flare-butler:green"]),
        blue=defense(),
        green=bystander(hand=["attack-30"]),
        start="regroup",
    )
    assert (scene.score("green"), scene.logged("log.invites")[0]) == (1, {"who": 2, "guests": [0]})
    encounter = scene.run(Phase.REGROUP).game.state.encounter
    assert (encounter.offense, encounter.of_turn) == (0, 2)


def test_a_tip_is_no_discard():
    scene = play(
        red=offense("bulwark", hand=["flare-bulwark", "attack-04", "attack-04"], does=["yes"]),
        blue=defense(),
        green=bystander("butler"),
    )
    assert (len(scene.hand("green")), scene.offered("red") & {"flare-bulwark"}) == (1, set())
