import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests import properties
from tests.kit import Scene, bystander, defense, offense, offense_ally, play

STAGES = ["virus", "zombie", "human", "macron", "warpish"]


def staged(at=1, **written):
    """With the stages above, in place of those that it drew."""
    scene = Scene(**written)
    state, sheet = scene.game.state, scene.power("pentaform")
    state.powers = [each for each in state.powers if each.granted_by is None]
    state.powers += [
        Power(alien, sheet.holder if alien == STAGES[at - 1] else None, granted_by="pentaform")
        for alien in STAGES
    ]
    state.marks[0].data[:], sheet.counters["stage"] = STAGES, at
    scene.game.index_cards()
    return scene


def test_setup_orders_five_stages_and_removes_their_flares():
    game = Game(
        rulebook(), empty_board(Settings(players=3, aliens=("virus", "pentaform", "zombie")), 1)
    )
    game.halt_at = Phase.START_TURN
    game.go_on()
    order = []
    while game.decisions:
        [asked] = game.decisions
        properties.check(game, asked)
        order.append(asked.options[-1].id)
        game.answer(asked.answer(order[-1]))
    assert [each.alien for each in game.view(None).players[1].powers] == ["pentaform", order[0]]
    assert (game.state.marks[0].data[:4], len(game.pile(piles.OUT))) == (order, 5)


def test_it_uses_its_stage_and_grows_with_a_foreign_colony():
    scene = staged(red=offense("pentaform"), blue=defense()).run()
    assert (scene.totals, scene.aliens("red")) == ((40, 10), ["pentaform", "zombie"])


def test_it_stops_at_the_last_stage():
    assert staged(5, red=offense("pentaform"), blue=defense()).run().aliens("red") == [
        "pentaform",
        "warpish",
    ]


def test_losing_a_foreign_colony_sets_it_back():
    scene = staged(
        3,
        red=offense(),
        blue=defense(),
        green=offense_ally("pentaform", ships=1, colonies={"red-2": 1}),
        answers={"ask.commit": [["red-2"]]},
    )
    scene.until("ask.card")
    assert scene.aliens("green") == ["pentaform", "zombie"]


def test_the_two_powers_are_zapped_separately():
    scene = staged(
        red=offense("pentaform"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    ).run()
    assert (scene.totals, scene.aliens("red")) == ((14, 10), ["pentaform", "zombie"])
    scene = staged(
        2, red=offense("pentaform"), blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    ).run()
    assert (scene.aliens("red"), scene.game.state.encounter.zapped) == (
        ["pentaform", "zombie"],
        ["pentaform"],
    )


def test_the_changeling_takes_every_stage():
    scene = staged(
        red=offense("changeling", does=["power", "swap"]), blue=defense("pentaform")
    ).run()
    assert (scene.aliens("red"), scene.aliens("blue")) == (["pentaform", "zombie"], ["changeling"])
    assert [mark.seat for mark in scene.view("blue").marks] == [0]


def test_wild_becomes_one_of_two_whose_flares_join_the_deck():
    scene = play(
        red=offense(),
        blue=defense(),
        green=bystander("virus", hand=["flare-pentaform"], does=["flare-pentaform"]),
    )
    [alien] = scene.aliens("green")
    flares = [card for card in scene.pile("deck:cosmic") if card.startswith("flare-")]
    assert (len(flares), f"flare-{alien}" in flares, "flare-pentaform" in scene.discards) == (
        2,
        True,
        True,
    )


def test_super_swaps_two_stages():
    scene = staged(
        red=offense("pentaform", hand=["flare-pentaform"], does=["flare-pentaform", "virus,human"]),
        blue=defense(),
        start="regroup",
    ).run()
    assert (scene.totals, scene.game.state.marks[0].data[:3]) == (
        (18, 10),
        ["human", "zombie", "virus"],
    )


@pytest.mark.parametrize(("planet", "stage"), [("red-3", "macron"), ("red-2", "zombie")])
def test_it_follows_a_planet_that_moves(planet, stage):
    """Its colony on the first becomes foreign. On the second it has none, and one comes home."""
    colonies = {"red-2": 0, "blue-4": 1} if planet == "red-2" else {}
    red = offense(
        "pentaform",
        hand=["flare-leviathan"],
        colonies=colonies,
        does=["flare-leviathan", planet, "blue-4"],
    )
    assert staged(3, red=red, blue=defense()).run().aliens("red") == ["pentaform", stage]


def test_a_home_planet_that_is_stolen_is_no_foreign_colony_lost():
    scene = staged(
        3,
        red=offense("pentaform"),
        blue=defense(card="attack-40"),
        green=bystander("the-claw", sheet=["attack-10"]),
    ).run()
    assert (len(scene.game.system(0)), scene.aliens("red")) == (4, ["pentaform", "human"])


def test_wild_is_discarded_where_it_was_the_end_of_the_pentaform():
    lost = {f"green-{n}": 0 for n in (1, 2, 3)}
    green = bystander(
        "pentaform", hand=["flare-pentaform"], colonies=lost, does=["flare-pentaform"]
    )
    scene = staged(red=offense(), blue=defense(), green=green).run()
    assert (len(scene.aliens("green")), "flare-pentaform" in scene.discards) == (1, True)
