"""Trying answers out through the real engine, each in the same imagined worlds."""

from collections.abc import Mapping
from itertools import islice
from math import sqrt
from statistics import fmean, stdev
from typing import Literal

from cosmic_tui.bots.dice import Dice, mix
from cosmic_tui.bots.hints import is_spent
from cosmic_tui.bots.model.board import Board, best
from cosmic_tui.bots.model.change import Change
from cosmic_tui.bots.model.duel import plain_duel, rehearsed_duel
from cosmic_tui.bots.model.evaluation import AGAIN
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import present_lineup, would_win
from cosmic_tui.bots.normal import NormalBot
from cosmic_tui.bots.playing import play_on
from cosmic_tui.bots.protocol import Sight
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import PASS, Answer, Decision
from cosmic_tui.engine.public.terms import Phase, Side, other
from cosmic_tui.engine.public.views import View

MOST_STEPS = 120
MOST_TRIED = 3  # options, besides passing or the usual one
MOST_PLAYED = 36  # answers played on, for one question
USUAL_WORLDS, GRAVE_WORLDS = 2, 6  # before any answer is given up
SURE = 2.0  # standard errors
SLIGHT = 0.003  # of the win: a doubt that is not worth another world
FOOLISH = -1.5  # a hint below which a card is not even tried
# What a point of a hint adds to a share of the win, for what the evaluation cannot see.
TRUST_IN_HINTS = 0.01
TRUST_IN_FORECASTS = 1.5  # times that in the trials, which are few
CLOSE = 0.03  # of the win: a card that is forecast to do worse by more is not tried
STILL_THERE = 0.7  # the chance that a card which left a hand unseen is the one that was known

# How far an answer is played on: to the next draw of destiny, choice of cards or end of encounter.
# Beyond it, a few worlds would say more about luck than about the answer.
Horizon = Literal["destiny", "cards", "end"]


def horizon(decision: Decision, view: View) -> Horizon | None:
    encounter = view.encounter
    if encounter is None or view.phase is Phase.WRAP_UP:
        return None
    if encounter.standing or decision.prompt.key == "ask.card":
        return "end"
    if view.phase is Phase.REGROUP:
        return "destiny"
    if encounter.offense.cards or encounter.defense.cards:
        return None
    # Earlier, a window's hint was measured to do as well as a trial.
    is_near = decision.window in (None, "AlliancesFormed") or view.phase is Phase.PLANNING
    return "cards" if is_near else None


def is_grave(board: Board) -> bool:
    """The game may end before the next encounter."""
    if any(standing.progress >= 1 for standing in board.standings):
        return True
    encounter = board.encounter
    if encounter.planet is None or encounter.defense.leader is None or encounter.outcome:
        return False
    return bool(would_win(board, present_lineup(board)))


def uses_to_try(decision: Decision, board: Board) -> dict[str, float]:
    """Passing, and the best of a window's options by their hints, each with its head start."""
    reach, head_starts = horizon(decision, board.view), {PASS: 0.0}
    for option in sorted(decision.options, key=lambda each: -each.worth) if reach else ():
        spent = is_spent(option, board.evaluation.cards)
        # What can be used at any time would otherwise be tried at every step.
        is_due = not option.anytime or (spent and reach != "end")
        is_hopeful = option.worth > FOOLISH or (reach == "end" and is_grave(board))
        if option.id != PASS and (option.worth > 0 or (is_due and is_hopeful)):
            trust = TRUST_IN_HINTS * (0.2 if spent else 1.0)
            head_starts[option.id] = trust * min(option.worth or -0.5, 2.0)
    return dict(islice(head_starts.items(), MOST_TRIED + 1))


def answers_to_try(decision: Decision, board: Board) -> dict[str, float]:
    """Likewise for a card's own question, where that is one choice among a few."""
    if not (decision.least == decision.most == 1 and horizon(decision, board.view)):
        return {}
    [usual] = decision.default
    options = sorted(decision.options, key=lambda each: -each.worth)
    others = [option.id for option in options if option.id != usual][: MOST_TRIED + 1]
    return {usual: TRUST_IN_HINTS} | dict.fromkeys(others, 0.0)


def suspects(board: Board) -> dict[str, list[str]]:
    """By another's alien that keeps one card: what that card is known or thought to be."""
    found = {}
    for player in board.view.players:
        for pile in (pile for power in player.powers for pile in power.piles):
            if player.seat != board.seat and len(pile.cards) == 1:
                faces = [card.face for card in pile.cards if card.face]
                found[piles.sheet(pile.source, pile.name)] = faces or [
                    card.face for card in player.perhaps if card.face
                ]
    return found


