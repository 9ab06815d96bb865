import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense, offense_ally, play


def kicking(role, kicker, hand=(), **fields):
    return role(hand=[kicker, *hand], does=[kicker], **fields)


@pytest.mark.parametrize(
    ("kicker", "card", "total"),
    [
        ("kicker-2", "attack-10", 24),
        ("kicker-0", "attack-10", 4),
        ("kicker-3", "attack-minus-04", -8),
    ],
)
def test_multiplies_the_card_and_not_the_ships(kicker, card, total):
    scene = play(red=kicking(offense, kicker, card=card), blue=defense())
    assert (scene.totals, kicker in scene.discards) == ((total, 10), True)


def test_lies_face_down_until_the_reveal():
    scene = Scene(red=kicking(offense, "kicker-3"), blue=defense()).run(Phase.REVEAL)
    assert [played.card.face for played in scene.view("blue").encounter.offense.cards] == [
        None,
        None,
    ]
    assert "Kicker" not in repr(scene)


def test_one_for_each_main_player_and_none_for_an_ally():
    scene = play(
        red=offense(hand=["kicker-2", "kicker-3"], does=["kicker-2", "kicker-3"]),
        blue=kicking(defense, "kicker-2"),
        green=offense_ally(ships=1, hand=["kicker-2"]),
        unused=True,
    )
    assert (scene.totals, scene.hand("red"), scene.offered("green")) == (
        (25, 16),
        ["kicker-3"],
        set(),
    )


def test_the_offense_has_a_second_chance_after_the_defense_lays_one():
    scene = Scene(red=kicking(offense, "kicker-2"), blue=kicking(defense, "kicker-3"))
    scene.answer(scene.until("BeforeCards", "red"), "pass")
    assert scene.run().totals == (24, 22)


def test_a_morph_does_not_copy_it():
    assert play(red=kicking(offense, "kicker-2"), blue=defense(card="morph")).totals == (24, 14)


@pytest.mark.parametrize(("card", "taken"), [("negotiate", 4), ("crooked-deal", 5)])
def test_multiplies_compensation_before_a_crooked_deal_adds(card, taken):
    scene = play(
        red=kicking(offense, "kicker-2", card=card, ships=2), blue=defense(hand=["attack-04"] * 8)
    )
    assert len(scene.hand("red")) == taken


@pytest.mark.parametrize(
    ("kicker", "card", "lost"),
    [("kicker-2", "negotiate", (3, 6)), ("kicker-0", "crooked-deal", (2, 1))],
)
def test_multiplies_what_a_failed_deal_costs_the_opponent(kicker, card, lost):
    scene = play(red=kicking(offense, kicker, card=card), blue=defense(card="negotiate"))
    assert (scene.warp("red"), scene.warp("blue")) == lost


def test_stays_with_its_player_when_the_sorcerer_swaps_the_cards():
    scene = play(red=kicking(offense, "kicker-2"), blue=defense("sorcerer", does=["power"]))
    assert scene.totals == (16, 14)


def test_comes_after_the_mirror():
    scene = play(
        red=kicking(offense, "kicker-2", card="attack-12"), blue=defense("mirror", does=["power"])
    )
    assert scene.totals == (46, 64)


def test_multiplies_the_macrons_double_compensation():
    scene = play(
        red=kicking(offense, "kicker-3", alien="macron", card="negotiate", ships=1),
        blue=defense(hand=["attack-04"] * 8),
    )
    assert len(scene.hand("red")) == 6


def test_counts_in_its_players_preview():
    scene = Scene(red=kicking(offense, "kicker-2"), blue=defense())
    scene.until("ask.card")
    assert scene.game.preview(0, "attack-10").total == 24
