import pytest

from tests.kit import defense, offense, play

DECK = ["attack-20", "negotiate", "plague"]


@pytest.mark.parametrize(("how", "total"), [("add", 34), ("replace", 24)])
def test_an_attack_is_added_or_replaces_the_card(how, total):
    red = offense("chosen", does=["power", "attack-20", how])
    scene = play(red=red, blue=defense(), deck=DECK)
    assert (scene.totals, scene.hand("red")) == ((total, 10), [])
    assert sorted(scene.discards) == sorted([*DECK, "attack-10", "attack-06"])


def test_a_negotiate_can_only_replace():
    red = offense("chosen", does=["power", "negotiate"])
    assert play(red=red, blue=defense(card="negotiate"), deck=DECK).outcome == "no-deal"


def test_may_use_none_of_them_and_prays_only_once():
    red = offense("chosen", does=["power", "none", "power"])
    scene = play(red=red, blue=defense(), deck=DECK, unused=True)
    assert (scene.totals, scene.unused("red")) == ((14, 10), ["power"])


def test_without_an_encounter_card_all_are_discarded():
    scene = play(red=offense("chosen", does=["power"]), blue=defense(), deck=["plague"] * 3)
    assert (scene.totals, scene.discards.count("plague")) == ((14, 10), 3)


def test_an_added_card_is_not_reversed():
    red = offense("chosen", does=["power", "attack-20", "add"])
    assert play(red=red, blue=defense("mirror", does=["power"]), deck=DECK).totals == (25, 64)


def test_a_zap_may_come_before_the_draw():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = play(red=offense("chosen", does=["power"]), blue=blue, deck=DECK)
    assert (scene.totals, scene.logged("log.draws")) == ((14, 10), [])


@pytest.mark.parametrize("how", ["add", "replace"])
def test_a_zap_may_wait_until_the_card_is_shown(how):
    scene = play(
        red=offense("chosen", does=["power", "attack-20", how]),
        blue=defense(hand=["cosmic-zap"]),
        deck=DECK,
        answers={"blue window.Announced": [["pass"], ["cosmic-zap:red"]]},
    )
    keys = [event.message.key for event in scene.game.events]
    assert keys.index(f"chosen.will-{how}") < keys.index("log.zapped")
    assert scene.totals == (14, 10)
    assert sorted(scene.discards) == sorted([*DECK, "cosmic-zap", "attack-10", "attack-06"])


def test_a_late_zap_that_is_stopped_leaves_the_prayer_standing():
    scene = play(
        red=offense("chosen", hand=["card-zap"], does=["power", "attack-20", "add", "card-zap"]),
        blue=defense(hand=["cosmic-zap"]),
        deck=DECK,
        answers={"blue window.Announced": [["pass"], ["cosmic-zap:red"]]},
    )
    assert (scene.totals, scene.hand("red"), scene.hand("blue")) == ((34, 10), [], [])


def test_super_is_played_after_seeing_the_cards_and_keeps_the_others():
    red = offense("chosen", hand=["flare-chosen"], does=["power", "flare-chosen"])
    scene = play(red=red, blue=defense(), deck=DECK)
    keys = [event.message.key for event in scene.game.events]
    assert keys.index("log.drawn-cards") < keys.index("log.uses-super")
    assert scene.hand("red") == ["flare-chosen", "plague"]


def test_a_zap_on_the_super_ends_the_prayer():
    scene = play(
        red=offense("chosen", hand=["flare-chosen"], does=["power", "flare-chosen"]),
        blue=defense(hand=["cosmic-zap"]),
        deck=DECK,
        answers={"blue window.Announced": [["pass"], ["cosmic-zap:red"]]},
    )
    assert (scene.totals, scene.hand("red")) == ((14, 10), ["flare-chosen"])
    assert set(DECK) < set(scene.discards)


def test_wild_draws_a_card_in_time_to_play_it():
    red = offense(hand=["flare-chosen"], does=["flare-chosen"])
    scene = play(red=red, blue=defense(), deck=DECK, answers={"red ask.card": [["attack-20"]]})
    assert scene.totals == (24, 10)


def test_by_default_keeps_a_negotiate_rather_than_lose_with_an_attack():
    red = offense("chosen", card="negotiate", does=["power"])
    blue = defense(card="attack-40", hand=["morph"])
    assert play(red=red, blue=blue, deck=["attack-04"] * 3).hand("red") == ["morph"]


def test_an_added_card_is_shrunk_by_graviton():
    red = offense("chosen", does=["power", "attack-20", "add"])
    blue = defense("graviton", does=["power:tens"])
    assert play(red=red, blue=blue, deck=DECK).totals == (7, 4)
