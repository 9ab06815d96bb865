"""The bot that works it out: it counts cards, foresees who will join, and tries answers out."""

from collections.abc import Callable, Iterable
from functools import partial

from cosmic_tui.bots import fleets
from cosmic_tui.bots.attacks import Attacks, targets
from cosmic_tui.bots.dice import Dice
from cosmic_tui.bots.hints import is_spent, why_use
from cosmic_tui.bots.lookahead import Trials, worth_trying
from cosmic_tui.bots.model.board import Board, best
from cosmic_tui.bots.model.change import ships_to_reclaim
from cosmic_tui.bots.model.duel import plain_duel
from cosmic_tui.bots.model.evaluation import Evaluation, power_features
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import USUAL_LIMIT, Lineup, present_lineup, would_win
from cosmic_tui.bots.model.outlook import Outlook
from cosmic_tui.bots.normal import NormalBot, seats_in, side_in
from cosmic_tui.bots.protocol import Advice, Sight
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.phases.destiny import REDRAW
from cosmic_tui.engine.public.decisions import PASS, Decision
from cosmic_tui.engine.public.terms import DEFENSE, Phase, Seat, Side

USUAL_LATENESS = 0.3
TASTE_IN_ALIENS = 0.3  # so that it does not always take the same ones
WHIM = 0.01  # so that its card cannot be foretold where two are nearly as good
# What a point of a hint adds to a share of the win, for what the evaluation cannot see.
TRUST_IN_HINTS = 0.01
COLONY = 0.04  # about what the chance of one adds to a share of the win
BEST_PROSPECT = Message("bots.best-prospect")


class HardBot(NormalBot):
    counts_cards = True
    softness = 0.05

    def __init__(self, evaluation: Evaluation, temperament: Temperament, seed: int) -> None:
        super().__init__(evaluation, temperament, seed)
        self.stand_in = NormalBot(evaluation, Temperament("steady"), seed, rehearses=False)

    def outlook(self, board: Board, decision: Decision, sight: Sight) -> Outlook:
        return Outlook(self.forecast(board, decision, sight))

    def plain_outlook(self, board: Board) -> Outlook:
        """Without a question of its own it can rehearse nothing."""
        duel = plain_duel(board.encounter)
        return Outlook(Forecast(board, present_lineup(board), duel, counts=True))

    def guests(self, board: Board, decision: Decision, sight: Sight) -> list[Seat]:
        outlook = self.outlook(board, decision, sight)
        return self._best_guests(outlook, side_in(decision), list(seats_in(decision)))

    def welcome(self, board: Board, side: Side, among: list[Seat]) -> list[Seat]:
        return self._best_guests(self.plain_outlook(board), side, among)

    def _best_guests(self, outlook: Outlook, side: Side, among: list[Seat]) -> list[Seat]:
        """From a few likely lists, it adds or drops one player at a time while that helps."""
        board = outlook.board
        lineup = present_lineup(board)
        usual = super().welcome(board, side, among)
        partners = board.winners_at(among, lineup.planet)
        value = partial(outlook.with_guests, lineup, side)
        return sorted(_climb([usual, [], among, partners], among, value))

    def keenness(self, board: Board, side: Side) -> float:
        outlook, lineup = self.plain_outlook(board), present_lineup(board)
        ships = max(1, min(USUAL_LIMIT, board.spare_ships(board.seat)))
        joined = outlook.from_here(lineup.sending(board.seat, side, ships))
        return (joined - outlook.from_here(lineup)) / COLONY

    def choose_alien(self, decision: Decision, sight: Sight) -> Advice:
        dice = self.dice(decision, sight)
        values = {}
        for option in decision.options:
            plain, late = self.evaluation.worth(power_features([option.id]))
            values[option.id] = plain + USUAL_LATENESS * late + TASTE_IN_ALIENS * dice.fraction()
        return Advice([best(values)], Message("bots.strong-alien"))

    def attacks(self, decision: Decision, sight: Sight) -> Attacks:
        return Attacks(self.board(sight), partial(self.imagine, decision, sight), self.temperament)

    def aim(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(decision, sight)
        defender = attacks.board.encounter.defense.leader
        planets = targets(attacks.board, decision)
        if defender is None or len(planets) == 1:
            return super().aim(decision, sight)
        return Advice([max(planets, key=partial(attacks.value, defender))], BEST_PROSPECT)

    def pick_defense(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(decision, sight)
        values = {pick: attacks.against(seat) for seat, pick in seats_in(decision).items()}
        return Advice([best(values)], BEST_PROSPECT)

    def own_colour(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(decision, sight)
        board = attacks.board
        guards_power = decision.default != [REDRAW] and board.needs(board.seat) > 2
        if guards_power or board.craves_losses():
            return super().own_colour(decision, sight)
        values = {REDRAW: attacks.against_anyone()}
        for option in decision.options:
            if option.place and option.seat is not None:
                values[option.id] = attacks.value(option.seat, option.place)
            elif option.place:
                values[option.id] = attacks.resettling(option.place)
        return Advice([best(values)], BEST_PROSPECT)

    def take_rewards(self, decision: Decision, sight: Sight) -> Advice:
        board = self.board(sight)
        decks = [option for option in reversed(decision.options) if option.place is None]
        warp = next((option for option in decision.options if option.place), None)
        if warp is None or board.craves_losses():
            return super().take_rewards(decision, sight)
        ships = [warp.id] * min(warp.limit, ships_to_reclaim(board, decision.most))
        cards = [deck.id for deck in decks for _ in range(deck.limit)]
        return Advice([*ships, *cards][: decision.most], BEST_PROSPECT)

    def launch(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(decision, sight)
        board = attacks.board
        if board.encounter.defense.leader is None:
            return super().launch(decision, sight)
        lineup, most = present_lineup(board), self.sendable(board, decision)
        if most <= 1 or would_win(board, lineup):
            return self.send(board, decision, most)
        value = partial(attacks.value, lineup.leader(DEFENSE), lineup.planet)
        counts = sorted({most, 2, 1}, reverse=True)
        return self.send(board, decision, max(counts, key=value))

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
        tried = worth_trying(decision, self.board(sight)) if decision.default == [PASS] else []
        if not tried:
            return hinted
        trials = Trials(decision, sight, self.stand_in, self.luck(decision, sight))
        values = {PASS: trials.value(PASS)}
        for option in tried:
            trust = TRUST_IN_HINTS * (0.2 if is_spent(option, self.cards) else 1.0)
            values[option.id] = trials.value(option.id) + trust * min(option.worth or -0.5, 2.0)
        pick = best(values)
        if [pick] == hinted.picks:
            return hinted
        reason = Message("bots.not-enough") if pick == PASS else why_use(decision.option(pick))
        return Advice([pick], reason)


def _at_stake(board: Board) -> bool:
    lineup = present_lineup(board)
    return bool(would_win(board, lineup)) or board.wins_at(board.seat, lineup.planet)


def _homes_to_give(board: Board) -> int:
    return max(0, board.standings[board.seat].spare_homes) if _at_stake(board) else 0


def _climb(
    starts: Iterable[list[Seat]], among: list[Seat], value: Callable[[frozenset[Seat]], float]
) -> frozenset[Seat]:
    values = {each: value(each) for each in map(frozenset, starts)}
    top = None
    while top != (top := max(values, key=values.__getitem__)):
        for changed in (top ^ {seat} for seat in among):
            if changed not in values:
                values[changed] = value(changed)
    return top
