import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

FLARE = {"hand": ["flare-tick-tock"], "does": ["flare-tick-tock"]}


@pytest.mark.parametrize(("variants", "tokens"), [((), 10), (("four-planets",), 8)])
def test_starts_with_its_tokens(variants, tokens):
    settings = Settings(players=2, variants=variants, aliens=("tick-tock", "virus"))
    game = Game(rulebook(), empty_board(settings, 1))
    game.halt_at = Phase.START_TURN
    game.go_on()
    assert game.power_of["tick-tock"].counters["tokens"] == tokens


@pytest.mark.parametrize(
    ("card", "deal", "left"),
    [("attack-10", False, 10), ("negotiate", False, 10), ("negotiate", True, 9)],
)
def test_ticks_for_a_deal_but_not_for_a_failed_one_or_a_win_by_the_offense(card, deal, left):
    scene = play(
        red=offense(card=card),
        blue=defense(card="negotiate"),
        green=bystander("tick-tock"),
        deal=deal,
    )
    assert scene.power("tick-tock").counters["tokens"] == left


def test_wins_when_a_defense_takes_its_last_token():
    scene = Scene(red=offense(), blue=defense(card="attack-40"), green=bystander("tick-tock"))
    scene.power("tick-tock").counters["tokens"] = 1
    assert scene.run().winners == ["green"]


def test_shares_a_win_that_the_same_deal_brings():
    four = {f"green-{number}": 1 for number in range(1, 5)}
    scene = Scene(
        red=offense(card="negotiate", colonies=four),
        blue=defense(card="negotiate"),
        green=bystander("tick-tock"),
        deal=True,
    )
    scene.power("tick-tock").counters["tokens"] = 1
    assert scene.run().winners == ["red", "green"]


def test_tells_bots_how_near_it_is_to_winning():
    scene = play(red=offense(), blue=defense(card="attack-40"), green=bystander("tick-tock"))
    [ambition] = scene.view("red").ambitions
    assert ambition.progress == pytest.approx(0.1)


def test_zapped_it_keeps_the_token():
    blue = defense(card="attack-40", hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("tick-tock"), blue=blue).power("tick-tock").counters["tokens"] == 10


def test_super_pays_a_ship_for_a_further_token():
    scene = play(red=offense(), blue=defense("tick-tock", card="attack-40", **FLARE))
    assert (scene.power("tick-tock").counters["tokens"], scene.warp("blue")) == (8, 1)


def test_wild_founds_a_colony_when_the_discards_become_the_deck():
    scene = Scene(
        red=offense(card="attack-04", **FLARE),
        blue=defense(),
        green=defense_ally(ships=1),
        discard=["morph"],
        answers={
            "ask.colony-where": [["green-2"]],
            "ask.colony-ships": [["red-5"] * 3 + ["red-4"]],
        },
    )
    scene.clear(piles.deck())
    assert scene.run().ships("red", "green-2") == 4
