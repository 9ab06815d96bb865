import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, defense, defense_ally, offense, play


@pytest.mark.parametrize(("side", "totals"), [("offense", (15, 10)), ("defense", (14, 15))])
def test_either_low_attack_becomes_eleven(side, totals):
    assert play(red=offense("vox", does=[f"power:{side}"]), blue=defense()).totals == totals


def test_not_a_higher_card_nor_as_an_ally_of_the_defense():
    assert play(red=offense("vox", card="attack-12"), blue=defense()).offered("red") == {
        "vox:defense"
    }
    assert play(red=offense(), blue=defense(), green=defense_ally("vox")).offered("green") == set()


def test_a_kicker_multiplies_the_eleven():
    scene = play(
        red=offense("vox", **playing("kicker-2", "power:offense")),
        blue=defense(),
        variants=["reward-deck"],
    )
    assert scene.totals == (26, 10)


def test_zapped_the_card_stays():
    assert play(red=offense("vox", does=["power"]), blue=defense(**ZAP)).totals == (14, 10)


def test_wild_counts_eleven_for_its_ships():
    assert play(
        red=offense(), blue=defense(), green=defense_ally(ships=2, **playing("flare-vox"))
    ).totals == (14, 21)


def test_super_draws_eleven_and_stays_in_the_hand():
    scene = Scene(red=offense(), blue=defense("vox", card=None, **playing("flare-vox"))).run(
        Phase.REVEAL
    )
    assert len(scene.hand("blue")) == 11 + 1 - 1 and "flare-vox" in scene.hand("blue")
