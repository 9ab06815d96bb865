from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, offense, play


def test_it_draws_a_card():
    assert play(
        red=offense("changeling", does=["draw"]), blue=defense("virus"), deck=["attack-40"]
    ).hand("red") == ["attack-40"]


def test_it_swaps_for_good_and_cannot_be_swapped_back_at_once():
    scene = play(red=offense("changeling", does=["swap"]), blue=defense("virus"))
    assert (scene.aliens("red"), scene.aliens("blue")) == (["virus"], ["changeling"])
    assert (scene.totals, scene.hand("blue")) == ((40, 10), [])


def test_what_a_sheet_holds_goes_with_it():
    scene = Scene(red=offense("changeling", does=["swap"]), blue=defense("industrialist"))
    scene.add(piles.sheet("industrialist"), "attack-20")
    assert scene.run().totals == (34, 10)


def test_zapped_it_does_neither():
    scene = play(
        red=offense("changeling"), blue=defense("virus", hand=["cosmic-zap"], does=["cosmic-zap"])
    )
    assert (scene.hand("red"), scene.aliens("red")) == ([], ["changeling"])


def test_super_swaps_with_anyone():
    scene = play(
        red=offense("changeling", hand=["flare-changeling"], does=["flare-changeling", "green"]),
        blue=defense("human"),
        green=bystander("virus"),
    )
    assert (scene.aliens("red"), scene.aliens("green")) == (["virus"], ["changeling"])


def test_wild_trades_itself_for_a_card_of_the_left_neighbour_once():
    scene = play(
        red=offense(),
        blue=defense(hand=["flare-changeling"], does=["flare-changeling"]),
        green=bystander(hand=["attack-40"]),
    )
    assert (scene.hand("blue"), scene.hand("green")) == (["attack-40"], ["flare-changeling"])
    assert not scene.offered("green")


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense("changeling", hand=["flare-changeling"]),
        blue=defense(),
        green=bystander(hand=["cosmic-zap"]),
    )
    scene.answer(scene.until("SuperChance"), "flare-changeling")
    scene.answer(scene.until("Announced"), "cosmic-zap:red")
    assert scene.run().hand("red") == ["flare-changeling"]
