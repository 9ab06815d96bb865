"""A situation may put 200 cards in a hand, so no work may grow with a hand's subsets."""

from tests.kit import Scene, defense, offense


def test_the_fewest_reinforcements_that_win_are_found_among_180():
    hand = ["reinforcement-2", "reinforcement-3", "reinforcement-5"] * 60
    scene = Scene(red=offense(card="attack-04", hand=hand), blue=defense(card="attack-20"))
    question = scene.until("Revealed", "red")
    # 17 more win, and 5 + 5 + 5 + 2 is the cheapest way to them.
    assert [question.option(f"reinforcement-{n}:offense").worth for n in (2, 3, 5)] == [1, 0, 1]
