"""The bot that works it out: it counts cards, foresees who will join, and tries answers out."""

from collections.abc import Callable, Iterable
from functools import partial

from cosmic_tui.bots import alliances, fleets
from cosmic_tui.bots.board import Board, best
from cosmic_tui.bots.counting import Guesses
from cosmic_tui.bots.dice import Dice, mix
from cosmic_tui.bots.duel import plain_duel, rehearsed_duel
from cosmic_tui.bots.evaluation import Evaluation
from cosmic_tui.bots.forecast import Forecast
from cosmic_tui.bots.hints import is_spent, why_use
from cosmic_tui.bots.lineup import USUAL_LIMIT, Lineup, present_lineup, would_win
from cosmic_tui.bots.lookahead import try_out
from cosmic_tui.bots.normal import NormalBot, seats_in, side_in
from cosmic_tui.bots.outlook import Outlook, onlookers
from cosmic_tui.bots.protocol import Advice, Sight
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.wording import Message
from cosmic_tui.engine.decisions import PASS, Decision, Option
from cosmic_tui.engine.terms import OFFENSE, Phase, Seat, Side

MOST_TRIED = 3  # options of a window, besides passing
WORLDS = 3
WHIM = 0.01  # so that its card cannot be foretold where two are nearly as good
# What a point of a hint adds to a share of the win, for what the evaluation cannot see.
TRUST_IN_HINTS = 0.01


