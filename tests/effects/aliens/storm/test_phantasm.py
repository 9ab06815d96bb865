import pytest

from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import defense, offense, play


@pytest.mark.parametrize(
    ("whose", "totals", "old"), [("red", (24, 10), "attack-10"), ("blue", (14, 24), "attack-06")]
)
def test_an_encounter_card_replaces_either(whose, totals, old):
    scene = play(red=offense("phantasm", does=[whose]), blue=defense(), deck=["attack-20"])
    assert (scene.totals, scene.discards[0]) == (totals, old)


def test_another_card_is_discarded():
    scene = play(red=offense("phantasm"), blue=defense(), deck=["plague"])
    assert (scene.totals, scene.discards[0]) == ((14, 10), "plague")


def test_by_default_a_negotiate_goes_to_the_opponent():
    scene = play(red=offense("phantasm", card="attack-01"), blue=defense(), deck=["negotiate"])
    assert scene.outcome == "offense"


def test_zapped_it_turns_nothing_over():
    assert play(red=offense("phantasm"), blue=defense(**ZAP), deck=["attack-20"]).totals == (14, 10)


@pytest.mark.parametrize(("answer", "total"), [("yes", 24), ("no", 14)])
def test_wild_may_replace_its_own_card(answer, total):
    scene = play(
        red=offense(**playing("flare-phantasm", answer)), blue=defense(), deck=["attack-20"]
    )
    assert (scene.totals, scene.hand("red")) == ((total, 10), ["flare-phantasm"])


def test_wild_keeps_any_other_card():
    scene = play(red=offense(**playing("flare-phantasm")), blue=defense(), deck=["plague"])
    assert scene.hand("red") == ["flare-phantasm", "plague"]


def test_super_chooses_between_two():
    scene = play(
        red=offense("phantasm", **playing("flare-phantasm", "attack-30", "red")),
        blue=defense(),
        deck=["attack-01", "plague", "attack-30", "attack-40"],
    )
    assert (scene.totals, scene.discards[:3]) == ((34, 10), ["attack-10", "attack-01", "plague"])
