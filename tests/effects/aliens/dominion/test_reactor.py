import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.phases.setup import empty_board
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import bystander, defense, offense, offense_ally, play

CORE = "sheet:reactor:pile"


def test_setup_takes_the_other_players_flares():
    game = Game(
        rulebook(), empty_board(Settings(players=3, aliens=("virus", "reactor", "zombie")), 1)
    )
    game.halt_at = Phase.START_TURN
    game.go_on()
    assert sorted(game.ids(game.pile(CORE))) == ["flare-virus", "flare-zombie"]


@pytest.mark.parametrize(
    ("blue", "given"),
    [(defense(), ["flare-zombie"]), (defense(hand=["cosmic-zap"], does=["cosmic-zap"]), [])],
)
def test_its_winning_main_player_gets_their_flare_unless_it_is_zapped(blue, given):
    assert (
        play(
            red=offense("zombie"), blue=blue, green=offense_ally("reactor", sheet=["flare-zombie"])
        ).hand("red")
        == given
    )


@pytest.mark.parametrize(("way", "hand"), [("take", ["flare-virus"]), ("own", ["flare-reactor"])])
def test_uninvited_it_takes_the_losers_flare_or_its_own(way, hand):
    green = bystander("reactor", sheet=["flare-virus", "flare-reactor"], does=[f"snubbed:{way}"])
    assert (
        play(red=offense(card="attack-40"), blue=defense("virus"), green=green).hand("green")
        == hand
    )
    assert not play(
        red=offense(card="attack-40"),
        blue=defense("virus"),
        green=green,
        answers={"ask.invite": [["green"]]},
        unused=True,
    ).offered("green")


def test_or_discards_the_losers_for_good():
    scene = play(
        red=offense(card="attack-40"),
        blue=defense("virus"),
        green=bystander("reactor", hand=["flare-virus"], does=["snubbed:drop"]),
    )
    assert "flare-virus" in scene.discards


def test_only_discarded_flares_of_aliens_in_the_game_come_to_the_sheet():
    scene = play(
        red=offense("virus"),
        blue=defense(card=None, hand=["flare-virus", "flare-zombie"]),
        green=bystander("reactor"),
    )
    assert scene.pile(CORE) == ["flare-virus"]


def test_playing_another_super_forfeits_its_flare():
    red = offense(
        "whirligig", hand=["flare-reactor", "flare-whirligig"], does=["power", "flare-whirligig"]
    )
    assert play(red=red, blue=defense(), green=bystander("reactor")).hand("green") == [
        "flare-reactor"
    ]


def test_wild_founds_a_colony_for_a_winning_defense():
    scene = play(
        red=offense(card="attack-01"),
        blue=defense(hand=["flare-reactor"], does=["flare-reactor"]),
        green=bystander("reactor"),
    )
    assert (scene.score("blue"), scene.hand("green")) == (1, ["flare-reactor"])


@pytest.mark.parametrize(("sheet", "winners"), [([], ["red"]), (["flare-virus"], [])])
def test_super_wins_the_game_as_its_only_flare(sheet, winners):
    assert (
        play(
            red=offense("reactor", hand=["flare-reactor"], sheet=sheet, does=["flare-reactor"]),
            blue=defense(),
            unused=True,
        ).winners
        == winners
    )


def test_a_super_that_is_card_zapped_forfeits_it_too():
    red = offense("virus", hand=["flare-reactor", "flare-virus"], does=["flare-virus"])
    blue = defense(hand=["card-zap"], does=["card-zap"])
    assert play(red=red, blue=blue, green=bystander("reactor")).hand("green") == ["flare-reactor"]