class HardBot(NormalBot):
    counts_cards = True
    softness = 0.05

    def __init__(self, evaluation: Evaluation, temperament: Temperament, seed: int) -> None:
        super().__init__(evaluation, temperament, seed)
        self.stand_in = NormalBot(evaluation, Temperament("steady"), seed, rehearses=False)

    def outlook(self, board: Board, decision: Decision, sight: Sight) -> Outlook:
        return Outlook(self.forecast(board, decision, sight))

    def guests(self, board: Board, decision: Decision, sight: Sight) -> list[Seat]:
        """From the usual list, it adds or drops one player at a time while that helps."""
        outlook, side = self.outlook(board, decision, sight), side_in(decision)
        lineup, among = present_lineup(board), list(seats_in(decision))
        usual = frozenset(super().guests(board, decision, sight))
        return sorted(_climb(usual, among, partial(outlook.with_guests, lineup, side)))

    def presses_on(self, board: Board) -> bool:
        has_power = board.standings[board.seat].spare_homes >= 0
        is_last = board.encounter.of_turn != 1
        return board.needs(board.seat) <= 2 or (has_power and is_last) or super().presses_on(board)

    def launch(self, decision: Decision, sight: Sight) -> Advice:
        board = self.board(sight)
        if board.encounter.defense.leader is None:
            return super().launch(decision, sight)
        lineup = present_lineup(board)
        most = self.sendable(board, decision)
        if most <= 1 or would_win(board, lineup):
            return self.send(board, decision, most)
        there = lineup.offense[0][1]
        full = lineup.sending(board.seat, OFFENSE, there + most)
        guests = alliances.guests(board, full, OFFENSE, onlookers(board), self.temperament)
        guesses = Guesses(board, counts=True)

        def value(count: int) -> float:
            # Rehearsed for a full fleet and a token one, since a power may build on ships.
            imagined = self.imagine(decision, sight)
            for place in fleets.muster(board, decision, count):
                imagined.shift(board.seat, place, OFFENSE, 1)
            duel = rehearsed_duel(imagined, plain_duel(board.encounter))
            sent = lineup.sending(board.seat, OFFENSE, there + count)
            return Outlook(Forecast(board, sent, duel, guesses)).with_guests(sent, OFFENSE, guests)

        return self.send(board, decision, max((most, 1), key=value))

    def sendable(self, board: Board, decision: Decision) -> int:
        """With the game at stake, home colonies are given up too, down to those the power needs."""
        spare = fleets.spare(board, decision)
        return min(decision.most, spare + _homes_to_give(board))

    def side(
        self, board: Board, sides: list[Side], decision: Decision, sight: Sight
    ) -> Side | None:
        outlook, lineup = self.outlook(board, decision, sight), present_lineup(board)
        most = min(USUAL_LIMIT, board.spare_ships(board.seat) + _homes_to_give(board))
        can_send = most or _at_stake(board) or board.standings[board.seat].spare_homes > 0
        values: dict[Side | None, float] = {None: outlook.from_here(lineup)}
        for side in sides if can_send else ():
            lineups = (lineup.sending(board.seat, side, ships) for ships in {1, most or 1})
            values[side] = max(map(outlook.from_here, lineups))
        return max(values, key=values.__getitem__)

    def commit(self, decision: Decision, sight: Sight) -> Advice:
        board, side = self.board(sight), side_in(decision)
        counts = range(decision.least, self.sendable(board, decision) + 1)
        if len(counts) == 1 or board.view.phase is not Phase.ALLIANCE:
            return super().commit(decision, sight)
        outlook, lineup = self.outlook(board, decision, sight), present_lineup(board)
        there = dict(lineup.fleet(side)).get(board.seat, 0)
        count = max(
            counts, key=lambda n: outlook.from_here(lineup.sending(board.seat, side, there + n))
        )
        return self.send(board, decision, count)

    def card(self, forecast: Forecast, lineup: Lineup, faces: list[str], dice: Dice) -> str:
        values = forecast.cards(lineup, faces)
        for face in values:
            bluff = self.temperament.guile * (self.cards[face].kind == "negotiate")
            values[face] *= 1 + WHIM * (dice.fraction() + bluff)
        return best(values)

    def window(self, decision: Decision, sight: Sight) -> Advice:
        hinted = super().window(decision, sight)
        tried = self._worth_trying(decision, sight)
        if not tried:
            return hinted
        seeds = [mix(mix(self.seed, decision.id), world) for world in range(WORLDS)]
        bots = [self.stand_in] * len(sight.view.players)
        values = {PASS: try_out(decision, sight, [PASS], seeds, bots, self.evaluation)}
        for option in tried:
            trust = TRUST_IN_HINTS * (0.2 if is_spent(option, self.cards) else 1.0)
            share = try_out(decision, sight, [option.id], seeds, bots, self.evaluation)
            values[option.id] = share + trust * min(option.worth or -0.5, 2.0)
        pick = best(values)
        if [pick] == hinted.picks:
            return hinted
        reason = Message("bots.not-enough") if pick == PASS else why_use(decision.option(pick))
        return Advice([pick], reason)

    def _worth_trying(self, decision: Decision, sight: Sight) -> list[Option]:
        """Only once the cards are up: before, a few worlds say more about luck than the answer."""
        options = [
            option
            for option in decision.options
            if option.id != PASS and (option.worth > 0 or not option.anytime)
        ]
        if decision.default != [PASS] or not options:
            return []
        encounter = sight.view.encounter
        if not encounter or not encounter.standing or sight.view.phase is Phase.WRAP_UP:
            return []
        board = self.board(sight)
        at_stake = encounter.planet and would_win(board, present_lineup(board))
        if not (at_stake and sight.view.phase is Phase.REVEAL):
            options = [option for option in options if option.worth > 0]
        return sorted(options, key=lambda option: -option.worth)[:MOST_TRIED]


def _at_stake(board: Board) -> bool:
    lineup = present_lineup(board)
    return bool(would_win(board, lineup)) or board.wins_at(board.seat, lineup.planet)


def _homes_to_give(board: Board) -> int:
    return max(0, board.standings[board.seat].spare_homes) if _at_stake(board) else 0


def _climb(
    start: frozenset[Seat], among: Iterable[Seat], value: Callable[[frozenset[Seat]], float]
) -> frozenset[Seat]:
    values = {each: value(each) for each in (start, frozenset[Seat]())}
    top = None
    while top != (top := max(values, key=values.__getitem__)):
        for changed in (top ^ {seat} for seat in among):
            if changed not in values:
                values[changed] = value(changed)
    return top
