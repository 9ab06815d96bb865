from cosmic_tui.effects.aliens.incursion.fungus import stacked
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import with_defaults
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def stack(scene, colour, place, victim, count):
    """Puts that many of the victim's ships under one of the colour's. Returns their place."""
    game, seat = scene.game, scene.seat(colour)
    place = piles.under(game.moored[seat][place][0])
    game.shift(scene.seat(victim), f"{victim}-5", place, count)
    Context(game, seat).leave(stacked)
    game.index_cards()
    return place


def captured(scene, colour):
    return scene.game.captured(scene.seat(colour))


def test_beaten_ships_are_stacked_and_travel_with_their_carrier():
    scene = play(
        red=offense("fungus", card="attack-20"), blue=defense(), green=defense_ally(ships=2)
    )
    assert (scene.warp("blue"), scene.warp("green")) == (0, 0)
    assert (captured(scene, "blue"), captured(scene, "green")) == (4, 2)
    [ship] = scene.view("green").named_ships
    assert (ship.place, ship.cargo) == ("blue-1", {1: 4, 2: 2})


def test_they_can_be_shared_among_its_ships():
    scene = play(
        red=offense("fungus"), blue=defense(), answers={"fungus.where": [["1", "1", "2", "3"]]}
    )
    assert sorted(ship.cargo[1] for ship in scene.view("red").named_ships) == [1, 1, 2]


def test_it_captures_as_an_ally_and_nothing_rescues():
    scene = play(red=offense(), blue=defense("zombie"), green=offense_ally("fungus", ships=1))
    assert captured(scene, "blue") == 4


def test_zapped_it_captures_nothing():
    scene = play(red=offense("fungus"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.warp("blue"), captured(scene, "blue")) == (4, 0)


def test_captured_ships_earn_no_compensation():
    scene = play(red=offense("fungus", hand=["attack-04"]), blue=defense(card="negotiate"))
    assert scene.hand("red") == ["attack-04"]


def test_a_stack_adds_every_ship_and_can_grow():
    scene = Scene(red=offense(card="attack-04"), blue=defense("fungus"))
    stack(scene, "blue", "blue-1", "red", 3)
    assert scene.run().totals == (8, 13)
    assert [ship.cargo for ship in scene.view("red").named_ships] == [{0: 7}]


def test_a_zap_makes_a_stack_count_as_one_and_frees_nobody():
    scene = Scene(
        red=offense(card="attack-04", hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense("fungus"),
    )
    stack(scene, "blue", "blue-1", "red", 3)
    assert scene.run().totals == (8, 10)
    assert captured(scene, "red") == 3


def test_a_stack_is_subtracted_whole():
    scene = Scene(red=offense("anti-matter"), blue=defense("fungus"))
    stack(scene, "blue", "blue-1", "red", 3)
    plain = play(red=offense("anti-matter"), blue=defense(ships=7))
    assert scene.run().totals == plain.totals


def test_a_lost_stack_comes_apart_and_earns_compensation_as_one_ship():
    scene = Scene(
        red=offense(hand=["attack-04"] * 8),
        blue=defense("fungus", card="negotiate"),
        green=bystander(),
    )
    stack(scene, "blue", "blue-1", "green", 3)
    scene.run()
    assert (scene.warp("blue"), scene.warp("green"), len(scene.hand("blue"))) == (4, 3, 4)


def test_freed_ships_are_themselves_again_and_stacks_outlive_the_power():
    scene = Scene(red=offense(), blue=defense(), green=bystander("zombie"))
    stack(scene, "blue", "blue-1", "green", 3)
    scene.run()
    assert (scene.warp("green"), captured(scene, "green")) == (0, 0)


def test_freed_ships_can_be_healed():
    scene = Scene(
        red=offense(card="attack-20"),
        blue=defense("fungus"),
        green=bystander(),
        yellow=bystander("healer", does=["power", "power"]),
    )
    stack(scene, "blue", "blue-1", "green", 3)
    assert scene.run().warp("green") == 0


def test_it_takes_the_ships_that_cudgel_smashes():
    scene = play(
        red=offense("cudgel", ships=3), blue=defense(), green=offense_ally("fungus", ships=1)
    )
    assert captured(scene, "blue") == 7


def test_a_crash_landing_ship_escapes():
    scene = play(
        red=offense("spiff", card="attack-04", does=["power"]),
        blue=defense("fungus", card="attack-20"),
    )
    assert (scene.ships("red", "blue-1"), captured(scene, "red")) == (1, 3)


def test_super_keeps_a_stack_whole_in_the_warp():
    scene = Scene(
        red=offense(card="attack-20"),
        blue=defense("fungus", hand=["flare-fungus"], does=["flare-fungus"]),
        green=bystander(),
    )
    stack(scene, "blue", "blue-1", "green", 3)
    scene.run()
    assert (scene.warp("blue"), scene.warp("green"), captured(scene, "green")) == (4, 0, 3)


def ringed(**red):
    return play(
        red=offense(card="attack-04", **red),
        blue=defense(hand=["flare-fungus", "attack-06"], does=["flare-fungus"]),
    )


def test_wild_takes_prisoners_who_defend_the_system():
    scene = ringed()
    assert (scene.warp("red"), captured(scene, "red")) == (0, 4)
    assert combat.total(combat.addends(Context(scene.game, 0))["defense"]) == 6 + 4 + 4


def test_prisoners_go_home_when_the_flare_is_discarded():
    scene = ringed()
    c = Context(scene.game, 1)
    with_defaults(hands.discard(c, 1, hands.of_kind(c, c.hand, "flare")))
    assert (scene.warp("red"), captured(scene, "red")) == (0, 0)


def test_prisoners_stay_when_the_flare_is_taken():
    scene = ringed()
    with_defaults(hands.take(Context(scene.game, 0), 0, 1, 2))
    assert "flare-fungus" in scene.hand("red")
    assert captured(scene, "red") == 4


def test_its_player_says_whether_a_stack_is_among_the_ships_sent():
    answers = {"ask.launch": [["red-1"] * 2], "ask.which-stacks": [["1"]]}
    scene = Scene(red=offense("fungus"), blue=defense(), green=bystander(), answers=answers)
    stack(scene, "red", "red-1", "green", 3)
    assert scene.run().totals == (10 + 2 + 3, 10)
