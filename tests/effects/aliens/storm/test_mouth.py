from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

BELLY = piles.sheet("mouth")
EATEN = ["attack-01", "attack-04", "attack-40", "negotiate"]


def test_it_eats_what_the_other_side_discards():
    scene = play(
        red=offense("mouth"),
        blue=defense(),
        green=defense_ally(ships=1, **playing("reinforcement-2")),
    )
    assert (scene.pile(BELLY), scene.discards) == (["reinforcement-2", "attack-06"], ["attack-10"])


def test_not_before_the_alliances():
    scene = Scene(red=offense("mouth"), blue=defense(**playing("flare-invader")))
    assert (scene.run(Phase.PLANNING).discards[0], scene.pile(BELLY)) == ("attack-06", [])


def test_with_five_it_keeps_one_and_the_rest_leave_in_plain_sight():
    scene = play(red=offense("mouth", sheet=EATEN), blue=defense())
    assert (scene.hand("red"), scene.pile(BELLY)) == (["attack-40"], [])
    assert sorted(scene.view("blue").removed_cards) == [
        "attack-01",
        "attack-04",
        "attack-06",
        "negotiate",
    ]


def test_zapped_it_eats_nothing():
    assert play(red=offense("mouth"), blue=defense(**ZAP)).pile(BELLY) == []


def test_wild_takes_the_opponents_reinforcement():
    scene = play(red=offense(**playing("flare-mouth")), blue=defense(**playing("reinforcement-2")))
    assert (scene.totals, scene.hand("red")) == ((14, 12), ["flare-mouth", "reinforcement-2"])


def test_wild_takes_a_zap_once_it_has_worked():
    scene = play(red=offense("virus", **playing("flare-mouth")), blue=defense(**ZAP))
    assert (scene.totals, scene.hand("red")) == ((14, 10), ["cosmic-zap", "flare-mouth"])


def test_super_replaces_a_card_from_the_sheet():
    scene = play(
        red=offense("mouth", sheet=["attack-01"], **playing("flare-mouth", "blue")),
        blue=defense(card="attack-20"),
    )
    assert (scene.totals, scene.discards[0]) == ((14, 5), "attack-20")


def test_super_brings_back_a_removed_card():
    scene = Scene(
        red=offense("mouth", sheet=EATEN, hand=["attack-08", "flare-mouth"]),
        blue=defense(hand=["attack-20"]),
        destiny=["destiny-blue"] * 2,
    ).run()
    scene.director.unused["red"] += ["flare-mouth", "attack-04", "blue"]
    scene.run(Phase.REGROUP).run()
    assert scene.totals[1] - scene.game.state.encounter.fought["defense"][1] == 4


def test_it_eats_for_a_player_who_gets_the_power_after_the_alliances():
    red = offense("plant", colonies={"green-1": 1}, does=["power"])
    scene = play(red=red, blue=defense(), green=bystander("mouth"))
    assert scene.discards == ["attack-10"]
