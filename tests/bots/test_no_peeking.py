"""Change what a seat cannot know, and its bot must decide the same."""

import random
from collections import Counter

import pytest

from cosmic_tui.bots import Sight, make_bot
from cosmic_tui.bots.playing import play_on
from cosmic_tui.effects import rulebook
from cosmic_tui.engine import checkpoints
from cosmic_tui.engine.game import Diverged, Game, Position
from cosmic_tui.engine.public.settings import Settings
from tests.kit import Scene, defense, offense

TOPICS = {"ask.launch", "ask.invite", "ask.ally", "ask.commit", "ask.card", "ask.deal", "Revealed"}
EACH = 4


def twin(game, seat, chance):
    """The same game, but for the cards that the seat has not seen and for all luck to come."""
    position = game.position()
    state = checkpoints.decode(game.rules, position.checkpoint)
    hidden = [
        card
        for pile, cards in state.piles.items()
        if pile.startswith(("hand:", "deck:cosmic"))
        for card in cards
        if not (state.known[card] | game.state.known[card]) >> seat & 1
    ]
    faces = [state.faces[card] for card in hidden]
    chance.shuffle(faces)
    for card, face in zip(hidden, faces, strict=True):
        state.faces[card] = face
    state.random = chance.getrandbits(60)
    changed = Position(checkpoints.encode(state), position.answers, 0)
    try:
        return Game.restore(game.rules, changed)
    except Diverged:
        return None


def said(bot, decision, game):
    return bot.advise(decision, Sight(game, decision.seat))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_hidden_cards_do_not_sway_a_bot(level):
    rules, chance, compared = rulebook(), random.Random(1), Counter()
    for seed in range(40):
        game = Game.new(rules, Settings(), seed)
        players = [make_bot("easy", rules, seat, seed) for seat in game.seats]
        while not game.over and any(compared[topic] < EACH for topic in TOPICS):
            decision = game.decisions[0]
            topic, seat = decision.window or decision.prompt.key, decision.seat
            other = topic in TOPICS and compared[topic] < EACH and twin(game, seat, chance)
            if other and decision in other.decisions and other.view(seat) == game.view(seat):
                assert other.state.faces != game.state.faces
                bot = make_bot(level, rules, seat, seed)
                assert said(bot, decision, other) == said(bot, decision, game), (seed, topic)
                compared[topic] += 1
            play_on(game, players)
    assert compared == dict.fromkeys(TOPICS, EACH)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_card_already_laid_across_the_table_does_not_sway_a_bot(level):
    answers = []
    for laid in ("attack-40", "attack-00", "negotiate"):
        scene = Scene(
            red=offense(card="attack-40", hand=["attack-00", "negotiate"]),
            blue=defense(card="attack-20", hand=["attack-04", "negotiate"]),
        )
        scene.answer(scene.until("ask.card", "red"), laid)
        [decision] = scene.game.decisions
        answers.append(said(make_bot(level, rulebook(), 1, 0), decision, scene.game))
    assert answers[0] == answers[1] == answers[2]


def test_a_sight_offers_a_view_the_talk_and_imagined_games_and_nothing_else():
    sight = Sight(Game.new(rulebook(), Settings(), 1), 0)
    offered = [name for name in dir(sight) if not name.startswith("_")]
    assert offered == ["imagine", "sketch", "talk", "view"]
    assert sight.view.seat == 0