def cards_to_try(board: Board, side: Side, values: Mapping[str, float]) -> dict[str, float]:
    """Encounter cards by their forecast shares, the best first, each with its head start.

    Where the best turns on a card in sight the forecast may be far out, and more are tried.
    """
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    if board.laid(other(side)) or any(ranked[0] in each for each in suspects(board).values()):
        return {face: values[face] for face in ranked[: 2 * MOST_TRIED]}
    close = [face for face in ranked[:MOST_TRIED] if values[face] > values[ranked[0]] - CLOSE]
    return {face: TRUST_IN_FORECASTS * values[face] for face in close}


class Trials:
    """`stand_in` plays on for everyone, and its evaluation scores what comes of it."""

    def __init__(self, board: Board, decision: Decision, sight: Sight, stand_in: NormalBot) -> None:
        self.board, self.decision, self.sight, self.stand_in = board, decision, sight, stand_in
        self.horizon = horizon(decision, board.view) or "end"

    def race(self, head_starts: Mapping[str, float], seed: int, least: int) -> dict[str, float]:
        """Each answer's mean share, the best first. One that is surely behind is tried no more."""
        shares: dict[str, list[float]] = {pick: [] for pick in head_starts}
        running = list(head_starts)
        least = max(2, min(least, MOST_PLAYED // len(running)))

        def is_behind(pick: str, leader: str) -> bool:
            gaps = [ahead - own for ahead, own in zip(shares[leader], shares[pick], strict=True)]
            gap = fmean(gaps) + head_starts[leader] - head_starts[pick]
            return gap + SLIGHT >= SURE * stdev(gaps) / sqrt(len(gaps))

        for world in range(MOST_PLAYED):
            for pick in running:
                shares[pick].append(self._play_on(pick, mix(seed, world)))
            leader = best({pick: fmean(shares[pick]) + head_starts[pick] for pick in running})
            if world + 1 >= least:
                running = [p for p in running if p == leader or not is_behind(p, leader)]
            if len(running) == 1 or sum(map(len, shares.values())) + len(running) > MOST_PLAYED:
                break
        return {pick: fmean(shares[pick]) for pick in (leader, *shares)}

    def _play_on(self, pick: str, seed: int) -> float:
        game = self.sight.imagine(seed)
        self._place_suspects(game, Dice(seed))
        game.halt_at = Phase.DESTINY if self.horizon == "destiny" else Phase.WRAP_UP
        game.answer(Answer(self.decision.id, [pick]))
        bots = [self.stand_in] * len(game.seats)
        for _ in range(MOST_STEPS):
            if not game.unadvised or self._is_at_cards(game):
                break
            play_on(game, bots)
        return self._score(game)

    def _is_at_cards(self, game: Game) -> bool:
        return self.horizon == "cards" and any(d.prompt.key == "ask.card" for d in game.unadvised)

    def _score(self, game: Game) -> float:
        seat, encounter = self.board.seat, game.state.encounter
        if game.over:
            winners = game.winners
            return ((seat in winners) + (self.board.partner in winners)) / (len(winners) or 1)
        board = Board(game.view(seat), self.stand_in.evaluation, self.board.heard)
        if self._is_at_cards(game):
            lineup, duel = present_lineup(board), rehearsed_duel(game, plain_duel(board.encounter))
            return Forecast(board, lineup, duel, counts=True).value(lineup)
        if self.horizon == "destiny":
            waits = board.waits_now(AGAIN if encounter.of_turn > 1 else 0)
        else:
            waits = board.waits(encounter.successful)
        return Change(board).prospect(waits).share()

    def _place_suspects(self, game: Game, dice: Dice) -> None:
        """An imagined game deals a card afresh that this seat has only lost sight of."""
        state, deck = game.state, game.pile(piles.deck(piles.COSMIC))
        for pile, faces in suspects(self.board).items():
            if faces and dice.fraction() < STILL_THERE:
                [kept], face = game.pile(pile), dice.choice(faces)
                twin = next((card for card in deck if state.faces[card] == face), None)
                if twin is not None and state.backs[kept] == piles.COSMIC:
                    state.faces[twin], state.faces[kept] = state.faces[kept], face
                    game.index_cards()
