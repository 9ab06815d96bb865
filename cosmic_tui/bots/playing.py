"""Playing a game with a bot in every seat."""

from collections.abc import Sequence

from cosmic_tui.bots.protocol import Bot, Sight
from cosmic_tui.bots.random_bot import RandomBot
from cosmic_tui.bots.talking.conversation import Conversation, talks
from cosmic_tui.engine import invariants
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Answer, Decision
from cosmic_tui.talk.ledger import Ledger

MOST_OFFERS = 6
# Far beyond any game that is getting somewhere.
MOST_ENCOUNTERS = 5_000
MOST_DECISIONS_AN_ENCOUNTER = 5_000


class Stuck(Exception):
    """The game is not going to end."""


def play_out(game: Game, bots: Sequence[Bot], check: bool = False) -> Ledger:
    """To the game's end; returns what was said. `check` tests the invariants at every decision."""
    state = game.state
    talk = Conversation(game) if any(map(talks, bots)) else None
    voices = dict(enumerate(bots))
    encounter, asked = state.encounters, 0
    while game.unadvised or not game.over:
        if check:
            invariants.check(game)
        if talk:
            talk.go_on(voices)
        play_on(game, bots, talk)
        asked += 1
        if state.encounters != encounter:
            encounter, asked = state.encounters, 0
            if encounter > MOST_ENCOUNTERS:
                raise Stuck(f"no end after {MOST_ENCOUNTERS} encounters")
        elif asked > MOST_DECISIONS_AN_ENCOUNTER:
            raise Stuck(f"encounter {encounter} does not end")
    if check:
        invariants.check(game)
    if talk is None:
        return Ledger(game.rules.cards)
    talk.go_on(voices)
    return talk.ledger


def play_on(game: Game, bots: Sequence[Bot], talk: Conversation | None = None) -> None:
    """One step: an answer, a whole deal, or going on from a beat or a halt."""
    if not game.unadvised:
        game.go_on()
        return
    decision = game.unadvised[0]
    if decision.kind == "deal":
        questions = list(game.decisions)
        terms = bargain(game, questions, bots, talk.ledger if talk else None)
        for question in questions:
            game.answer(Answer(question.id, terms))
    else:
        seat = decision.seat
        sight = talk.sight(seat) if talk else Sight(game, seat)
        if not isinstance(bots[seat], RandomBot):  # which alone takes no advice
            decision = game.decisions[0]
        game.answer(Answer(decision.id, bots[seat].answer(decision, sight)))


def bargain(
    game: Game, questions: Sequence[Decision], bots: Sequence[Bot], talk: Ledger | None = None
) -> list[str]:
    """The terms that all parties accept, or none. They speak in turn; a refusal ends it."""
    sights = [Sight(game, question.seat, talk) for question in questions]
    offer: list[str] | None = None
    offers = agreeing = speaker = silent = 0
    while agreeing < len(questions):
        question = questions[speaker]
        reply = bots[question.seat].haggle(question, sights[speaker], offer, offers)
        if reply.accept and offer:
            question.check(offer)
            agreeing += 1
        elif reply.counter and offers < MOST_OFFERS + len(questions):
            question.check(reply.counter)
            offer, offers, agreeing = reply.counter, offers + 1, 1
        elif offer or (silent := silent + 1) == len(questions):
            return []
        speaker = (speaker + 1) % len(questions)
    return offer or []
