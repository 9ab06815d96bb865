"""Playing a game with a bot in every seat."""

from collections.abc import Sequence

from cosmic_tui.bots.protocol import Bot, Sight
from cosmic_tui.engine import invariants
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Answer, Decision

MOST_OFFERS = 6
# Far beyond any game that is getting somewhere.
MOST_ENCOUNTERS = 5_000
MOST_DECISIONS_AN_ENCOUNTER = 5_000


class Stuck(Exception):
    """The game is not going to end."""


def play_out(game: Game, bots: Sequence[Bot], check: bool = False) -> None:
    """To the game's end. `check` tests the invariants at every decision."""
    state = game.state
    encounter, asked = state.encounters, 0
    while game.decisions or not game.over:
        if check:
            invariants.check(game)
        play_on(game, bots)
        asked += 1
        if state.encounters != encounter:
            encounter, asked = state.encounters, 0
            if encounter > MOST_ENCOUNTERS:
                raise Stuck(f"no end after {MOST_ENCOUNTERS} encounters")
        elif asked > MOST_DECISIONS_AN_ENCOUNTER:
            raise Stuck(f"encounter {encounter} does not end")
    if check:
        invariants.check(game)


def play_on(game: Game, bots: Sequence[Bot]) -> None:
    """One step: an answer, a whole deal, or going on from a beat or a halt."""
    if not game.decisions:
        game.go_on()
        return
    decision = game.decisions[0]
    if decision.kind == "deal":
        questions = list(game.decisions)
        terms = bargain(game, questions, bots)
        for question in questions:
            game.answer(Answer(question.id, terms))
    else:
        seat = decision.seat
        game.answer(Answer(decision.id, bots[seat].answer(decision, Sight(game, seat))))


def bargain(game: Game, questions: Sequence[Decision], bots: Sequence[Bot]) -> list[str]:
    """The terms that all parties accept, or none. They speak in turn; a refusal ends it."""
    sights = [Sight(game, question.seat) for question in questions]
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
