from tests.kit import bystander, defense, defense_ally, offense, offense_ally, play


def test_the_lower_total_wins_and_all_ships_but_the_opponents_subtract():
    scene = play(
        red=offense("anti-matter", card="attack-08"),
        blue=defense(),
        green=offense_ally(ships=2),
        yellow=defense_ally(ships=3),
    )
    assert (scene.totals, scene.outcome) == ((2, 7), "offense")


def test_a_tie_goes_to_the_defense():
    scene = play(red=offense("anti-matter", card="attack-14"), blue=defense())
    assert (scene.totals, scene.outcome) == ((10, 10), "defense")


def test_a_reinforcement_still_adds():
    blue = defense(hand=["reinforcement-5"], does=["reinforcement-5:offense"])
    scene = play(red=offense("anti-matter"), blue=blue)
    assert (scene.totals, scene.outcome) == ((11, 10), "defense")


def test_is_not_used_against_a_negotiate():
    scene = play(red=offense("anti-matter"), blue=defense(card="negotiate"))
    assert (scene.outcome, scene.logged("log.uses-power")) == ("offense", [])


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = play(red=offense("anti-matter"), blue=blue)
    assert (scene.totals, scene.outcome) == ((14, 10), "offense")


def test_a_blocked_flare_goes_back_and_another_may_be_played():
    flares = ["flare-chosen", "flare-mirror"]
    scene = play(
        red=offense(card="attack-04", hand=flares, does=flares),
        blue=defense(hand=["flare-anti-matter"], does=["flare-anti-matter"]),
    )
    assert (scene.hand("red"), scene.totals) == (flares, (10, 10))
    assert sum("flare-chosen" in [o.id for o in each.options] for each in scene.asked) == 1


def test_wild_needs_a_part_in_the_encounter_and_cannot_stop_a_super():
    scene = play(
        red=offense("human", hand=["flare-human"], does=["flare-human"]),
        blue=defense(hand=["flare-anti-matter"]),
    )
    assert not scene.offered("blue")
    scene = play(
        red=offense(hand=["flare-chosen"], does=["flare-chosen"]),
        blue=defense(),
        green=bystander(hand=["flare-anti-matter"]),
    )
    assert not scene.offered("green")


def test_super_stops_a_super_from_outside():
    scene = play(
        red=offense("human", hand=["flare-human"], does=["flare-human"]),
        blue=defense(),
        green=bystander("anti-matter", hand=["flare-anti-matter"], does=["flare-anti-matter"]),
    )
    assert (scene.totals, scene.hand("red")) == ((18, 10), ["flare-human"])
