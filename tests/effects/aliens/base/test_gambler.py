import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense, play


def gamble(claim, challenge, *more, hand=()):
    red = offense("gambler", ships=3, hand=list(hand), does=["power", claim, *more])
    return play(red=red, blue=defense(ships=2, does=[challenge]))


def test_an_accepted_claim_counts_and_the_card_goes_unseen_under_the_deck():
    scene = gamble("attack-40", "no")
    assert (scene.totals, scene.pile(piles.deck())[0]) == ((43, 8), "attack-10")
    assert not scene.game.state.known[scene.game.pile(piles.deck())[0]] >> scene.seat("blue") & 1
    assert "attack-10" not in repr([each.message for each in scene.game.events])


def test_the_opponent_reveals_first():
    scene = Scene(red=offense("gambler"), blue=defense())
    scene.until("Turning")
    assert [each["card"] for each in scene.logged("log.reveals")] == ["attack-06"]


def test_a_lie_costs_as_many_other_ships_as_it_has_in_the_encounter():
    scene = gamble("attack-40", "yes")
    assert (scene.totals, scene.warp("red"), scene.ships("red", "blue-1")) == ((13, 8), 3, 3)
    assert "attack-10" in scene.discards


def test_doubting_the_truth_costs_the_opponent():
    scene = gamble("attack-10", "yes")
    assert (scene.totals, scene.warp("red"), scene.warp("blue")) == ((13, 8), 0, 4)


def test_a_morph_copies_the_claim():
    red = offense("gambler", does=["power", "attack-40"])
    assert play(red=red, blue=defense(card="morph", does=["no"])).totals == (44, 44)


def test_claims_during_planning_when_oracle_asks_for_its_card():
    scene = Scene(
        red=offense("gambler", does=["power", "attack-20"]), blue=defense("oracle", does=["no"])
    )
    scene.until("ask.card", "blue")
    assert (scene.game.state.phase, len(scene.logged("gambler.claims"))) == (Phase.PLANNING, 1)
    assert scene.run().totals == (24, 10)


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = play(red=offense("gambler", does=["power"]), blue=blue)
    assert (scene.totals, scene.logged("gambler.claims")) == ((14, 10), [])


@pytest.mark.parametrize(("claim", "warps"), [("attack-40", (8, 2)), ("attack-10", (0, 9))])
def test_super_raises_the_penalty(claim, warps):
    scene = gamble(claim, "yes", "flare-gambler", "5", hand=["flare-gambler"])
    assert (scene.warp("red"), scene.warp("blue")) == warps


@pytest.mark.parametrize(("spread", "total"), [("4", 18), ("5", 14)])
def test_wild_adds_a_spread_that_is_met(spread, total):
    red = offense(hand=["flare-gambler"], does=["flare-gambler", spread])
    assert play(red=red, blue=defense()).totals == (total, 10)


def test_by_default_a_claim_of_the_only_copy_of_ones_own_card_is_challenged():
    scene = play(
        red=offense("gambler", ships=1, does=["power", "attack-20"]),
        blue=defense(card="attack-20", hand=["attack-20"]),
    )
    assert scene.logged("gambler.lied")


def test_questions_whose_defaults_tell_of_hidden_cards_are_secret():
    spreading = play(red=offense(hand=["flare-gambler"], does=["flare-gambler"]), blue=defense())
    asked = [*gamble("attack-40", "no").asked, *spreading.asked]
    assert {each.prompt.key: each.secret for each in asked if "gambler." in each.prompt.key} == {
        "gambler.claim": True,
        "gambler.challenge": True,
        "gambler.spread": True,
    }


@pytest.mark.parametrize(("gone", "claim"), [(0, "attack-08"), (7, "attack-10")])
def test_by_default_it_bluffs_the_card_with_the_most_copies_left(gone, claim):
    scene = Scene(red=offense("gambler", card="attack-01", does=["power"]), blue=defense())
    scene.add(piles.discards(), *["attack-08"] * gone)
    assert scene.until("gambler.claim").default == [claim]
