from tests.kit import bystander, defense, offense, offense_ally, play


def test_executes_a_ship_of_the_player_whom_destiny_names():
    scene = play(red=offense(), blue=defense(), green=bystander("shadow", does=["blue-1"]))
    assert scene.totals == (14, 9)


def test_spares_itself():
    assert not play(red=offense(), blue=defense("shadow")).logged("log.uses-on")


def test_a_card_that_is_thrown_back_counts_too():
    scene = play(red=offense(), blue=defense("shadow"), destiny=["destiny-red", "destiny-blue"])
    assert scene.warp("red") == 1


def test_a_wild_destiny_lets_it_pick_anyone():
    scene = play(
        red=offense("shadow", does=["power:green"]),
        blue=defense(),
        green=bystander(),
        destiny=["destiny-wild"],
    )
    assert (scene.warp("green"), scene.totals) == (1, (14, 10))


def test_zapped_it_executes_nobody():
    scene = play(red=offense("shadow"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert scene.warp("blue") == 4


def test_super_puts_a_ship_from_the_warp_in_its_place():
    red = offense("shadow", warp=1, hand=["flare-shadow"], does=["blue-3", "flare-shadow"])
    scene = play(red=red, blue=defense())
    assert (scene.ships("red", "blue-3"), scene.ships("blue", "blue-3"), scene.warp("red")) == (
        1,
        3,
        0,
    )


def test_wild_takes_the_winners_to_the_warp():
    scene = play(
        red=offense(),
        blue=defense(hand=["flare-shadow"], does=["flare-shadow"]),
        green=offense_ally(ships=2),
    )
    assert [scene.warp(each) for each in ("red", "blue", "green")] == [4, 5, 2]
    assert (scene.score("red"), scene.game.state.turn.successful) == (0, True)


def test_wild_needs_an_opposing_attack():
    scene = play(red=offense("pacifist", card="negotiate"), blue=defense(hand=["flare-shadow"]))
    assert not scene.offered("blue")


def test_wild_is_what_sends_the_winners_to_the_warp():
    scene = play(
        red=offense(ships=1, hand=["flare-sadist"]),
        blue=defense(
            ships=0, hand=["flare-shadow", "flare-sadist"], does=["flare-shadow", "flare-sadist"]
        ),
        green=offense_ally(),
        variants=["freewheeling-flares"],
        deck=["morph"] * 2,
    )
    assert not scene.offered("red")
    assert scene.hand("blue").count("morph") == 2
