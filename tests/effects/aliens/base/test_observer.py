from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


def test_saves_its_own_ships_as_an_ally():
    scene = play(
        red=offense(card="attack-40"),
        blue=defense(),
        green=defense_ally("observer"),
        yellow=defense_ally(),
    )
    assert [scene.warp(each) for each in ("blue", "green", "yellow")] == [4, 0, 4]


def test_saves_its_allies_but_not_itself_as_a_main_player():
    scene = play(red=offense("observer"), blue=defense(card="attack-40"), green=offense_ally())
    assert (scene.warp("red"), scene.warp("green")) == (4, 0)


def test_saves_an_ally_from_any_loss_in_resolution():
    scene = play(
        red=offense("observer"), blue=defense("vacuum", does=["green,red"]), green=offense_ally()
    )
    assert (scene.warp("red"), scene.warp("green")) == (1, 0)


def test_zapped_it_saves_nothing():
    scene = play(
        red=offense(card="attack-40", hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense(),
        green=defense_ally("observer"),
    )
    assert scene.warp("green") == 4


def test_wild_gives_each_own_ally_a_card():
    scene = play(
        red=offense(hand=["flare-observer"], does=["flare-observer"]),
        blue=defense(),
        green=offense_ally(),
        yellow=defense_ally(),
        deck=["morph"],
    )
    assert (scene.hand("green"), scene.hand("yellow")) == (["morph"], [])


def test_super_sends_one_of_four_ships_from_the_warp():
    flare = {"hand": ["flare-observer"], "does": ["flare-observer"], "warp": 2}
    leading = play(red=offense("observer", **flare), blue=defense(), green=bystander())
    helping = play(red=offense(), blue=defense(), green=offense_ally("observer", **flare))
    assert (leading.totals, leading.warp("red")) == ((14, 10), 1)
    assert (helping.totals, helping.warp("green")) == ((18, 10), 1)


def test_cannot_save_ships_from_void():
    scene = play(
        red=offense("void", card="attack-40"), blue=defense(), green=defense_ally("observer")
    )
    assert scene.removed("green") == 4


def test_saves_nothing_before_resolution():
    scene = play(
        red=offense(),
        blue=defense(hand=["emotion-control"], does=["emotion-control"]),
        green=offense_ally("observer", hand=["flare-void"], does=["flare-void"]),
    )
    assert (scene.outcome, scene.warp("green")) == ("offense", 1)
