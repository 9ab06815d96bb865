from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense, play


def afterwards(red, blue=None, earlier=0, **more):
    """As the next encounter, whoever's it is, comes to its destiny."""
    scene = Scene(red=red, blue=blue or defense(card="attack-40"), **more)
    scene.game.state.turn.encounters = earlier
    return scene.run(unused=True).run(Phase.DESTINY)


def turn(scene):
    return scene.colours[scene.game.state.turn.seat]


def test_goes_on_after_a_loss_and_beyond_two_encounters():
    red = offense("machine", hand=["attack-04"], does=["power"])
    assert turn(afterwards(red, earlier=3)) == "red"


def test_needs_an_encounter_card():
    scene = afterwards(offense("machine"))
    assert (turn(scene), scene.offered("red")) == ("blue", set())


def test_an_earned_second_encounter_is_no_use_of_the_power():
    scene = afterwards(offense("machine", hand=["attack-04"]), defense())
    assert (turn(scene), scene.offered("red")) == ("red", set())


def test_zapped():
    blue = defense(card="attack-40", hand=["cosmic-zap"], does=["cosmic-zap"])
    assert turn(afterwards(offense("machine", hand=["attack-04"], does=["power"]), blue)) == "blue"


def test_wild_gives_a_second_encounter_after_a_loss_but_no_third():
    red = offense(hand=["attack-04", "flare-machine"], does=["flare-machine"])
    scene = afterwards(red)
    assert (turn(scene), scene.hand("red")) == ("red", ["attack-04", "flare-machine"])
    assert turn(afterwards(red, earlier=1)) == "blue"


def test_wild_waits_aside_while_a_new_hand_is_drawn():
    red = offense(hand=["flare-machine", "reinforcement-2"], does=["flare-machine"])
    scene = afterwards(red, deck=["attack-04"] * 8)
    assert (turn(scene), scene.hand("red")) == ("red", ["attack-04"] * 8 + ["flare-machine"])
    assert "reinforcement-2" in scene.discards


def test_super_draws_instead_of_regrouping():
    red = offense("machine", warp=2, hand=["flare-machine"], does=["flare-machine"])
    scene = play(red=red, blue=defense(), start="regroup", deck=["attack-20"])
    assert (scene.warp("red"), scene.hand("red")) == (2, ["attack-20", "flare-machine"])


def test_super_needs_no_ship_in_the_warp():
    red = offense("machine", hand=["flare-machine"], does=["flare-machine"])
    assert len(play(red=red, blue=defense(), start="regroup").hand("red")) == 2


def test_wild_goes_back_to_the_hoard_that_it_came_from():
    red = offense("miser", sheet=["flare-machine", "morph"], does=["flare-machine@miser"])
    scene = Scene(red=red, blue=defense(), deck=["attack-04"] * 8).run(unused=True)
    scene.run(Phase.DESTINY)
    assert scene.hand("red") == ["attack-04"] * 8
    assert sorted(scene.pile(piles.sheet("miser"))) == ["flare-machine", "morph"]
