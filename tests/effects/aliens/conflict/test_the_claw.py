import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

CLAW = piles.sheet("the-claw")


def clawing(card="attack-10", **written):
    scene = Scene(
        **{"red": offense(), "blue": defense(), "green": bystander("the-claw"), **written}
    )
    scene.add(CLAW, card, seen_by=eyes(scene.power("the-claw").holder))
    return scene


def test_it_starts_with_a_hidden_claw_and_eight_cards():
    game = Game(
        rulebook(), empty_board(Settings(players=3, aliens=("the-claw", "human", "virus")), seed=1)
    )
    game.halt_at = Phase.START_TURN
    game.go_on()
    [decision] = game.decisions
    game.answer(decision.answer(decision.options[0].id))
    assert len(game.pile(piles.hand(0))) == 8
    shown = [game.view(seat).players[0].powers[0].piles[0].cards[0].face for seat in (0, 1)]
    assert shown == [decision.options[0].id, None]


def test_a_matching_card_costs_a_planet_and_a_new_claw_is_set():
    scene = clawing(
        green=bystander("the-claw", hand=["attack-08"], does=["red-5", "attack-08"]),
        yellow=bystander(colonies={"red-5": 2}),
    ).run()
    assert (scene.game.system_of("red-5"), scene.game.occupants("red-5")) == (2, [])
    assert (scene.score("green"), scene.warp("yellow")) == (1, 2)
    assert (scene.pile(CLAW), scene.hand("green")) == (["attack-08"], ["attack-10"])


def test_it_steals_once_an_encounter():
    assert clawing(blue=defense(card="attack-10")).run().score("green") == 1


def test_any_kind_of_card_sets_it_off():
    scene = clawing(
        "reinforcement-2", blue=defense(hand=["reinforcement-2"], does=["reinforcement-2"])
    ).run()
    assert len(scene.game.system(1)) == 4


def test_its_own_card_does_not():
    assert len(clawing(red=offense("the-claw"), green=bystander()).run().game.system(0)) == 5


def test_zapped_it_steals_nothing_and_shows_nothing():
    scene = clawing(red=offense(hand=["cosmic-zap"], does=["cosmic-zap"])).run()
    assert (len(scene.game.system(0)), scene.logged("log.shows")) == (5, [])


def test_the_claw_is_swapped_in_regroup():
    scene = clawing(
        green=bystander("the-claw", hand=["attack-08"], does=["the-claw/swap"]), start="regroup"
    ).run()
    assert (scene.pile(CLAW), scene.hand("green")) == (["attack-08"], ["attack-10"])


def test_a_quake_leaves_the_claw():
    scene = clawing("attack-40", blue=defense(card=None))
    scene.clear(piles.deck())
    scene.run(until=Phase.RESOLUTION)
    assert (scene.game.state.quakes > 0, scene.pile(CLAW)) == (True, ["attack-40"])


def after_a_theft():
    """Green has three foreign colonies, and has stolen Red 5."""
    abroad = {"blue-2": 1, "blue-3": 1, "blue-4": 1}
    return clawing(green=bystander("the-claw", colonies=abroad, does=["red-5"])).run()


def abandon(scene, *planets):
    for planet in planets:
        scene.game.shift(2, planet, "warp", scene.ships("green", planet))


def test_stolen_planets_score_only_while_the_power_works():
    scene = after_a_theft()
    assert scene.score("green") == 4
    scene.game.state.encounter.zapped.append("the-claw")
    assert scene.score("green") == 3
    scene.game.state.encounter.zapped.clear()
    abandon(scene, "green-1", "green-2", "green-3")
    assert scene.score("green") == 3


def test_a_colony_on_a_stolen_planet_is_a_home_colony():
    scene = after_a_theft()
    abandon(scene, "green-1", "green-2")
    scene.game.shift(2, "warp", "red-5", 2)
    assert (scene.homes("green"), scene.score("green")) == (4, 4)


def test_three_home_colonies_of_six_keep_the_power():
    scene = after_a_theft()
    abandon(scene, "green-1", "green-2", "green-3")
    scene.game.shift(2, "warp", "red-5", 1)
    assert (scene.homes("green"), scene.score("green")) == (3, 4)


