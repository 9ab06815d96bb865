from tests.kit import Scene, defense, offense, offense_ally, play


def test_own_ships_multiply_the_card_and_allies_add():
    scene = play(
        red=offense("virus", ships=3, card="attack-12"),
        blue=defense(),
        green=offense_ally(ships=2),
    )
    assert scene.totals == (38, 10)
    assert scene.logged("log.totals")[0]["sum"] == "12 x 3 + 2"


def test_a_defense_without_ships_multiplies_by_nothing():
    scene = play(red=offense(ships=1, card="attack-00"), blue=defense("virus", ships=0))
    assert scene.totals == (1, 0)


def test_a_negotiate_does_not_use_the_power():
    scene = play(red=offense("virus", card="negotiate"), blue=defense())
    assert not scene.logged("log.uses-power")


def test_zapped_it_adds():
    scene = play(red=offense("virus"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert scene.totals == (14, 10)


def test_super_multiplies_by_the_whole_side():
    scene = play(
        red=offense("virus", ships=3, hand=["flare-virus"], does=["flare-virus"]),
        blue=defense(),
        green=offense_ally(ships=2),
    )
    assert scene.totals == (50, 10)
    assert scene.hand("red") == ["flare-virus"]


def test_wild_multiplies_own_ships_by_allied_ones():
    scene = play(
        red=offense(ships=4, hand=["flare-virus"], does=["flare-virus"]),
        blue=defense(),
        green=offense_ally(ships=2),
        yellow=offense_ally(ships=3),
    )
    assert scene.totals == (10 + 4 * 5, 10)


def test_the_hint_for_the_super_knows_when_a_high_total_loses():
    scene = Scene(
        hazards=["meteor-storm"],
        red=offense("virus", ships=1, hand=["flare-virus"]),
        blue=defense(card="attack-01"),
        green=offense_ally(ships=2),
    )
    assert scene.until("SuperChance").option("flare-virus").worth < 0
