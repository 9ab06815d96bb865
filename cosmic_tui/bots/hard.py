"""The bot that works it out: it counts cards, foresees who will join, and tries answers out."""

from collections.abc import Callable, Iterable
from functools import partial

from cosmic_tui.bots import fleets
from cosmic_tui.bots.attacks import Attacks, targets, why_there
from cosmic_tui.bots.bargaining import GREED
from cosmic_tui.bots.cardplay import why_card
from cosmic_tui.bots.hints import why_use
from cosmic_tui.bots.lookahead import (
    GRAVE_WORLDS,
    USUAL_WORLDS,
    Trials,
    answers_to_try,
    cards_to_try,
    is_grave,
    uses_to_try,
)
from cosmic_tui.bots.model.board import Board, best
from cosmic_tui.bots.model.change import ships_to_reclaim
from cosmic_tui.bots.model.evaluation import Evaluation, power_features
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.hearsay import hearsay, words
from cosmic_tui.bots.model.lineup import USUAL_LIMIT, present_lineup, would_win
from cosmic_tui.bots.model.outlook import Outlook
from cosmic_tui.bots.normal import NormalBot, faces_in, seats_in, side_in
from cosmic_tui.bots.persuasion import Persuasion
from cosmic_tui.bots.protocol import Advice, Sight
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.phases.alliance import STAY_OUT
from cosmic_tui.engine.phases.destiny import REDRAW
from cosmic_tui.engine.public.decisions import PASS, Decision
from cosmic_tui.engine.public.terms import DEFENSE, Phase, Seat, Side, other
from cosmic_tui.engine.timing.context import present
from cosmic_tui.talk.remarks import Remark

USUAL_LATENESS = 0.3
TASTE_IN_ALIENS = 0.3  # so that it does not always take the same ones
# A card that is worse by this part of the stake is laid e times less often, so that none can be
# foretold. It is the looser against a power that overturns cards, whose holder gains by a guess.
LOOSENESS = 0.01
LOOSEST = 0.02  # of the win
USUAL_UPSETS = 0.25  # the most that cards from hands account for
PLAIN_GAIN = 3  # in percent of the win, from which a hint tells of it
COLONY = 0.02  # about what the chance of one adds to a share of the win