def test_a_stolen_planet_can_win_the_game():
    abroad = {f"blue-{n}": 1 for n in range(2, 6)}
    assert clawing(green=bystander("the-claw", colonies=abroad)).run().winners == ["green"]


def test_wild_wins_on_equal_attacks():
    assert (
        play(
            red=offense(ships=1, hand=["flare-the-claw"], does=["flare-the-claw"]),
            blue=defense(card="attack-10"),
        ).outcome
        == "offense"
    )


def test_wild_needs_equal_attacks():
    assert not play(red=offense(hand=["flare-the-claw"]), blue=defense()).offered("red")


def test_super_steals_from_either_of_two_identical_cards():
    scene = clawing(
        "attack-40",
        blue=defense(card="attack-10"),
        green=bystander("the-claw", hand=["flare-the-claw"], does=["flare-the-claw:blue"]),
    ).run()
    assert (len(scene.game.system(1)), scene.score("green")) == (4, 1)


def test_super_is_no_second_use():
    scene = clawing(
        blue=defense(card="attack-10"), green=bystander("the-claw", hand=["flare-the-claw"])
    ).run()
    assert not scene.offered("green")


def test_the_hint_never_sets_the_last_encounter_card_aside():
    scene = clawing(
        "quash", red=offense("the-claw", card="attack-06"), green=bystander(), start="regroup"
    )
    assert scene.until("EncounterStarts", "red").option("the-claw/swap").worth <= 0


def test_the_hint_for_the_wild_knows_that_an_upset_reverses_the_win():
    scene = Scene(
        red=offense(ships=1, hand=["flare-the-claw"]),
        blue=defense("loser", card="attack-10", does=["power"]),
    )
    assert scene.until("Revealed", "red").option("flare-the-claw").worth < 0


def test_super_as_a_main_player_steals_from_the_opponent_even_on_two_negotiates():
    scene = clawing(
        red=offense("the-claw", card="negotiate", hand=["flare-the-claw"], does=["flare-the-claw"]),
        blue=defense(card="negotiate"),
        green=bystander(),
    ).run()
    assert (scene.offered("red"), scene.score("red")) == ({"flare-the-claw:blue"}, 1)


def test_a_negotiate_cannot_be_the_claw():
    holder = bystander("the-claw", hand=["negotiate", "quash"], does=["the-claw/swap"])
    asked = clawing(green=holder, start="regroup").until("the-claw.choose")
    assert [option.id for option in asked.options] == ["quash"]


def test_a_missing_claw_is_set_from_the_next_new_hand():
    scene = play(
        red=offense(), blue=defense("the-claw", card=None, sheet=[]), deck=["attack-06"] * 8
    )
    assert scene.pile(CLAW) == ["attack-06"]


def test_the_printed_card_counts_even_under_the_guardian():
    scene = clawing("attack-30", red=offense(card="attack-30"), hazards=["the-cosmic-guardian"])
    assert scene.run().score("green") == 1


@pytest.mark.parametrize(("victim", "planets"), [("red", [4, 5]), ("blue", [5, 4])])
def test_it_picks_its_victim_when_both_main_players_match(victim, planets):
    scene = clawing(blue=defense(card="attack-10"), answers={"the-claw.whom": [[victim]]}).run()
    assert [len(scene.game.system(seat)) for seat in (0, 1)] == planets


def test_whoever_reveals_the_card_after_a_swap_is_the_victim():
    scene = clawing(blue=defense("sorcerer", does=["power"])).run()
    assert [len(scene.game.system(seat)) for seat in (0, 1)] == [5, 4]


def test_ships_that_wild_gorgon_holds_travel_with_the_planet():
    red = offense(hand=["flare-gorgon"], does=["flare-gorgon", "red-5"])
    scene = clawing(red=red, green=bystander("the-claw", does=["red-5"]))
    scene.run()
    assert (scene.game.system_of("red-5"), scene.warp("red")) == (scene.seat("green"), 0)
