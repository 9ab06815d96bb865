import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.effects.aliens.alliance.horde import spawned
from cosmic_tui.engine.actions import powers, ships
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import with_defaults
from tests.kit import Scene, defense, defense_ally, offense, play


def tokens(scene, colour, kind="horde"):
    return len(ships.of_kind(Context(scene.game, 0), scene.seat(colour), kind))


def rewarded(**green):
    return {
        "red": offense(card="attack-04"),
        "blue": defense(),
        "green": defense_ally("horde", ships=3, **green),
    }


def test_each_card_drawn_and_ship_retrieved_adds_a_token():
    scene = play(**rewarded(warp=1))
    assert (tokens(scene, "green"), scene.game.fleet_size(2)) == (3, 23)


def test_the_starting_hand_adds_none():
    game = Game.new(rulebook(), Settings(players=3, aliens=("horde", "virus", "clone")), 1)
    assert game.fleet_size(0) == 20


def test_the_reward_deck_adds_none():
    scene = play(**rewarded(), variants=["reward-deck"], answers={"ask.rewards": [["reward"] * 3]})
    assert tokens(scene, "green") == 0


def test_zapped_it_adds_none():
    scene = play(
        **rewarded() | {"red": offense(card="attack-04", hand=["cosmic-zap"], does=["cosmic-zap"])}
    )
    assert tokens(scene, "green") == 0


def test_super_doubles_them_for_the_encounter():
    assert (
        tokens(play(**rewarded(warp=1, hand=["flare-horde"], does=["flare-horde"])), "green") == 6
    )


@pytest.mark.parametrize("victor", [None, "void", "fungus"])
def test_tokens_fight_and_perish_however_they_are_lost(victor):
    scene = Scene(red=offense(victor, card="attack-20"), blue=defense("horde", ships=2))
    scene.game.add_ship(1, "blue-1", "horde")
    Context(scene.game, 1).leave(spawned)
    assert scene.run().totals == (24, 9)
    assert (tokens(scene, "blue"), scene.game.fleet_size(1)) == (0, 20)


def test_the_power_cannot_be_taken():
    scene = Scene(red=offense("virus"), blue=defense("horde"))
    with_defaults(powers.swap_powers(Context(scene.game, 0), 0, 1))
    assert scene.aliens("blue") == ["horde"]


def recruited():
    return Scene(
        red=offense(warp=1, hand=["flare-horde"], does=["flare-horde", "red-2"]),
        blue=defense(),
        start="regroup",
    ).run(Phase.DESTINY)


def test_wild_adds_a_ship_in_place_of_the_retrieval():
    scene = recruited()
    assert (
        scene.warp("red"),
        scene.ships("red", "red-2"),
        tokens(scene, "red", "flare-horde"),
    ) == (1, 5, 1)


def test_a_recruit_left_alone_is_gone():
    scene = recruited()
    scene.game.shift(0, "red-2", "red-3", 4)
    assert tokens(scene.run(), "red", "flare-horde") == 0
