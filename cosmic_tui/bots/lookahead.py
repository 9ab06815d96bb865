"""Trying answers out: each is played on in the same imagined worlds, as far as luck allows."""

from statistics import fmean
from typing import Literal

from cosmic_tui.bots.dice import mix
from cosmic_tui.bots.hints import is_spent
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.change import Change
from cosmic_tui.bots.model.duel import plain_duel, rehearsed_duel
from cosmic_tui.bots.model.evaluation import AGAIN
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import present_lineup, would_win
from cosmic_tui.bots.model.outlook import Outlook
from cosmic_tui.bots.normal import NormalBot
from cosmic_tui.bots.playing import play_on
from cosmic_tui.bots.protocol import Sight
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import PASS, Answer, Decision, Option
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.public.views import View

MOST_STEPS = 120
MOST_TRIED = 3  # options of a window, besides passing
FOOLISH = -1.5  # a hint below which a card is not even tried

# How far an answer is played on: to the next draw of destiny, choice of cards or end of encounter.
# Beyond it, a few worlds would say more about luck than about the answer.
Horizon = Literal["destiny", "cards", "end"]
WORLDS: dict[Horizon, int] = {"destiny": 1, "cards": 2, "end": 3}


def horizon(decision: Decision, view: View) -> Horizon | None:
    encounter = view.encounter
    if encounter is None or view.phase is Phase.WRAP_UP:
        return None
    if encounter.standing:
        return "end"
    if view.phase is Phase.REGROUP:
        return "destiny"
    is_laid = encounter.offense.cards or encounter.defense.cards
    if decision.window == "AlliancesFormed" or (view.phase is Phase.PLANNING and not is_laid):
        return "cards"
    return None


def worth_trying(decision: Decision, board: Board) -> list[Option]:
    """Of a window's options, the best by their hints."""
    options = [option for option in decision.options if option.id != PASS]
    spent = [option for option in options if is_spent(option, board.evaluation.cards)]
    match horizon(decision, board.view):
        case None:
            options = []
        case "end":
            revealing = board.view.phase is Phase.REVEAL and board.encounter.planet
            at_stake = revealing and would_win(board, present_lineup(board))
            options = [
                each for each in options if each.worth > 0 or (at_stake and not each.anytime)
            ]
        case _ if any(option.worth > 0 and option not in spent for option in options):
            # A power or flare may pay off beyond the horizon, so its hint is trusted.
            options = []
        case _:
            options = [option for option in spent if option.worth > FOOLISH]
    return sorted(options, key=lambda option: -option.worth)[:MOST_TRIED]


class Trials:
    """`stand_in` plays on for everyone, and its evaluation scores what comes of it."""

    def __init__(self, decision: Decision, sight: Sight, stand_in: NormalBot, seed: int) -> None:
        self.decision = decision
        self.sight = sight
        self.stand_in = stand_in
        self.horizon = horizon(decision, sight.view) or "end"
        self.seeds = [mix(seed, world) for world in range(WORLDS[self.horizon])]

    def value(self, pick: str) -> float:
        """The mean share of the win after that answer."""
        return fmean(self._score(self._play_on(pick, seed)) for seed in self.seeds)

    def _play_on(self, pick: str, seed: int) -> Game:
        game = self.sight.imagine(seed)
        game.halt_at = Phase.DESTINY if self.horizon == "destiny" else Phase.WRAP_UP
        game.answer(Answer(self.decision.id, [pick]))
        bots = [self.stand_in] * len(game.seats)
        for _ in range(MOST_STEPS):
            if not game.decisions or self._is_at_cards(game):
                break
            play_on(game, bots)
        return game

    def _is_at_cards(self, game: Game) -> bool:
        return self.horizon == "cards" and any(d.prompt.key == "ask.card" for d in game.decisions)

    def _score(self, game: Game) -> float:
        seat, encounter = self.decision.seat, game.state.encounter
        if game.over:
            return 1 / len(game.winners) if seat in game.winners else 0.0
        board = Board(game.view(seat), self.stand_in.evaluation)
        if self._is_at_cards(game):
            lineup, duel = present_lineup(board), rehearsed_duel(game, plain_duel(board.encounter))
            return Outlook(Forecast(board, lineup, duel, counts=True)).value(lineup)
        if self.horizon == "destiny":
            waits = board.waits_now(AGAIN if encounter.of_turn > 1 else 0)
        else:
            waits = board.waits(encounter.successful)
        return Change(board).prospect(waits).share()
