import pytest

from tests.kit import defense, offense, offense_ally, play


def test_it_cuts_its_lead_and_its_whole_side_is_rewarded():
    scene = play(
        red=offense("daredevil", hand=["attack-04", "attack-09"], does=["power"]),
        blue=defense(),
        green=offense_ally(ships=2),
    )
    assert (scene.totals, len(scene.hand("red")), len(scene.hand("green"))) == ((12, 10), 5, 2)


@pytest.mark.parametrize(("ships", "rewards"), [(4, 4), (3, 0)])
def test_the_margin_is_four(ships, rewards):
    assert len(play(red=offense("daredevil"), blue=defense(ships=ships)).hand("red")) == rewards


def test_zapped_it_neither_cuts_nor_earns():
    scene = play(
        red=offense("daredevil", hand=["attack-01"], does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert (scene.totals, scene.hand("red")) == ((14, 10), ["attack-01"])


@pytest.mark.parametrize(("card", "score", "warp"), [("attack-10", 2, 0), ("attack-12", 1, 3)])
def test_wild_gains_a_colony_or_loses_three(card, score, warp):
    scene = play(
        red=offense(card=card, hand=["flare-daredevil"], does=["flare-daredevil"]), blue=defense()
    )
    assert (scene.score("red"), scene.warp("red")) == (score, warp)


def test_super_allows_six():
    scene = play(
        red=offense(
            "daredevil", card="attack-12", hand=["flare-daredevil"], does=["flare-daredevil"]
        ),
        blue=defense(),
    )
    assert len(scene.hand("red")) == 5


def test_an_automatic_win_has_no_margin():
    scene = play(
        red=offense("human", card="attack-01", ships=1),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        green=offense_ally("daredevil"),
    )
    assert (scene.outcome, scene.totals, scene.hand("green")) == ("offense", (6, 10), [])
