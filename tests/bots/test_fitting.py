from itertools import combinations_with_replacement
from math import log

import msgspec
import pytest
from click.testing import CliRunner

from cosmic_tui.bots.fitting.__main__ import main
from cosmic_tui.bots.fitting.learning import with_rising_attacks
from cosmic_tui.bots.fitting.regression import Choices, Gains, Shares
from cosmic_tui.bots.fitting.samples import Choice
from cosmic_tui.bots.model.evaluation import Evaluation
from cosmic_tui.bots.model.weights import FITTED, Weights, fitted, leaning
from cosmic_tui.effects import rulebook


def test_a_feature_is_worth_the_odds_that_it_gives():
    shares = Shares()
    for game in range(4000):
        lull = [{"luck": 1.0}, {}]
        shares.add(lull, lull, [1.0, 0.0] if game % 4 else [0.0, 1.0])
    assert shares.fit({})["luck"] == pytest.approx(log(3), abs=0.03)


def test_a_habit_is_learnt_for_each_circumstance_beyond_its_head_start():
    choices, options = Choices(), [{"bold": 1.0}, {}]
    for turn in range(4000):
        choices.add([Choice({"ahead": 1.0}, options, [log(3), 0.0], int(turn % 4 == 0))])
        choices.add([Choice({"behind": 1.0}, options, [0.0, 0.0], int(turn % 4 > 0))])
    habits = choices.fit({})
    assert leaning(habits, {"ahead": 1.0})["bold"] == pytest.approx(0, abs=0.03)
    assert leaning(habits, {"behind": 1.0})["bold"] == pytest.approx(-log(3), abs=0.03)


def test_a_power_is_credited_with_what_follows_it_beyond_the_usual():
    gains = Gains()
    for _ in range(2000):
        gains.add([({"lost own": 1.0}, -0.1), ({"lost own": 1.0, "lost:zombie own": 1.0}, 0.2)])
    assert gains.fit()["lost:zombie"]["own"] == pytest.approx(0.3, abs=0.02)


def test_the_command_goes_on_from_its_folder_and_a_few_games_move_the_weights_little(tmp_path):
    folder, out, shipped = tmp_path / "games", tmp_path / "weights.json", fitted()
    for _ in range(2):
        ran = CliRunner().invoke(main, [str(folder), "--games=1", "--jobs=1", f"--out={out}"])
        assert ran.exit_code == 0, ran.output
    first = shipped.games[""]
    assert sorted(int(path.stem) for path in folder.glob("*.record")) == [first, first + 1]
    made = msgspec.json.decode(out.read_bytes(), type=Weights)
    assert made.games[""] == first + 2
    assert made != shipped
    assert made.values["needs-1"] == pytest.approx(shipped.values["needs-1"], abs=0.01)


@pytest.mark.parametrize("spoilt", [{}, {"attack-beyond": -1.0, "late-second-over-12": -1.0}])
def test_a_higher_attack_is_never_worth_less(spoilt):
    cards, values = rulebook().cards, fitted().values
    values = with_rising_attacks(values | spoilt) if spoilt else values
    worth = Evaluation(Weights(values, {}, {}), cards).hand
    attacks = [cards[f"attack-{value:02}"] for value in (4, 12, 15, 20, 30, 40)]
    for others in combinations_with_replacement(attacks, 2):
        hands = [worth([*others, card]) for card in attacks]
        for lateness in (0, 1):
            worths = [hand.plain + lateness * hand.late for hand in hands]
            assert worths == sorted(worths)


def test_every_card_with_a_weight_exists_and_the_weights_are_small():
    weights = fitted()
    parts = weights.values, weights.habits, weights.endings, weights.aftermath
    named = {name.partition(":")[2] for part in parts for name in part if ":" in name}
    assert named and named <= rulebook().cards.keys()
    assert FITTED.stat().st_size < 1_000_000
