import pytest

from tests.kit import Scene, bystander, defense, offense, offense_ally, play


def test_the_beaten_defense_flees_instead_of_going_to_the_warp():
    scene = play(red=offense("filth"), blue=defense())
    assert (scene.game.occupants("blue-1"), scene.warp("blue")) == ([0], 0)


def test_its_side_lands_on_other_planets_of_their_own_choice():
    scene = play(
        red=offense(does=["blue-4"]),
        blue=defense(),
        green=offense_ally(does=["blue-2"]),
        yellow=offense_ally("filth"),
    )
    assert scene.game.occupants("blue-1") == [3]
    assert (scene.ships("red", "blue-4"), scene.ships("green", "blue-2")) == (4, 4)


def test_a_zap_between_two_victims_lets_the_second_stay():
    scene = Scene(
        red=offense("filth"),
        blue=defense(ships=0),
        green=bystander(colonies={"blue-1": 1}),
        yellow=bystander(colonies={"blue-1": 1}, hand=["cosmic-zap"]),
    )
    scene.answer(scene.until("Landed", "red"), "filth:green")
    scene.answer(scene.until("Announced", "yellow"), "pass")
    scene.answer(scene.until("Announced", "yellow"), "cosmic-zap:red")
    assert scene.run().game.occupants("blue-1") == [0, 3]


def test_those_who_already_share_a_planet_leave_at_the_next_safe_point():
    scene = play(red=offense(colonies={"green-1": 2}), blue=defense(), green=bystander("filth"))
    assert (scene.ships("red", "green-1"), scene.warp("red")) == (0, 0)


def test_a_lost_planet_is_fumigated():
    scene = play(red=offense(), blue=defense("filth"), green=offense_ally())
    assert (scene.game.occupants("blue-1"), scene.warp("blue"), scene.warp("red")) == ([], 4, 0)


def test_a_planet_without_its_ships_is_not():
    assert play(red=offense(), blue=defense("filth", ships=0)).score("red") == 1


def test_zapped_it_does_not_fumigate():
    assert (
        play(red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]), blue=defense("filth")).score(
            "red"
        )
        == 1
    )


@pytest.mark.parametrize(("quash", "occupants"), [([], [1]), (["quash"], [0])])
def test_only_the_giver_of_a_colony_vacates_and_only_if_the_deal_stands(quash, occupants):
    terms = ["colony:0:1:red-5", "any-card:1:0:", "any-card:1:0:"]
    scene = play(
        red=offense(card="negotiate"),
        blue=defense("filth", card="negotiate", hand=["attack-08"] * 2),
        green=bystander(hand=quash, does=quash),
        answers={"ask.deal": [terms, terms]},
    )
    assert (scene.game.occupants("red-5"), scene.homes("blue")) == (occupants, 5)


def test_it_vacates_a_planet_that_it_gives():
    scene = play(red=offense(card="negotiate"), blue=defense("filth", card="negotiate"), deal=True)
    assert (scene.game.occupants("blue-5"), scene.game.occupants("red-5")) == ([0], [1])


def test_wild_empties_a_planet_keeps_it_empty_and_goes_to_filth():
    scene = play(
        red=offense(),
        blue=defense(hand=["flare-filth"], does=["flare-filth", "blue-1"]),
        green=bystander("filth"),
    )
    assert (scene.outcome, scene.game.occupants("blue-1")) == ("offense", [])
    assert (scene.warp("red"), scene.warp("blue"), scene.hand("green")) == (0, 0, ["flare-filth"])


def test_super_clears_the_target():
    scene = play(
        red=offense("filth", hand=["flare-filth"], does=["flare-filth"]),
        blue=defense(card="attack-40"),
        green=bystander(colonies={"blue-1": 1}),
    )
    assert (scene.totals, scene.game.occupants("blue-1")) == ((14, 40), [])


def test_by_default_nobody_aims_where_it_would_drive_them_off():
    scene = Scene(
        red=offense(), blue=defense(ships=0), green=bystander("filth", colonies={"blue-1": 1})
    )
    assert scene.until("ask.planet").default != ["blue-1"]


def test_ships_with_no_other_colony_go_to_the_warp():
    scene = play(red=offense("filth"), blue=defense(warp=16))
    assert scene.warp("blue") == 20
