import pytest

from tests.kit import Scene, defense, defense_ally, offense, play


def beaten(hand=(), does=(), theirs=(), they_do=(), card="attack-10"):
    return play(
        red=offense("ethic", ships=2, card=card, hand=list(hand), does=list(does)),
        blue=defense(card="attack-40", hand=["plague"] * 8 + list(theirs), does=list(they_do)),
        deck=["morph"] * 8,
    )


def test_a_lost_attack_is_compensated():
    assert beaten().hand("red") == ["plague"] * 2


@pytest.mark.parametrize("card", ["attack-10", "negotiate"])
def test_part_of_any_compensation_may_come_from_the_deck(card):
    assert beaten(does=["1"], card=card).hand("red") == ["morph", "plague"]


@pytest.mark.parametrize("answer", ["cosmic-zap", "ionic-gas"])
def test_zapped_or_gassed(answer):
    assert not beaten(theirs=[answer], they_do=[answer]).hand("red")


def test_super_names_the_number():
    assert beaten(["flare-ethic"], ["flare-ethic", "7", "0"]).hand("red").count("plague") == 7


def test_wild_gives_away_three_drawn_cards_at_most():
    scene = Scene(
        red=offense(),
        blue=defense(card="attack-40"),
        green=defense_ally(hand=["flare-ethic"], does=["flare-ethic"]),
        deck=["morph"] * 4,
        answers={"ethic.whom": [["red"], ["red"], ["blue"]]},
    )
    question = scene.until("ethic.give")
    assert question.most == 3
    scene.answer(question, *["morph"] * 3)
    scene.run()
    assert [scene.hand(each).count("morph") for each in ("red", "blue", "green")] == [2, 1, 1]
