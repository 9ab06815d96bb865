import pytest

from cosmic_tui.bots.review import best_advice, chances_to_win
from cosmic_tui.effects import rulebook
from tests.kit import Scene, bystander, defense, offense

FOUR = {f"green-{number}": 1 for number in range(1, 5)}


@pytest.mark.parametrize(("seat", "open_hands"), [(None, False), (None, True), (1, False)])
def test_the_leader_has_the_best_chance_in_any_view(seat, open_hands):
    scene = Scene(red=offense(colonies=FOUR), blue=defense(), green=bystander())
    scene.until("ask.invite", "red")
    chances = chances_to_win(rulebook(), scene.game.view(seat, open_hands))
    assert sum(chances) == pytest.approx(1, abs=1e-4)
    assert chances[0] > 0.4 > max(chances[1:])


def test_the_best_advice_for_the_game_is_the_best_card():
    red = offense(card="attack-23", hand=["attack-04"], colonies=FOUR)
    scene = Scene(red=red, blue=defense(), green=bystander())
    decision = scene.until("ask.card", "red")
    assert best_advice(rulebook(), scene.game, decision).picks == ["attack-23"]
