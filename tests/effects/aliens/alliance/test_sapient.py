from tests.kit import defense, offense, offense_ally, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def allied(card="attack-06", blue=None, variants=(), alien="sapient", **green):
    return play(
        red=offense(),
        blue=defense(card=card, **blue or {}),
        green=offense_ally(alien, ships=3, **green),
        variants=list(variants),
    )


def tokens(scene):
    return scene.power("sapient").counters["tokens"]


def test_a_win_earns_one_and_a_loss_one_a_ship():
    assert (tokens(allied()), tokens(allied("attack-30"))) == (1, 3)


def test_four_planets_give_one_more():
    assert tokens(allied(variants=["four-planets"])) == 2


def test_tokens_add_to_its_side_and_stay():
    scene = allied(tokens=5)
    assert (scene.totals[0], tokens(scene)) == (22, 6)


def test_zapped_it_adds_and_earns_nothing():
    scene = allied(blue=ZAP, tokens=5)
    assert (scene.totals[0], tokens(scene)) == (17, 5)


def test_as_a_main_player_it_adds_and_earns_nothing():
    scene = play(red=offense("sapient", tokens=5), blue=defense())
    assert (scene.totals[0], tokens(scene)) == (14, 5)


def test_super_doubles_what_it_earns():
    assert tokens(allied("attack-30", hand=["flare-sapient"], does=["flare-sapient"])) == 6


def test_wild_adds_its_home_colonies():
    assert allied(alien=None, hand=["flare-sapient"], does=["flare-sapient"]).totals[0] == 22
