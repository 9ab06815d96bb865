import pytest

from tests.kit import Scene, defense, defense_ally, offense, offense_ally, play


def test_the_loser_wins():
    scene = play(red=offense("loser", card="attack-04", does=["power"]), blue=defense())
    assert (scene.totals, scene.outcome, scene.score("red")) == ((8, 10), "offense", 1)


def test_both_must_play_an_attack_if_they_can():
    scene = play(
        red=offense("loser", hand=["negotiate"], does=["power"]), blue=defense(hand=["morph"])
    )
    asked = [each.options for each in scene.asked if each.prompt.key == "ask.card"]
    assert [[option.id for option in each] for each in asked] == [["attack-10"], ["attack-06"]]


def test_a_negotiate_beats_an_attack_and_nobody_is_compensated():
    red = offense("loser", card="negotiate", hand=["plague"], does=["power"])
    scene = play(red=red, blue=defense(hand=["attack-04"]))
    assert (scene.outcome, scene.hand("red")) == ("offense", ["plague"])


def test_two_negotiates_still_deal():
    red = offense("loser", card="negotiate", does=["power"])
    assert play(red=red, blue=defense(card="negotiate"), deal=True).outcome == "deal"


def test_reverses_even_the_win_of_a_zapped_human():
    blue = defense("human", hand=["cosmic-zap"], does=["cosmic-zap:blue"])
    assert (
        play(red=offense("loser", card="attack-40", does=["power"]), blue=blue).outcome == "offense"
    )


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("loser", does=["power"]), blue=blue).outcome == "offense"


def test_super_declares_late_over_any_cards():
    red = offense(
        "loser", card="negotiate", hand=["attack-04", "flare-loser"], does=["flare-loser"]
    )
    scene = play(red=red, blue=defense())
    assert (scene.totals, scene.outcome) == (None, "offense")


def test_wild_after_an_upset_sends_every_ship_to_the_warp():
    scene = play(
        red=offense("loser", does=["power"]),
        blue=defense(hand=["flare-loser"], does=["flare-loser"]),
        green=offense_ally(ships=1),
        yellow=defense_ally(ships=2),
    )
    assert (scene.outcome, scene.hand("red")) == ("both-lose", ["attack-10"])
    assert [scene.warp(each) for each in scene.colours] == [4, 4, 1, 2]


@pytest.mark.parametrize(
    ("card", "playable"),
    [
        ("negotiate", {"negotiate", "attack-40@miser", "morph@miser"}),
        ("attack-06", {"attack-06", "attack-40@miser"}),
    ],
)
def test_only_an_attack_in_the_hand_binds_miser(card, playable):
    blue = defense("miser", card=card, sheet=["attack-40", "morph"])
    scene = Scene(red=offense("loser", does=["power"]), blue=blue)
    assert {each.id for each in scene.until("ask.card", "blue").options} == playable


def test_pacifist_loses_an_upset_and_is_compensated():
    red = offense("loser", hand=["quash"], does=["power"])
    scene = play(red=red, blue=defense("pacifist", card="negotiate"))
    assert (scene.outcome, scene.hand("blue")) == ("offense", ["quash"])
