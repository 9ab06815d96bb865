from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play

FIVE = ["attack-06"] * 5


def test_giving_way_is_a_success_but_no_win():
    scene = play(
        red=offense("mite", ships=3), blue=defense("warrior", hand=FIVE, does=["give-way"])
    )
    assert (scene.ships("red", "blue-1"), scene.ships("blue", "blue-1")) == (3, 4)
    assert (scene.outcome, scene.power("warrior").counters["tokens"]) == ("none", 0)
    assert scene.run(until=Phase.REGROUP).game.state.encounter.of_turn == 2


def test_standing_firm_leaves_three_cards_and_the_encounter_goes_on():
    scene = play(red=offense("mite"), blue=defense(hand=FIVE, does=["stand-firm"]))
    assert (scene.totals, len(scene.hand("blue"))) == ((14, 10), 2)


def test_three_cards_draw_no_bluster():
    assert not play(red=offense("mite"), blue=defense(hand=FIVE[:2])).logged("log.uses-power")


def test_zapped_it_demands_nothing():
    scene = play(red=offense("mite"), blue=defense(hand=[*FIVE, "cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.totals, scene.hand("blue")) == ((14, 10), FIVE)


def test_super_keeps_the_discards_that_it_wants():
    scene = play(
        red=offense("mite", hand=["flare-mite"], does=["flare-mite", "attack-06"]),
        blue=defense(hand=FIVE, does=["stand-firm"]),
    )
    assert (scene.hand("red"), len(scene.hand("blue"))) == (["attack-06", "flare-mite"], 2)


def test_wild_sends_all_allies_home():
    scene = play(
        red=offense(hand=["flare-mite"], does=["flare-mite"]),
        blue=defense(),
        green=offense_ally(ships=1),
        yellow=defense_ally(ships=2),
    )
    assert (scene.totals, scene.score("green"), scene.warp("yellow")) == ((14, 10), 0, 0)


def test_wild_needs_the_opponent_to_have_more_allied_ships():
    scene = play(
        red=offense(hand=["flare-mite"]),
        blue=defense(),
        green=offense_ally(),
        yellow=defense_ally(),
    )
    assert not scene.offered("red")


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense("mite", hand=["flare-mite"]),
        blue=defense(hand=[*FIVE, "cosmic-zap"], does=["stand-firm"]),
    )
    scene.answer(scene.until("SuperChance"), "flare-mite")
    zapping = scene.until("Announced")
    scene.answer(zapping, zapping.options[-1].id)
    assert scene.run().hand("blue") == FIVE
