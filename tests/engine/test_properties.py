"""What must hold at every decision, checked along seeded random games."""

import gc
import random
import weakref

import msgspec
import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine import invariants
from cosmic_tui.engine.game import Diverged, Game, Position, Recorded
from cosmic_tui.engine.public.decisions import Answer, IllegalAnswer, StaleAnswer
from cosmic_tui.engine.public.settings import Settings
from tests import properties

SEEDS = range(6)
DECISIONS = 150


def new_game(seed, **options):
    chance = random.Random(seed)
    rules = rulebook()
    settings = Settings(
        players=3 + seed % 6,
        hazards=("on", "extreme")[seed % 2],
        variants=tuple(each for each in rules.variants if chance.random() < 0.3),
    )
    return Game.new(rules, settings, seed, **options)


def answer_at_random(game):
    """The same answer to the same question, in any copy of the game."""
    decision = game.decisions[0]
    chance = random.Random(decision.id)
    pool = [option.id for option in decision.options for _ in range(option.limit)]
    picks = decision.default
    if decision.kind != "deal" and chance.random() < 0.7:
        picks = chance.sample(pool, chance.randint(decision.least, min(decision.most, len(pool))))
    game.answer(decision.answer(*picks))


def along(game, every=1):
    for step in range(DECISIONS):
        if game.over:
            return
        if step % every == 0:
            yield game.decisions[0]
        answer_at_random(game)


def everything(game):
    return msgspec.json.encode([game.state, game.decisions, game.events])


@pytest.mark.parametrize("seed", SEEDS)
def test_whole_games_can_be_restored_and_keep_their_secrets(seed):
    """The kit does this for each card. Here are the setup, later turns and mixed variants."""
    game = new_game(seed)
    assert game.imagine(game.decisions[0].seat, 1).state.faces != game.state.faces
    for decision in along(game, every=5):
        properties.check(game, decision)
        invariants.check(game)


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_restored_game_goes_on_identically(seed):
    game, copy = new_game(seed), None
    for _ in along(game):
        if copy is not None:
            answer_at_random(copy)
            assert everything(copy) == everything(game)
        copy = properties.restored(game)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_questions_that_follow_do_not_depend_on_hidden_cards(seed):
    """Hints and defaults included: while nothing is exposed, two worlds ask the same."""
    game, compared = new_game(seed), 0
    for decision in along(game, every=2):
        worlds = [game.imagine(decision.seat, each) for each in (1, 2)]
        for world in worlds:
            world.answer(decision.answer(*decision.default))
        asked = [[each for each in w.decisions if each.seat == decision.seat] for w in worlds]
        views = [world.view(decision.seat) for world in worlds]
        if all(asked) and views[0] == views[1] and asked[0][0].prompt == asked[1][0].prompt:
            compared += 1
            assert asked[0][0].options == asked[1][0].options
            assert asked[0][0].default == asked[1][0].default
    assert compared


@pytest.mark.parametrize("seed", SEEDS)
def test_an_illegal_stale_or_doubled_answer_changes_nothing(seed):
    game = new_game(seed)
    for decision in along(game, every=5):
        before = everything(game), game.position()
        first = decision.options[0].id if decision.options else "nothing"
        wrong = [
            (IllegalAnswer, decision.answer(*["nonsense"] * max(1, decision.least))),
            (IllegalAnswer, decision.answer(*[first] * (decision.most + 1))),
            (StaleAnswer, Answer(min(each.id for each in game.decisions) - 1, decision.default)),
            (StaleAnswer, Answer(decision.id + 99, decision.default)),
        ]
        for error, answer in wrong:
            with pytest.raises(error):
                game.answer(answer)
        assert (everything(game), game.position()) == before


@pytest.mark.parametrize("seed", SEEDS)
def test_beats_change_nothing_in_the_game(seed):
    plain, paused = new_game(seed), new_game(seed, beats=True)
    for _ in along(plain):
        while paused.beat:
            paused.go_on()
        assert (paused.state, paused.decisions) == (plain.state, plain.decisions)
        answer_at_random(paused)


def test_an_answer_to_a_question_that_has_changed_is_not_replayed():
    game = new_game(1)
    answer_at_random(game)
    position = game.position()
    altered = [Recorded(each.answer, each.fingerprint + 1) for each in position.answers]
    with pytest.raises(Diverged):
        Game.restore(game.rules, Position(position.checkpoint, altered, position.events))


def test_a_game_abandoned_in_mid_phase_is_freed():
    abandoned = weakref.ref(new_game(0))
    gc.collect()
    assert abandoned() is None


def test_the_invariants_notice_a_missing_ship_and_a_missing_card():
    game = new_game(0)
    game.state.ships[0].place = "scrapped"
    with pytest.raises(invariants.BrokenInvariant, match="red owns"):
        invariants.check(game)
    game.state.piles["deck:cosmic"].pop()
    with pytest.raises(invariants.BrokenInvariant, match="card is missing"):
        invariants.check(game)
