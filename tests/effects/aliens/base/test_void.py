from cosmic_tui.engine.public.terms import REMOVED, WARP
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

FLARE = {"hand": ["flare-void"], "does": ["flare-void"]}


def test_eradicates_the_whole_losing_side():
    scene = play(red=offense("void"), blue=defense(), green=defense_ally(ships=2))
    assert (scene.removed("blue"), scene.removed("green"), scene.warp("blue")) == (4, 2, 0)


def test_leaves_a_player_enough_ships_to_win():
    scene = Scene(red=offense("void"), blue=defense(warp=13))
    scene.game.shift(scene.seat("blue"), WARP, REMOVED, 13)
    assert (scene.run().removed("blue"), scene.warp("blue")) == (15, 2)


def test_zombie_cannot_save_eradicated_ships():
    attacking = play(red=offense("void"), blue=defense("zombie"))
    defending = play(red=offense("zombie"), blue=defense("void", card="attack-40"))
    assert (attacking.removed("blue"), defending.removed("red")) == (4, 4)


def test_eradicated_ships_earn_no_compensation():
    scene = play(red=offense("void", hand=["morph"]), blue=defense(card="negotiate"))
    assert scene.hand("blue") == []


def test_a_failed_deal_eradicates_nothing():
    scene = play(red=offense("void", card="negotiate"), blue=defense(card="negotiate"))
    assert (scene.removed("blue"), scene.warp("blue")) == (0, 3)


def test_zapped_the_losers_go_to_the_warp():
    scene = play(red=offense("void"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.removed("blue"), scene.warp("blue")) == (0, 4)


def test_super_eradicates_as_an_ally():
    assert (
        play(red=offense(), blue=defense(), green=offense_ally("void", **FLARE)).removed("blue")
        == 4
    )


def test_wild_pays_a_ship_to_cancel_an_artifact():
    scene = play(
        red=offense(),
        blue=defense(hand=["emotion-control"], does=["emotion-control"]),
        green=bystander(**FLARE),
    )
    assert (scene.outcome, scene.warp("green")) == ("offense", 1)
    assert "emotion-control" in scene.discards


def test_wild_cannot_pay_with_ships_in_the_encounter():
    scene = Scene(
        red=offense(hand=["emotion-control"], does=["emotion-control"]),
        blue=defense(hand=["flare-void"], does=["flare-void"]),
    )
    assert "blue-1" not in [each.id for each in scene.until("ask.lose").options]


def test_wild_cannot_pay_with_defenders_who_are_striking_a_deal():
    scene = Scene(
        red=offense(card="negotiate"),
        blue=defense(card="negotiate", hand=["flare-void"], does=["flare-void"]),
        green=bystander(hand=["quash"], does=["quash"]),
        deal=True,
    )
    assert "blue-1" not in [each.id for each in scene.until("ask.lose").options]
