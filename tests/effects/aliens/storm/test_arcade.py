import pytest

from cosmic_tui.effects.aliens.alliance.horde import spawned
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

SHEET = piles.aboard("arcade")


@pytest.mark.parametrize(("card", "captured"), [("attack-15", 0), ("attack-20", 1)])
def test_a_win_by_ten_captures_a_ship(card, captured):
    scene = play(red=offense("arcade", card=card), blue=defense())
    assert (scene.ships("blue", SHEET), scene.warp("blue")) == (captured, 4)


def test_exactly_ten_is_enough_for_an_ally():
    scene = play(
        red=offense(card="attack-15"), blue=defense(), green=offense_ally("arcade", ships=1)
    )
    assert (scene.totals, scene.ships("blue", SHEET)) == ((20, 10), 1)


def test_an_attack_against_a_negotiate_captures_even_if_it_loses():
    scene = play(red=offense("arcade"), blue=defense("pacifist", card="negotiate"))
    assert (scene.outcome, scene.ships("blue", SHEET)) == ("defense", 1)


def test_zapped_it_captures_none():
    scene = play(red=offense("arcade", card="attack-20"), blue=defense(**ZAP))
    assert scene.ships("blue", SHEET) == 0


@pytest.mark.parametrize(("blue", "green", "wins"), [(2, 0, True), (1, 2, False), (1, 3, True)])
def test_three_of_a_colour_or_five_in_all_win(blue, green, wins):
    scene = Scene(
        red=offense("arcade", card="attack-20"),
        blue=defense(),
        green=bystander(),
        yellow=bystander(),
    )
    scene.game.shift(1, "blue-2", SHEET, blue)
    for n in range(green):
        scene.game.shift(2 + n % 2, ("green-1", "yellow-1")[n % 2], SHEET, 1)
    assert scene.run().winners == ["red"] * wins


def test_a_token_cannot_be_handed_over():
    scene = Scene(
        red=offense("arcade", card="attack-20"), blue=defense("horde", colonies={"blue-3": 0})
    )
    for planet in ("blue-2", "blue-3"):
        scene.game.add_ship(1, planet, "horde")
    Context(scene.game, 1).leave(spawned)
    question = scene.until("ask.surrender")
    assert "blue-3" not in [option.id for option in question.options]
    scene.answer(question, "blue-2")
    assert scene.run().ships("blue", SHEET) == 1
    assert "ask.which-ships" not in [each.prompt.key for each in scene.asked]


def test_nor_can_a_hired_ship():
    # The negotiate wins, so the hired ship is still on its planet.
    scene = Scene(
        red=offense("arcade"),
        blue=defense("merchant", card="negotiate", hand=["quash"], does=["power", "quash"]),
        green=defense_ally("human", ships=1, hand=["cosmic-zap"], does=["cosmic-zap:green"]),
    )
    scene.answer(scene.until("ask.surrender"), "blue-1")
    assert (scene.run().outcome, scene.ships("blue", SHEET)) == ("defense", 1)
    assert "ask.which-ships" not in [each.prompt.key for each in scene.asked]


def test_wild_costs_every_loser_another_ship():
    scene = play(
        red=offense(card="attack-20", **playing("flare-arcade")),
        blue=defense(),
        green=defense_ally(ships=1),
    )
    assert (scene.warp("blue"), scene.warp("green")) == (5, 2)


def test_super_captures_from_an_ally():
    scene = play(
        red=offense("arcade", card="attack-20", **playing("flare-arcade")),
        blue=defense(),
        green=defense_ally(ships=1),
    )
    assert (scene.ships("blue", SHEET), scene.ships("green", SHEET)) == (0, 1)
