import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

HOARD = piles.sheet("miser")
FROM_HOARD = {"red ask.card": [["attack-40@miser"]]}


def hoarding(*cards, **written):
    scene = Scene(**written)
    scene.clear(HOARD)
    scene.add(HOARD, *cards, seen_by=1 << scene.power("miser").holder)
    return scene


@pytest.mark.parametrize("pick", ["first", "second"])
def test_either_starting_hand_can_become_the_hoard(pick):
    game = Game(rulebook(), empty_board(Settings(players=2, aliens=("miser", "virus")), 1))
    game.halt_at = Phase.START_TURN
    game.go_on()
    dealt = {"first": game.pile(piles.hand(0)), "second": game.pile(HOARD)}
    game.answer(game.decisions[0].answer(pick))
    assert game.pile(HOARD) == dealt.pop(pick)
    assert [game.pile(piles.hand(0))] == list(dealt.values())
    assert [game.state.known[card] for card in game.pile(HOARD)] == [1] * 8


def test_plays_an_encounter_card_from_the_hoard():
    scene = hoarding("attack-40", red=offense("miser"), blue=defense(), answers=FROM_HOARD).run()
    assert (scene.totals, scene.hand("red")) == ((44, 10), ["attack-10"])


def test_zapped_it_must_play_from_the_hand():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = hoarding("attack-40", red=offense("miser"), blue=blue, answers=FROM_HOARD).run()
    assert (scene.totals, scene.pile(HOARD)) == ((14, 10), ["attack-40"])


def test_a_flare_from_the_hoard_returns_to_the_hoard():
    red = offense("miser", warp=3, does=["flare-warpish@miser"])
    scene = hoarding("attack-40", "flare-warpish", red=red, blue=defense()).run()
    assert (scene.totals, scene.pile(HOARD)) == ((17, 10), ["attack-40", "flare-warpish"])


def test_compensation_cannot_reach_the_hoard():
    scene = hoarding("attack-40", red=offense("miser"), blue=defense(card="negotiate")).run()
    assert (scene.hand("blue"), scene.pile(HOARD)) == ([], ["attack-40"])


def test_a_hoard_without_encounter_cards_may_be_replaced():
    scene = hoarding("quash", red=offense("miser", does=["renew"]), blue=defense()).run()
    assert len(scene.pile(HOARD)) == 8
    assert "quash" in scene.discards


def test_the_hoard_allows_no_second_encounter():
    scene = hoarding("attack-40", red=offense("miser"), blue=defense()).run()
    assert "miser/renew" not in scene.offered("red")
    assert scene.run(until=Phase.START_TURN).game.state.turn.seat == scene.seat("blue")


def test_a_quake_leaves_the_hoard_alone():
    scene = hoarding(
        "attack-40",
        red=offense("miser", card="attack-04", hand=["attack-08"] * 30),
        blue=defense(),
        green=defense_ally(ships=1),
    )
    scene.clear(piles.deck())
    scene.run()
    assert (scene.game.state.quakes, len(scene.hand("red"))) == (1, 8)
    assert scene.pile(HOARD) == ["attack-40"]


def test_super_adds_a_card_to_the_hoard():
    red = offense("miser", hand=["flare-miser"], does=["flare-miser"])
    scene = hoarding("attack-40", red=red, blue=defense(), deck=["morph"], start="regroup").run()
    assert scene.pile(HOARD) == ["attack-40", "morph"]


def test_wild_shelters_three_cards_from_compensation():
    hand = ["flare-miser", "attack-40", "attack-30", "attack-04"]
    scene = play(red=offense(hand=hand, does=["flare-miser"]), blue=defense(card="negotiate"))
    assert scene.hand("red") == ["attack-30", "attack-40", "flare-miser"]
    assert scene.hand("blue") == ["attack-04"]


def test_wild_keeps_three_cards_on_top_of_a_new_hand():
    hand = ["flare-miser", "quash", "plague", "reinforcement-2"]
    scene = play(
        red=offense(),
        blue=defense(card=None, hand=hand, does=["flare-miser"]),
        green=bystander(),
        deck=["attack-04"] * 8,
    )
    assert scene.hand("blue") == [*["attack-04"] * 7, "flare-miser", "plague", "quash"]


def test_wild_may_shelter_fewer_than_two_other_cards():
    hand = ["flare-miser", "attack-40", "attack-00"]
    red = offense(hand=hand, does=["flare-miser", "attack-40"])
    assert play(red=red, blue=defense(card="negotiate")).hand("blue") == ["attack-00"]


def test_a_discard_that_a_flare_asks_for_may_come_from_the_hoard():
    red = offense(
        "miser", hand=["flare-warhawk"], sheet=["negotiate", "morph"], does=["flare-warhawk"]
    )
    scene = play(red=red, blue=defense(), deck=["quash", "plague"], start="regroup")
    assert scene.pile(piles.sheet("miser")) == ["morph"]
    assert scene.hand("red") == ["flare-warhawk", "plague", "quash"]
