import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import cosmic_tui.bots
from cosmic_tui.bots import LEVELS, Sight, make_bot, playing
from cosmic_tui.bots.arena.matches import Result, Series, play_game
from cosmic_tui.bots.arena.tally import Tally
from cosmic_tui.bots.playing import play_on
from cosmic_tui.catalog.schema import LANGUAGES
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import COLOURS


@pytest.mark.parametrize(
    "settings",
    [
        Settings(players=3, variants=("technology", "reward-deck")),
        Settings(players=8, hazards="extreme", variants=("four-planets", "hidden-powers")),
    ],
)
def test_every_level_plays_to_the_end(settings):
    levels = (LEVELS[::-1] * 2)[: settings.players]
    result = play_game(rulebook(), settings, levels, 1, check=True)
    assert result.error is None, result.trace
    assert len(result.aliens) == settings.players


def test_a_new_bot_in_a_restored_game_says_the_same_and_can_be_understood():
    rules = rulebook()
    game = Game.new(rules, Settings(players=4), 2)
    bots = [make_bot(level, rules, seat, 2) for seat, level in enumerate(LEVELS)]
    while not game.over and game.state.encounters < 7:
        decision = game.decisions[0]
        seat = decision.seat
        advice = bots[seat].advise(decision, Sight(game, seat))
        restored = Sight(Game.restore(rules, game.position()), seat)
        assert make_bot(LEVELS[seat], rules, seat, 2).answer(decision, restored) == advice.picks
        assert all(Wording(rules.catalog, each, COLOURS).text(advice.reason) for each in LANGUAGES)
        play_on(game, bots)


def test_a_game_that_will_not_end_is_reported(monkeypatch):
    monkeypatch.setattr(playing, "MOST_ENCOUNTERS", 2)
    result = play_game(rulebook(), Settings(), ["random"] * 5, 1)
    assert result.error.startswith("Stuck: no end after 2 encounters")


def test_each_level_takes_each_seat_in_turn():
    series = Series(Settings(players=3), ("hard", "easy", "easy"))
    assert [series.seated(seed).index("hard") for seed in range(4)] == [0, 1, 2, 0]


def test_a_shared_win_is_split_and_a_failed_game_counts_for_nobody():
    won = Result(0, ["hard", "easy", "easy"], ["virus", "void", "mite"], [0, 1], 9, 0, 0.1)
    tally = Tally()
    for result in (won, replace(won, winners=[0]), replace(won, error="broken")):
        tally.add(result)
    assert [(name, r.games, r.wins) for name, r in tally.ranked("bot")] == [
        ("hard", 2, 1.5),
        ("easy", 4, 0.5),
    ]
    assert (tally.games, tally.finished, tally.shared_wins) == (3, 2, 1)


def test_the_interval_is_wilsons():
    tally = Tally()
    for game in range(100):
        tally.add(Result(game, ["hard"], ["virus"], [0] * (game < 20), 1, 0, 0.0))
    assert tally.records["bot"]["hard"].interval == pytest.approx((0.1334, 0.2888), abs=1e-4)


def test_the_bots_code_names_no_card():
    folder = Path(cosmic_tui.bots.__file__).parent
    source = "".join(path.read_text() for path in folder.rglob("*.py"))
    named = rulebook().catalog.of_kind("alien", "flare", "hazard", "artifact", "tech")
    assert not {card.id for card in named} & set(re.findall(r'"([a-z-]+)"', source))


@pytest.mark.parametrize("seed", range(4))
def test_a_game_without_hints_is_the_same_game(seed):
    quick, checked = (
        play_game(rulebook(), Settings(), ["random"] * 5, seed, check=check)
        for check in (False, True)
    )
    assert (quick.error, quick.winners, quick.encounters) == (
        None,
        checked.winners,
        checked.encounters,
    )
