import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def invasion(red=None, green=None, destiny=("invasion", "destiny-blue"), **more):
    """Red has drawn Invasion!, and Green's extra encounter is about to begin."""
    scene = Scene(
        red=red or offense(),
        blue=defense(),
        green=green or bystander("invader", card="attack-20"),
        destiny=list(destiny),
        **more,
    )
    return next_encounter(scene.run(unused=True))


def next_encounter(scene):
    return scene.run(until=scene.game.state.upcoming[0].starts_at)


@pytest.mark.parametrize(("alien", "copies"), [("invader", 3), ("virus", 0)])
def test_the_invasion_cards_come_with_the_invader(alien, copies):
    assert (
        Scene(red=offense(alien), blue=defense()).pile(piles.deck(piles.DESTINY)).count("invasion")
        == copies
    )


def test_it_attacks_the_drawer_whose_encounter_then_starts_over():
    scene = invasion(red=offense(hand=["attack-08"])).run()
    assert (scene.totals, scene.score("green"), scene.warp("red")) == ((24, 14), 1, 4)
    encounter = next_encounter(scene).game.state.encounter
    assert (encounter.offense, encounter.of_turn, scene.game.state.phase) == (0, 1, Phase.REGROUP)


def test_a_warning_drawn_just_before_applies_to_the_invasion():
    scene = invasion(destiny=["destiny-red-warning", "invasion"])
    scene.add(piles.deck(piles.HAZARD), "black-hole", back=piles.HAZARD)
    assert scene.run().removed("red") == 4


def test_will_cannot_turn_an_invasion_aside():
    scene = invasion(red=offense("will")).run()
    assert (scene.offered("red"), scene.warp("red")) == (set(), 4)


def test_will_cannot_deny_it_the_new_hand():
    scene = Scene(red=offense("will"), blue=defense("invader", does=["power"]), green=bystander())
    scene.answer(scene.until("will.whom"), "green")
    assert (scene.game.state.encounter.defense, len(scene.hand("blue"))) == (2, 8)


def test_without_an_encounter_card_it_may_refuse_and_not_fight():
    scene = invasion(green=bystander("invader", hand=["quash"])).run()
    assert ("invader" in scene.offered("green"), scene.outcome) == (True, "none")
    assert (scene.hand("green"), scene.warp("green")) == (["quash"], 0)


def test_a_drawer_left_without_cards_loses_the_turn():
    scene = invasion(
        red=offense(hand=["attack-08"] * 4), green=bystander("invader", card="negotiate")
    ).run()
    scene.run(until=Phase.START_TURN)
    assert (scene.hand("red"), scene.game.state.turn.seat) == ([], 1)


def test_its_own_invasion_card_is_wild():
    scene = play(
        red=offense("invader", does=["power"]),
        blue=defense(),
        green=bystander(),
        destiny=["invasion"],
        deck=["attack-20"] * 8,
    )
    assert (scene.totals, len(scene.hand("red"))) == ((24, 10), 7)


def test_without_its_power_destiny_is_drawn_again():
    homeless = bystander("invader", colonies={"green-1": 0, "green-2": 0, "green-3": 0})
    assert play(
        red=offense(), blue=defense(), green=homeless, destiny=["invasion", "destiny-blue"]
    ).totals == (14, 10)


def test_its_colour_lets_it_take_a_new_hand():
    assert play(
        red=offense(), blue=defense("invader", does=["power"]), deck=["attack-20"] * 8
    ).totals == (14, 24)


def test_another_colour_does_not():
    assert not play(red=offense("invader"), blue=defense()).offered("red")


def test_a_zap_stops_the_new_hand_and_not_the_invasion():
    scene = invasion(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        green=bystander("invader", card="attack-20", does=["power"]),
    ).run()
    assert (scene.totals, scene.hand("green")) == ((24, 14), [])


def test_wild_draws_a_new_hand_and_goes_to_the_invader():
    scene = play(
        red=offense(hand=["flare-invader"], does=["flare-invader"]),
        blue=defense(),
        green=bystander("invader"),
        deck=["attack-20"] * 8,
    )
    assert (scene.totals, scene.hand("green")) == ((24, 10), ["flare-invader"])


def test_super_launches_four_from_the_warp():
    scene = invasion(
        green=bystander(
            "invader", card="attack-20", warp=6, hand=["flare-invader"], does=["flare-invader"]
        )
    ).run()
    assert (scene.totals, scene.warp("green")) == ((24, 14), 2)


@pytest.mark.parametrize(
    ("destiny", "offered"), [("destiny-most-cards", {"invader"}), ("destiny-wild", set())]
)
def test_a_special_card_that_names_it_counts_as_its_colour(destiny, offered):
    scene = play(red=offense(), blue=defense("invader"), destiny=[destiny])
    assert scene.offered("blue") == offered


def test_it_takes_one_new_hand_however_often_its_colour_is_drawn():
    scene = play(
        red=offense("invader", does=["power"]),
        blue=defense(),
        destiny=["destiny-red", "destiny-red", "destiny-blue"],
    )
    assert sum(each.window == "DestinyDrawn" for each in scene.asked) == 1


def test_super_is_for_invasions_only():
    assert not play(red=offense("invader", warp=4, hand=["flare-invader"]), blue=defense()).offered(
        "red"
    )
