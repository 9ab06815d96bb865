from math import log

import msgspec
import pytest
from click.testing import CliRunner

from cosmic_tui.bots.fitting.__main__ import main
from cosmic_tui.bots.fitting.regression import Choices, Shares
from cosmic_tui.bots.fitting.samples import Choice
from cosmic_tui.bots.model.weights import Weights, fitted, leaning
from cosmic_tui.effects import rulebook


def test_a_feature_is_worth_the_odds_that_it_gives():
    shares = Shares()
    for game in range(4000):
        lull = [{"luck": 1.0}, {}]
        shares.add(lull, lull, [1.0, 0.0] if game % 4 else [0.0, 1.0])
    assert shares.fit()["luck"] == pytest.approx(log(3), abs=0.03)


def test_a_habit_is_learnt_for_each_circumstance_beyond_its_head_start():
    choices, options = Choices(), [{"bold": 1.0}, {}]
    for turn in range(4000):
        choices.add([Choice({"ahead": 1.0}, options, [log(3), 0.0], int(turn % 4 == 0))])
        choices.add([Choice({"behind": 1.0}, options, [0.0, 0.0], int(turn % 4 > 0))])
    habits = choices.fit()
    assert leaning(habits, {"ahead": 1.0})["bold"] == pytest.approx(0, abs=0.03)
    assert leaning(habits, {"behind": 1.0})["bold"] == pytest.approx(-log(3), abs=0.03)


def test_the_command_adds_games_to_its_folder_and_fits_weights_like_those_that_ship(tmp_path):
    folder, out = tmp_path / "games", tmp_path / "weights.json"
    for _ in range(2):
        ran = CliRunner().invoke(main, [str(folder), "--games=1", "--jobs=1", f"--out={out}"])
        assert ran.exit_code == 0, ran.output
    assert sorted(path.name for path in folder.iterdir()) == ["0.record", "1.record"]
    made = msgspec.json.decode(out.read_bytes(), type=Weights)
    for part in Weights.__struct_fields__:
        general = {name for name in getattr(made, part) if ":" not in name}
        assert general and general <= getattr(fitted(), part).keys()


def test_every_card_with_a_weight_exists():
    weights = fitted()
    named = {name for name in (*weights.values, *weights.habits, *weights.endings) if ":" in name}
    assert named and {name.partition(":")[2] for name in named} <= rulebook().cards.keys()