class HardBot(NormalBot):
    weighs_words = True
    softness = 0.05

    def __init__(self, evaluation: Evaluation, temperament: Temperament, seed: int) -> None:
        super().__init__(evaluation, temperament, seed)
        self.stand_in = NormalBot(evaluation, Temperament("steady"), seed, rehearses=False)
        self.stand_in.softness = GREED  # so that an imagined deal is agreed at the first offer
        self._forecast: Forecast | None = None  # kept only to save working it out again

    def board(self, sight: Sight) -> Board:
        view, board = sight.view, self._board
        heard = hearsay(sight.talk, present(view.seat), range(len(view.players)))
        if board is None or board.view is not view or board.heard != heard:
            board = self._board = Board(view, self.evaluation, heard)
        return board

    def forecast(self, sight: Sight) -> Forecast:
        board, last = self.board(sight), self._forecast
        if last is None or last.board is not board:
            duel = last.duel if last and last.board.view is board.view else self.duel(sight)
            last = self._forecast = Forecast(board, present_lineup(board), duel, counts=True)
        return last

    def outlook(self, sight: Sight) -> Outlook:
        forecast = self.forecast(sight)
        return Outlook(forecast, words(sight.talk, forecast.board.seats))

    def welcome(self, sight: Sight, side: Side, among: list[Seat]) -> list[Seat]:
        """From a few likely lists, it adds or drops one player at a time while that helps."""
        outlook = self.outlook(sight)
        board = outlook.board
        lineup = present_lineup(board)
        usual = super().welcome(sight, side, among)
        leaders = board.leaders()
        if board.lands(side) and len(leaders) == 1 and not board.wins_at(board.seat, lineup.planet):
            among = [seat for seat in among if seat not in leaders]
            usual = [seat for seat in usual if seat in among]
        partners = board.winners_at(among, lineup.planet)
        value = partial(outlook.with_guests, lineup, side)
        return sorted(_climb([usual, [], among, partners], among, value))

    def persuasion(self, sight: Sight) -> Persuasion:
        return Persuasion(self.outlook(sight), present(sight.talk), partial(self.welcome, sight))

    def keenness(self, sight: Sight, side: Side) -> float:
        return self.persuasion(sight).joining(side) / COLONY

    def gain(self, sight: Sight, remark: Remark) -> float:
        return self.persuasion(sight).gain(remark) / COLONY

    def choose_alien(self, decision: Decision, sight: Sight) -> Advice:
        dice = self.dice(decision, sight)
        values = {}
        for option in decision.options:
            plain, late = self.evaluation.worth(power_features([option.id]))
            values[option.id] = plain + USUAL_LATENESS * late + TASTE_IN_ALIENS * dice.fraction()
        return Advice([best(values)], Message("bots.strong-alien"))

    def attacks(self, sight: Sight) -> Attacks:
        return Attacks(self.board(sight), partial(self.sketch, sight), self.temperament)

    def aim(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(sight)
        defender = attacks.board.encounter.defense.leader
        planets = targets(attacks.board, decision)
        if defender is None or len(planets) == 1:
            return super().aim(decision, sight)
        planet = max(planets, key=partial(attacks.value, defender))
        return Advice([planet], why_there(attacks.board, defender, planet))

    def pick_defense(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(sight)
        values = {pick: attacks.against(seat) for seat, pick in seats_in(decision).items()}
        pick = best(values)
        is_ahead = decision.option(pick).seat in attacks.board.leaders()
        return Advice([pick], Message("bots.hit-leader" if is_ahead else "bots.best-target"))

    def own_colour(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(sight)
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
        option = decision.option(best(values))
        reason = "bots.regain-home" if option.place else "bots.redraw"
        return Advice([option.id], Message(reason if option.seat is None else "bots.drive-out"))

    def take_rewards(self, decision: Decision, sight: Sight) -> Advice:
        board = self.board(sight)
        decks = [option for option in reversed(decision.options) if option.place is None]
        warp = next((option for option in decision.options if option.place), None)
        if warp is None or board.craves_losses():
            return super().take_rewards(decision, sight)
        ships = [warp.id] * min(warp.limit, ships_to_reclaim(board, decision.most))
        cards = [deck.id for deck in decks for _ in range(deck.limit)]
        reason = "bots.rewards" if len(ships) == warp.limit else "bots.cards-first"
        return Advice([*ships, *cards][: decision.most], Message(reason))

    def launch(self, decision: Decision, sight: Sight) -> Advice:
        attacks = self.attacks(sight)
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

    def ally(self, decision: Decision, sight: Sight) -> Advice:
        board = self.board(sight)
        offense = present(board.encounter.offense.leader)
        is_idle = board.has_no_card(offense) and not would_win(board, present_lineup(board))
        if is_idle and decision.allows([STAY_OUT]):
            return Advice([STAY_OUT], message("bots.no-card", who=offense))
        return super().ally(decision, sight)

    def send(self, board: Board, decision: Decision, count: int) -> Advice:
        advice = super().send(board, decision, count)
        gives_homes = (
            len(advice.picks) > fleets.spare(board, decision) and not board.craves_losses()
        )
        return Advice(advice.picks, Message("bots.all-in")) if gives_homes else advice

    def side(
        self, board: Board, sides: list[Side], decision: Decision, sight: Sight
    ) -> Side | None:
        outlook, lineup = self.outlook(sight), present_lineup(board)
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
        outlook, lineup = self.outlook(sight), present_lineup(board)
        there = dict(lineup.fleet(side)).get(board.seat, 0)
        count = max(
            counts, key=lambda n: outlook.from_here(lineup.sending(board.seat, side, there + n))
        )
        return self.send(board, decision, count)

    def lay_card(self, decision: Decision, sight: Sight) -> Advice:
        board, options = self.board(sight), faces_in(decision)
        if len(options) == 1:
            return super().lay_card(decision, sight)
        forecast, lineup = self.forecast(sight), present_lineup(board)
        values, dice = forecast.cards(lineup, options), self.dice(decision, sight)
        upsets = max(0.0, forecast.upsets(lineup) - USUAL_UPSETS)
        looseness = max(LOOSENESS * forecast.stake(lineup), min(LOOSEST, upsets / 4))
        values = {face: value + looseness * dice.gumbel() for face, value in values.items()}
        side = present(forecast.led)
        picks = {options[face]: start for face, start in cards_to_try(board, side, values).items()}
        blind = not board.laid(other(side))
        # In a guessing game, a trial would only learn how the stand-in guesses.
        if len(picks) > 1 and not (blind and upsets / 4 >= LOOSEST):
            picks = self._trials(decision, sight, picks, blind=blind)
        pick = next(iter(picks))
        face = present(decision.option(pick).card)
        return Advice([pick], why_card(forecast, lineup, face))

    def window(self, decision: Decision, sight: Sight) -> Advice:
        hinted = super().window(decision, sight)
        if decision.default != [PASS]:
            return hinted
        board = self.board(sight)
        head_starts = uses_to_try(decision, board)
        if len(head_starts) == 1:
            return hinted
        shares = self._trials(decision, sight, head_starts)
        option = decision.option(next(iter(shares)))
        if option.id == PASS:
            return hinted if hinted.picks == [PASS] else Advice([PASS], Message("bots.not-enough"))
        used, kept = round(100 * shares[option.id]), round(100 * shares[PASS])
        if option.card and used >= kept + PLAIN_GAIN:
            return Advice([option.id], message("bots.tried", card=option.card, n=used, m=kept))
        return Advice([option.id], why_use(option))

    def anything_else(self, decision: Decision, sight: Sight) -> Advice:
        usual = super().anything_else(decision, sight)
        head_starts = answers_to_try(decision, self.board(sight))
        if len(head_starts) < 2:
            return usual
        shares = self._trials(decision, sight, head_starts)
        pick = next(iter(shares))
        if [pick] == usual.picks:
            return usual
        gain = max(1, round(100 * (shares[pick] - shares[usual.picks[0]])))
        return Advice([pick], message("bots.tried-answer", n=gain))

    def _trials(
        self, decision: Decision, sight: Sight, picks: dict[str, float], *, blind: bool = False
    ) -> dict[str, float]:
        """It is `blind` where much hangs on a card that it cannot see."""
        board = self.board(sight)
        worlds = GRAVE_WORLDS if blind or is_grave(board) else USUAL_WORLDS
        trials = Trials(board, decision, sight, self.stand_in)
        return trials.race(picks, self.luck(decision, sight), worlds)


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
