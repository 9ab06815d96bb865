"""A card that changes who wins is heeded by the check, the advice, the view and the bots."""

import pytest

from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.change import Change
from cosmic_tui.bots.model.evaluation import Evaluation
from cosmic_tui.bots.model.weights import RULES_OF_THUMB
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.queries import Victory
from tests.engine.made_up import rules_with
from tests.kit import Scene, bystander, defense, offense


def nearer(c, victory):
    victory.goals[c.seat] -= 1


def barred(c, victory):
    victory.barred += (c.seat,)


def nearer_in_secret(c, victory):
    if victory.secrets:
        nearer(c, victory)


def with_the_offense(c, victory):
    if c.offense in victory.winners:
        victory.carried[c.seat] = "upstart"


def abroad(count):
    return {f"blue-{n}": 1 for n in range(2, 2 + count)}


def scene_with(change, colonies, red=None):
    """Green has the card, and joins the offense if it is invited."""
    alien = Alien("upstart")
    alien.adjusts(Victory, "power")(change)
    green = bystander("upstart", colonies=abroad(colonies))
    return Scene(rules=rules_with(alien), red=red or offense(), blue=defense(), green=green)


CASES = [(nearer, 3, True), (nearer, 2, False), (barred, 4, False)]


@pytest.mark.parametrize(("change", "colonies", "wins"), [*CASES, (nearer_in_secret, 3, True)])
def test_the_check_heeds_it(change, colonies, wins):
    scene = scene_with(change, colonies)
    scene.answer(scene.until("ask.invite", "red"), "green")
    scene.answer(scene.until("ask.ally", "green"), "offense")
    assert scene.run().score("green") == colonies + 1
    assert scene.winners == ["green"] * wins


@pytest.mark.parametrize(("change", "colonies", "wins"), [*CASES, (nearer_in_secret, 3, False)])
def test_the_view_and_the_bots_heed_what_is_public(change, colonies, wins):
    scene = scene_with(change, colonies)
    scene.until("ask.invite", "red")
    view, green = scene.view("red"), scene.seat("green")
    [target] = [planet for planet in view.planets if planet.id == "blue-1"]
    assert target.winners == [green] * wins
    assert (
        Board(view, Evaluation(RULES_OF_THUMB, scene.game.rules.cards)).wins_at(green, "blue-1")
        == wins
    )


@pytest.mark.parametrize(
    ("change", "colonies", "invited"),
    [(nearer, 3, []), (nearer, 2, ["green"]), (nearer_in_secret, 3, ["green"])],
)
def test_the_advice_is_not_to_invite_a_player_known_to_be_one_short(change, colonies, invited):
    assert scene_with(change, colonies).until("ask.invite", "red").default == invited


def test_bots_do_not_take_a_barred_player_with_five_colonies_to_have_won():
    scene = scene_with(barred, 4)
    scene.game.shift(scene.seat("green"), "green-1", "red-1", 1)
    board = Board(scene.view("red"), Evaluation(RULES_OF_THUMB, scene.game.rules.cards))
    assert (scene.score("green"), Change(board).winners()) == (5, [])


def test_each_player_is_shown_their_own_goal():
    view = scene_with(nearer, 3).view("red")
    assert [(each.score, each.goal) for each in view.players] == [(0, 5), (0, 5), (3, 4)]


def test_a_player_may_be_carried_to_a_win_by_another():
    scene = scene_with(with_the_offense, 0, red=offense(colonies=abroad(4)))
    assert scene.run().winners == ["red", "green"]
