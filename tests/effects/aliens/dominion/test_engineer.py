from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense, play


def beaten(tech, *does, hand=(), red=None):
    """The Engineer loses four ships, and picks that tech."""
    return Scene(
        red=red or offense(hand=["attack-10"]),
        blue=defense(
            "engineer",
            hand=["flare-engineer", "attack-06", *hand],
            does=["power", "flare-engineer", tech, tech, *does],
        ),
        destiny=["destiny-blue"] * 2,
    ).run(unused=True)


def test_losing_draws_two_techs_without_the_variant_and_keeps_one():
    scene = play(red=offense(), blue=defense("engineer", does=["power"]))
    assert (len(scene.pile("front:1")), len(scene.pile("discards:tech"))) == (1, 1)
    assert not play(red=offense("engineer"), blue=defense()).offered("red")


def test_ships_in_the_warp_complete_it_and_stay_there():
    scene = beaten("xenon-lasers")
    scene.run(Phase.DESTINY)
    assert scene.logged("technology.completes") == [{"who": 1, "card": "xenon-lasers"}]
    assert (scene.warp("blue"), scene.view("red").marks) == (4, [])


def test_it_is_researched_as_usual_too_and_a_new_one_replaces_it():
    scene = beaten("coldsleep-ship", "change-order", "automatic")
    scene.run(Phase.DESTINY)
    assert scene.logged("technology.researches") == [{"who": 1, "n": 5}]
    scene.answer(scene.until("Resolved", "blue"), "engineer")
    scene.run()
    assert (len(scene.pile("front:1")), "coldsleep-ship" in scene.pile("discards:tech")) == (
        1,
        True,
    )
    assert scene.view("blue").players[1].elsewhere == 0


def test_the_genesis_bomb_lands_ships_from_the_warp():
    scene = beaten("genesis-bomb", "genesis-bomb").run(Phase.DESTINY)
    assert (scene.ships("blue", "genesis-planet"), scene.warp("blue")) == (4, 0)


def test_gluon_mines_count_the_warp():
    scene = beaten("gluon-mines", "gluon-mines").run(Phase.DESTINY).run()
    assert (scene.outcome, scene.warp("red")) == ("defense", 4)


def test_the_tech_follows_the_sheet_and_its_ships_go_home():
    scene = beaten("coldsleep-ship").run(Phase.DESTINY)
    scene.power("engineer").holder = 0
    scene.run(Phase.LAUNCH)
    assert (scene.pile("front:0"), scene.view("blue").players[1].elsewhere) == (
        ["coldsleep-ship"],
        0,
    )


def test_zapped():
    assert not play(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense("engineer", does=["power"]),
    ).pile("front:1")


def test_wild_draws_to_an_artifact_or_takes_a_discarded_one():
    red = offense(hand=["flare-engineer"], does=["flare-engineer"])
    scene = play(red=red, blue=defense("engineer"), deck=["attack-01", "quash"])
    assert (scene.hand("red"), scene.hand("blue"), scene.discards[0]) == (
        ["quash"],
        ["flare-engineer"],
        "attack-01",
    )
    scene = Scene(red=red, blue=defense(), discard=["plague"])
    scene.clear("deck:cosmic")
    scene.add("deck:cosmic", "attack-01", seen_by=0)
    assert scene.run().hand("red") == ["plague"]


def test_ships_in_the_warp_found_the_colony_of_a_coldsleep_ship():
    scene = beaten("coldsleep-ship")
    for planet in ("blue-2", "blue-3"):
        scene.game.shift(1, planet, "warp", 3)
    scene.answer(scene.until("Completed", "blue"), "coldsleep-ship")
    scene.run(Phase.DESTINY)
    assert (scene.score("blue"), scene.warp("blue")) == (1, 6)
