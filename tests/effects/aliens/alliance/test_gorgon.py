from tests.kit import Scene, bystander, defense, offense, offense_ally, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def launching(abroad, red=None, **green):
    return Scene(
        red=offense(colonies=abroad, **red or {}),
        blue=defense(),
        green=bystander("gorgon", **green),
    )


def sources(scene):
    return {each.id for each in scene.until("ask.launch").options}


def test_ships_cannot_leave_its_home_planets_or_those_that_it_shares():
    scene = launching({"green-1": 2, "blue-2": 2}, colonies={"red-1": 1})
    assert sources(scene) == {"red-2", "red-3", "red-4", "red-5", "blue-2"}


def test_its_own_ships_move_freely():
    assert play(red=offense("gorgon"), blue=defense()).score("red") == 1


def test_zapped_it_lets_them_go():
    assert "green-1" in sources(launching({"green-1": 2}, ZAP))


def test_super_cancels_the_zap():
    scene = launching({"green-1": 2}, ZAP, hand=["flare-gorgon"], does=["flare-gorgon"])
    assert "green-1" not in sources(scene)
    assert scene.discards == ["cosmic-zap"]


def test_it_keeps_the_power_without_home_colonies():
    assert "green-1" not in sources(launching({"green-1": 2}, warp=20))


def test_petrified_ships_can_be_lost_for_a_failed_deal():
    scene = play(
        red=offense(card="negotiate", colonies={"blue-2": 3}),
        blue=defense("gorgon", card="negotiate"),
        answers={"red ask.lose": [["blue-2"] * 3]},
    )
    assert (scene.warp("red"), scene.score("red")) == (3, 0)


def test_an_ally_whose_ships_are_all_petrified_stays_out():
    scene = play(red=offense(), blue=defense("gorgon"), green=offense_ally(colonies={"blue-2": 20}))
    assert (scene.game.state.encounter.allies["offense"], scene.ships("green", "blue-2")) == (
        [],
        20,
    )


def test_wild_keeps_the_defenders_from_defending_and_from_the_warp():
    scene = Scene(red=offense(hand=["flare-gorgon"], does=["flare-gorgon"]), blue=defense()).run()
    assert (scene.totals, scene.ships("blue", "blue-1"), scene.ships("red", "blue-1")) == (
        (14, 6),
        4,
        4,
    )


def test_wild_keeps_an_allys_ships_from_moving():
    scene = Scene(
        red=offense(),
        blue=defense(hand=["flare-gorgon"], does=["flare-gorgon", "green-1"]),
        green=offense_ally(),
    )
    assert "green-1" not in {each.id for each in scene.until("ask.commit").options}


def test_filth_cannot_drive_petrified_ships_away():
    scene = play(
        red=offense("filth", colonies={"blue-2": 1}),
        blue=defense("gorgon"),
        green=bystander(colonies={"blue-2": 1}),
    )
    assert (scene.ships("green", "blue-2"), scene.ships("blue", "blue-2")) == (1, 0)


def filth_at_gorgons(**green):
    return Scene(
        red=offense(),
        blue=defense("gorgon"),
        green=bystander(colonies={"blue-2": 1}, **green),
        yellow=bystander("filth", colonies={"blue-2": 1}),
    )


def test_filth_tries_once_an_encounter():
    scene = filth_at_gorgons().run()
    assert scene.logged("gorgon.petrified") == [{"who": scene.seat("green"), "at": "blue-2"}]


def test_zapped_against_filth_it_lets_the_ships_be_driven_away():
    scene = filth_at_gorgons(hand=["cosmic-zap"], does=["cosmic-zap:blue"]).run()
    assert (scene.ships("green", "blue-2"), scene.ships("yellow", "blue-2")) == (0, 1)
