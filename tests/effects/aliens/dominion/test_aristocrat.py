from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests import properties
from tests.kit import bystander, defense, offense, play


def flares(scene, colour="red"):
    return [card for card in scene.hand(colour) if card.startswith("flare-")]


def test_it_picks_its_opening_hand_before_anyone_is_dealt():
    game = Game(
        rulebook(), empty_board(Settings(players=3, aliens=("virus", "aristocrat", "zombie")), 1)
    )
    game.go_on()
    [picking] = game.decisions
    properties.check(game, picking)
    assert "flare-aristocrat" not in [each.id for each in picking.options]
    assert not any(game.pile(piles.hand(seat)) for seat in game.seats)
    game.halt_at = Phase.START_TURN
    game.answer(picking.answer("attack-40", "flare-virus", *["negotiate"] * 6))
    assert sorted(game.ids(game.pile(piles.hand(1)))) == [
        "attack-40",
        "flare-virus",
        *["negotiate"] * 6,
    ]
    assert [len(game.pile(piles.hand(seat))) for seat in game.seats] == [8, 8, 8]


def test_it_draws_one_unused_flare_an_encounter():
    scene = play(
        red=offense("aristocrat", hand=["flare-virus"], does=["power", "power"]),
        blue=defense(),
        green=bystander("virus"),
        unused=True,
    )
    assert (len(flares(scene)), scene.pile("out")) == (2, [])


def test_a_second_unmatched_flare_costs_one():
    scene = play(
        red=offense("aristocrat", hand=["flare-virus"], does=["power", "flare-virus"]),
        blue=defense(),
    )
    assert (len(flares(scene)), scene.pile("out")) == (1, ["flare-virus"])


def test_zapped():
    assert not flares(
        play(
            red=offense("aristocrat", does=["power"]),
            blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        )
    )


def test_wild_searches_and_shuffles_the_discards_in():
    scene = play(
        red=offense(hand=["flare-aristocrat"], does=["flare-aristocrat"]),
        blue=defense("aristocrat"),
        discard=["attack-01"],
        start="regroup",
    )
    assert (scene.hand("red"), flares(scene, "blue")) == (["attack-40"], ["flare-aristocrat"])
    assert "attack-01" not in scene.discards


def test_super_draws_three_or_chooses_one():
    def lavish(*does):
        return play(
            red=offense(
                "aristocrat", hand=["flare-aristocrat"], does=["power", "flare-aristocrat", *does]
            ),
            blue=defense(),
        )

    assert len(flares(lavish("three"))) == 2
    assert flares(lavish("choose", "flare-virus")) == ["flare-virus"]


def test_a_second_power_still_draws_what_its_own_setup_needs():
    game = Game(
        rulebook(), empty_board(Settings(players=3, aliens=("aristocrat", "miser", "zombie")), 1)
    )
    game.halt_at = Phase.START_TURN
    game.go_on()
    game.power_of["miser"].holder = 0
    while game.decisions:
        game.answer(game.decisions[0].answer(*game.decisions[0].default))
    assert [len(game.pile(pile)) for pile in (piles.hand(0), piles.sheet("miser"))] == [8, 8]
