from tests.kit import bystander, defense, offense, play


def defender(scene):
    return scene.colours[scene.game.state.encounter.defense]


def third(alien=None, **fields):
    return bystander(alien, card="attack-04", **fields)


def test_picks_the_destiny_card():
    scene = play(red=offense(), blue=defense(), green=third("dictator", does=["destiny-green"]))
    assert defender(scene) == "green"


def test_picks_again_when_the_offense_redraws():
    green = third("dictator", does=["destiny-red", "destiny-green"])
    assert defender(play(red=offense(), blue=defense(), green=green)) == "green"


def test_is_not_used_on_its_own_turn():
    assert not play(red=offense("dictator"), blue=defense()).logged("log.uses-power")


def test_zapped():
    red = offense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = play(red=red, blue=defense("dictator"), green=third())
    assert defender(scene) == "blue"
    assert "dictator.which" not in [each.prompt.key for each in scene.asked]


def test_wild_forces_one_redraw():
    blue = defense(hand=["flare-dictator"], does=["flare-dictator"] * 2)
    destiny = ["destiny-blue", "destiny-green"]
    scene = play(red=offense(), blue=blue, green=third(), destiny=destiny, unused=True)
    assert (defender(scene), scene.unused("blue")) == ("green", ["flare-dictator"])


def test_super_works_as_the_offense():
    red = offense("dictator", hand=["flare-dictator"], does=["flare-dictator", "destiny-green"])
    assert defender(play(red=red, blue=defense(), green=third())) == "green"
