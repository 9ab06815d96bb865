from tests.kit import bystander, defense, offense, play

FLARE = {"hand": ["flare-warpish"], "does": ["flare-warpish"]}


def test_adds_every_ship_in_the_warp():
    scene = play(red=offense("warpish", warp=1), blue=defense(warp=2), green=bystander(warp=4))
    assert scene.totals == (21, 10)


def test_needs_an_attack():
    scene = play(red=offense("warpish", card="negotiate", warp=1), blue=defense())
    assert not scene.logged("log.uses-power")


def test_zapped_it_adds_nothing():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("warpish", warp=5), blue=blue).totals == (14, 10)


def test_ships_that_leave_the_warp_afterwards_still_count():
    blue = defense(warp=2, hand=["flare-vacuum"], does=["flare-vacuum"])
    assert play(red=offense("warpish"), blue=blue).totals == (16, 10)


def test_wild_adds_its_players_own_ships():
    assert play(red=offense(warp=3, **FLARE), blue=defense(warp=2)).totals == (17, 10)


def test_super_subtracts_the_opponents_ships():
    assert play(red=offense("warpish", warp=3, **FLARE), blue=defense(warp=2)).totals == (19, 8)
