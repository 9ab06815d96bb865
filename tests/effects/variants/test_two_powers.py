import pytest

from cosmic_tui.bots.arena.matches import play_game
from cosmic_tui.bots.arena.tally import Tally
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.public.settings import Settings
from tests.kit import Scene, bystander, defense, offense


def with_human_too(red, *variants, answers=None, **written):
    """Red is the Human besides."""
    players = {"red": red, "blue": defense(), "green": bystander()} | written
    scene = Scene(answers, **players, variants=["two-powers", *variants])
    scene.game.state.powers.append(Power("human", 0, hidden="hidden-powers" in variants))
    scene.game.index_cards()
    return scene


def test_both_powers_work_at_once():
    assert with_human_too(offense("virus")).run().totals == (44, 10)


def test_a_zap_stops_one_power_only():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    scene = with_human_too(offense("virus"), blue=blue).run()
    assert (scene.game.state.encounter.zapped, scene.totals) == (["human"], (40, 10))


def test_too_few_home_colonies_lose_both():
    red = offense("virus", colonies={"red-1": 0, "red-2": 0, "red-3": 0})
    assert with_human_too(red).run().totals == (14, 10)


@pytest.mark.parametrize(("up", "down", "total"), [("virus", "human", 40), ("human", "virus", 18)])
def test_hidden_powers_are_turned_up_one_at_a_time(up, down, total):
    red = offense("virus", does=["turn-up"])
    scene = with_human_too(red, "hidden-powers", answers={"hidden-powers.which": [[up]]}).run()
    assert (scene.totals[0], scene.power(down).hidden) == (total, True)
    assert down not in repr(scene.view("blue"))


def test_both_can_be_turned_up_at_the_last_moment():
    scene = with_human_too(offense("virus"), "hidden-powers")
    scene.answer(scene.until("Revealed", "red"), "hidden-powers/turn-up")
    scene.answer(scene.until("hidden-powers.which"), "virus")
    scene.answer(scene.until("Revealed", "red"), "hidden-powers/turn-up")
    assert scene.run().totals == (44, 10)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_play_the_house_rules_to_a_single_winner(level):
    variants = ("two-powers", "alien-draft", "no-shared-wins", "four-planets", "hidden-powers")
    levels = [level, "normal", "normal"]
    result = play_game(rulebook(), Settings(players=3, variants=variants), levels, 1, check=True)
    assert (result.trace, len(result.winners)) == (None, 1)
    tally = Tally()
    tally.add(result)
    assert sorted(record.wins for _, record in tally.ranked("alien")) == [0, 0, 0, 0, 1, 1]
