from cosmic_tui.engine.model import piles
from tests.kit import Scene, defense, defense_ally, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def test_brings_in_more_than_four_ships():
    scene = play(red=offense("amoeba", does=["power:grow", "red-1,red-2,red-3"]), blue=defense())
    assert (scene.totals, scene.ships("red", "blue-1")) == ((17, 10), 7)


def test_sends_everything_and_loses_the_power_only_once_all_have_arrived():
    rest = [f"red-{n}" for n in (1, 2, 3, 4) for _ in range(3)] + ["red-5"] * 4
    scene = play(
        red=offense("amoeba", does=["power:grow"]), blue=defense(), answers={"amoeba.bring": [rest]}
    )
    assert (scene.totals, scene.homes("red")) == ((30, 10), 0)
    assert scene.logged("log.power-lost")


def test_winning_with_no_ship_left_founds_no_colony():
    scene = play(
        red=offense("amoeba", card="attack-20", does=["power:shrink", "4"]), blue=defense()
    )
    assert (scene.outcome, scene.totals, scene.score("red")) == ("offense", (20, 10), 0)


def test_the_defense_pulls_ships_out_to_other_planets():
    scene = play(red=offense(), blue=defense("amoeba", does=["power:shrink", "3"]))
    [where] = [each for each in scene.asked if each.source == "amoeba" and each.least == 3]
    assert "blue-1" not in [option.id for option in where.options]
    assert (scene.totals, scene.warp("blue")) == ((14, 7), 1)


def test_needs_a_ship_in_the_encounter():
    assert not play(red=offense(), blue=defense("amoeba", ships=0)).offered("blue")


def test_zapped():
    assert play(red=offense("amoeba", does=["power:grow"]), blue=defense(**ZAP)).totals == (14, 10)


def test_wild_brings_up_to_four_ships_to_an_empty_planet():
    scene = play(
        red=offense(card="attack-04"),
        blue=defense(ships=0, hand=["flare-amoeba"], does=["flare-amoeba:grow"]),
    )
    [bring] = [each for each in scene.asked if each.prompt.key == "amoeba.bring"]
    assert (bring.most, scene.totals, scene.ships("blue", "blue-1")) == (4, (8, 10), 4)


def test_wild_pulls_out_four_at_most():
    scene = play(
        red=offense(), blue=defense(ships=7, hand=["flare-amoeba"], does=["flare-amoeba:shrink"])
    )
    assert scene.totals == (14, 9)


def test_super_works_as_an_ally():
    does = ["flare-amoeba:grow", "green-2,green-3"]
    green = defense_ally("amoeba", hand=["flare-amoeba"], does=does)
    assert play(red=offense(), blue=defense(), green=green).totals == (14, 16)


def test_ships_pulled_back_to_a_mined_colony_spring_the_trap():
    scene = Scene(
        red=offense("amoeba", does=["power:shrink", "1", "red-5"]), blue=defense("saboteur")
    )
    for planet in scene.game.state.planets:
        scene.clear(piles.beside(planet, "saboteur"))
    scene.add(piles.beside("red-5", "saboteur"), "trap-token", back=piles.TOKEN)
    assert (scene.run().ships("red", "red-5"), scene.warp("red")) == (0, 5)
