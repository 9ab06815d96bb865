import pytest

from tests.kit import Scene, bystander, defense, offense, play


def test_shares_out_its_loss_and_the_victims_pick_the_colonies():
    scene = play(
        red=offense(),
        blue=defense("vacuum", ships=3, does=["red,green,green"]),
        green=bystander(does=["green-5,green-5"]),
    )
    assert (scene.warp("red"), scene.warp("green"), scene.ships("green", "green-5")) == (1, 2, 2)


def test_names_only_other_players():
    scene = Scene(red=offense(), blue=defense("vacuum", ships=3), green=bystander())
    decision = scene.until("vacuum.victims")
    assert ({option.id for option in decision.options}, decision.most) == ({"red", "green"}, 3)


def test_may_take_nobody_along():
    assert play(red=offense(), blue=defense("vacuum", does=["none"])).warp("red") == 0


def test_zapped_it_goes_alone():
    red = offense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=red, blue=defense("vacuum")).warp("red") == 0


def test_super_picks_the_ships():
    does = ["green,green,green,green", "flare-vacuum", ",".join(["green-2"] * 4)]
    scene = play(
        red=offense(), blue=defense("vacuum", hand=["flare-vacuum"], does=does), green=bystander()
    )
    assert (scene.ships("green", "green-2"), scene.homes("green")) == (0, 4)


@pytest.mark.parametrize(("card", "left"), [("attack-06", 1), ("negotiate", 2)])
def test_wild_retrieves_a_ship_for_each_attack(card, left):
    green = bystander(warp=3, hand=["flare-vacuum"], does=["flare-vacuum"])
    assert play(red=offense(), blue=defense(card=card), green=green).warp("green") == left


def test_wild_does_not_count_its_players_own_attack():
    red = offense(warp=3, hand=["flare-vacuum"], does=["flare-vacuum"])
    assert play(red=red, blue=defense()).warp("red") == 2


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(red=offense(hand=["cosmic-zap"]), blue=defense("vacuum", hand=["flare-vacuum"]))
    scene.answer(scene.until("SuperChance"), "flare-vacuum")
    zapping = scene.until("Announced")
    scene.answer(zapping, zapping.options[-1].id)
    assert scene.run().warp("red") == 0


def test_defenders_who_are_already_beaten_cannot_pay():
    scene = Scene(red=offense("vacuum"), blue=defense(hand=["flare-shadow"], does=["flare-shadow"]))
    scene.until("vacuum.victims")
    assert "blue-1" not in [each.id for each in scene.until("ask.lose", "blue").options]
