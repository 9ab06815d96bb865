from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, offense_ally, play


def test_a_worldship_replaces_the_launch_and_adds_twenty():
    scene = play(
        red=offense("leviathan", does=["power", "red-2", "3"], colonies={"red-2": 6}),
        blue=defense(),
    )
    assert scene.totals == (36, 10)
    assert (scene.ships("red", "blue-1"), scene.ships("red", "red-2")) == (3, 3)


def test_no_more_than_four_land():
    scene = Scene(
        red=offense("leviathan", does=["power", "red-2"], colonies={"red-2": 6}), blue=defense()
    )
    assert [option.id for option in scene.until("leviathan.how-many").options] == list("01234")


def test_a_loss_costs_every_ship_aboard_and_not_the_planet():
    scene = play(red=offense("leviathan", does=["power", "red-2"]), blue=defense(card="attack-40"))
    assert (scene.warp("red"), scene.ships("red", "red-2")) == (4, 0)
    assert "red-2" in scene.game.system(0)


def test_after_a_deal_the_crew_sails_home():
    scene = play(
        red=offense("leviathan", card="negotiate", does=["power", "red-2"], colonies={"red-2": 2}),
        blue=defense(card="negotiate"),
        answers={"red ask.lose": [["red-1"] * 3]},
    )
    assert scene.ships("red", "red-2") == 2


def test_a_planet_with_strangers_cannot_sail():
    scene = Scene(
        red=offense("leviathan", does=["power"]),
        blue=defense(),
        green=bystander(colonies={"red-1": 1}),
    )
    assert "red-1" not in [option.id for option in scene.until("leviathan.which").options]


def test_zapped_it_launches_as_usual():
    scene = play(
        red=offense("leviathan", ships=2, does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert scene.totals == (12, 10)


def test_the_worldship_counts_for_whoever_has_taken_the_power():
    scene = play(
        red=offense("leviathan", does=["power", "red-2"]),
        blue=defense("plant", colonies={"red-1": 1}, does=["power"]),
    )
    assert scene.totals == (14, 30)


def test_an_ally_who_has_the_power_by_then_says_how_many_land():
    scene = Scene(
        red=offense("leviathan", does=["power", "red-2"]),
        blue=defense(),
        green=offense_ally(ships=1),
        answers={"green leviathan.how-many": [["1"]]},
    ).run(Phase.PLANNING)
    scene.power("leviathan").holder = scene.seat("green")
    scene.run()
    assert (scene.totals, scene.ships("red", "blue-1"), scene.ships("red", "red-2")) == (
        (35, 10),
        1,
        3,
    )


def test_super_carries_riders_who_are_allies_and_do_not_land():
    scene = play(
        red=offense("leviathan", hand=["flare-leviathan"], does=["flare-leviathan"]),
        blue=defense(),
        green=bystander(colonies={"red-1": 2}),
    )
    assert scene.totals == (36, 10)
    assert (scene.ships("green", "blue-1"), scene.ships("green", "red-1")) == (0, 2)


def test_super_never_carries_the_defense():
    scene = play(
        red=offense("leviathan", hand=["flare-leviathan"]), blue=defense(colonies={"red-1": 2})
    )
    assert "flare-leviathan" not in scene.offered("red")


def test_wild_trades_planets_for_a_success_and_goes_to_the_alien():
    scene = play(
        red=offense(hand=["flare-leviathan"], does=["flare-leviathan", "red-3", "blue-4"]),
        blue=defense(),
        green=bystander("leviathan"),
    )
    assert ("blue-4" in scene.game.system(0), "red-3" in scene.game.system(1)) == (True, True)
    assert (scene.score("red"), scene.score("blue"), scene.homes("red")) == (1, 1, 4)
    assert (scene.outcome, scene.game.state.turn.successful) == ("none", True)
    assert scene.hand("green") == ["flare-leviathan"]
