"""The bot that works it out: it counts cards, foresees who will join, and tries answers out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import exp

from cosmic_tui.bots import alliances, fleets
from cosmic_tui.bots.board import Board, best
from cosmic_tui.bots.counting import Odds, likely_card, unseen
from cosmic_tui.bots.dice import mix
from cosmic_tui.bots.evaluation import Evaluation
from cosmic_tui.bots.forecast import Forecast, Lineup, present_lineup
from cosmic_tui.bots.hints import is_spent, why_use
from cosmic_tui.bots.lookahead import try_out
from cosmic_tui.bots.normal import NormalBot, seats_in, side_in
from cosmic_tui.bots.protocol import Advice, Sight
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.catalog.wording import Message
from cosmic_tui.engine.decisions import PASS, Decision, Option
from cosmic_tui.engine.terms import DEFENSE, OFFENSE, SIDES, Phase, Seat, Side

LIKELIEST_LINEUPS = 12
DOUBT = 0.25  # about what another player finds appealing
MOST_TRIED = 3  # options of a window, besides passing
WORLDS = 3
# What a point of a hint adds to a share of the win, for what the evaluation cannot see.
TRUST_IN_HINTS = 0.01

Invited = Mapping[Side, Sequence[Seat]]


class HardBot(NormalBot):
    softness = 0.05
    whim = 0.01

    def __init__(self, evaluation: Evaluation, temperament: Temperament, seed: int) -> None:
        super().__init__(evaluation, temperament, seed)
        self.stand_in = NormalBot(evaluation, Temperament("steady"), seed, rehearses=False)

    def odds(self, board: Board) -> dict[Side, Odds]:
        pool = unseen(board.view, self.evaluation.deck)
        return {side: likely_card(board, side, pool, remembers=True) for side in SIDES}

    def outlook(self, board: Board, decision: Decision, sight: Sight) -> "Outlook":
        duel = self.duel(board, decision, sight)
        return Outlook(Forecast(board, present_lineup(board), duel, self.odds(board)))

    def guests(self, board: Board, decision: Decision, sight: Sight) -> list[Seat]:
        """From the usual list, it adds or drops one player at a time while that helps."""
        outlook, side = self.outlook(board, decision, sight), side_in(decision)
        lineup, among = present_lineup(board), list(seats_in(decision))
        onlookers = _yet_to_answer(board)
        # The defense invites second, and is taken to invite everyone.
        others = onlookers if side == OFFENSE else board.encounter.offense.invited
        required = [seat for seat in board.encounter.side(side).invited if seat not in among]

        def value(chosen: frozenset[Seat]) -> float:
            own = [*required, *chosen]
            invited = dict(
                zip(SIDES, (own, others) if side == OFFENSE else (others, own), strict=True)
            )
            return outlook.expect(lineup, onlookers, invited)

        usual = frozenset(super().guests(board, decision, sight))
        return sorted(_climb(usual, among, value))

    def side(
        self, board: Board, sides: list[Side], decision: Decision, sight: Sight
    ) -> Side | None:
        outlook, lineup = self.outlook(board, decision, sight), present_lineup(board)
        most = max(1, min(4, board.spare_ships(board.seat)))
        values: dict[Side | None, float] = {None: outlook.from_here(lineup)}
        at_stake = alliances.would_win(board, lineup) or board.wins_at(board.seat, lineup.planet)
        for side in sides if board.spare_ships(board.seat) or at_stake else ():
            lineups = (lineup.sending(board.seat, side, ships) for ships in {1, most})
            values[side] = max(map(outlook.from_here, lineups))
        return max(values, key=values.__getitem__)

    def commit(self, decision: Decision, sight: Sight) -> Advice:
        board, side = self.board(sight), side_in(decision)
        counts = range(decision.least, fleets.spare(board, decision) + 1)
        if len(counts) == 1 or board.view.phase is not Phase.ALLIANCE:
            return super().commit(decision, sight)
        outlook, lineup = self.outlook(board, decision, sight), present_lineup(board)
        there = dict(lineup.fleet(side)).get(board.seat, 0)
        count = max(
            counts, key=lambda n: outlook.from_here(lineup.sending(board.seat, side, there + n))
        )
        return self.send(board, decision, count)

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
        at_stake = encounter.planet and alliances.would_win(board, present_lineup(board))
        if not (at_stake and sight.view.phase is Phase.REVEAL):
            options = [option for option in options if option.worth > 0]
        return sorted(options, key=lambda option: -option.worth)[:MOST_TRIED]


class Outlook:
    """A forecast from before every ally has answered."""

    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.board = board = forecast.board
        hand = board.known(board.seat)
        self.faces = sorted({card.id for card in hand if card.kind in ENCOUNTER_KINDS})
        self._values: dict[Lineup, float] = {}

    def from_here(self, lineup: Lineup) -> float:
        """For an ally, with those who answer after it still to come."""
        board = self.board
        order = _yet_to_answer(board)
        later = order[order.index(board.seat) + 1 :] if board.seat in order else []
        invited = {side: board.encounter.side(side).invited for side in SIDES}
        return self.expect(lineup, later, invited)

    def expect(self, lineup: Lineup, order: Sequence[Seat], invited: Invited) -> float:
        chances = {lineup: 1.0}
        for seat in order:
            sides = [side for side in SIDES if seat in invited[side]]
            grown = {
                after: chance * odds
                for before, chance in chances.items()
                for after, odds in self._answers(before, seat, sides).items()
            }
            likeliest = sorted(grown, key=grown.__getitem__, reverse=True)[:LIKELIEST_LINEUPS]
            chances = {each: grown[each] for each in likeliest if grown[each] > 0.01}
        total = sum(chance * self._value(each) for each, chance in chances.items())
        return total / sum(chances.values())

    def _answers(self, lineup: Lineup, seat: Seat, sides: list[Side]) -> dict[Lineup, float]:
        board = self.board
        weights = {lineup: 1.0}
        for side in sides:
            at_stake = alliances.would_win(board, lineup) or board.wins_at(seat, lineup.planet)
            usual = 4 if at_stake else alliances.USUAL_SHIPS[side]
            joined = lineup.sending(seat, side, max(1, min(usual, board.spare_ships(seat))))
            weights[joined] = exp(alliances.appeal(board, lineup, seat, side) / DOUBT)
        whole = sum(weights.values())
        return {each: weight / whole for each, weight in weights.items()}

    def _value(self, lineup: Lineup) -> float:
        if lineup not in self._values:
            if self.forecast.led and self.faces:
                self._values[lineup] = max(self.forecast.cards(lineup, self.faces).values())
            else:
                self._values[lineup] = self.forecast.onlooker(lineup)
        return self._values[lineup]


def _yet_to_answer(board: Board) -> list[Seat]:
    """Everyone but the main players, in the order in which they answer invitations."""
    encounter, count = board.encounter, len(board.seats)
    first = present_lineup(board).leader(OFFENSE)
    order = [(first + step) % count for step in range(1, count)]
    return [seat for seat in order if seat != encounter.side(DEFENSE).leader]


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
