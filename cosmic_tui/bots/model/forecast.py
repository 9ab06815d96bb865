"""What an encounter is worth to one seat, for any line-up of ships and any card of its own."""

from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum, auto
from functools import cached_property
from typing import NamedTuple

from cosmic_tui.bots.model import aftermath
from cosmic_tui.bots.model.board import NOTHING, Board
from cosmic_tui.bots.model.change import Change, Prospect, ships_to_reclaim
from cosmic_tui.bots.model.duel import Duel
from cosmic_tui.bots.model.endings import WIDE_MARGIN, Endings, Meeting
from cosmic_tui.bots.model.evaluation import Worth
from cosmic_tui.bots.model.habits import Habits, Occasion
from cosmic_tui.bots.model.joining import Joining
from cosmic_tui.bots.model.lineup import USUAL_LIMIT, Lineup, would_win
from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.engine.public.decisions import FAILURE_COST
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Outcome, Seat, Side, other

DEALS_MADE = 0.85
# What compensation was measured to cost and bring, for each card that it would seem to: it comes
# from a hand that has laid its best, and brings that hand nearer to a new one.
PAYING, BEING_PAID = 0.45, 0.7


class Clash(NamedTuple):
    """What two cards come to, by the rules alone."""

    meeting: Meeting
    negotiator: Side | None = None  # against an attack


class End(IntEnum):
    """For the offense. What is paid is compensation."""

    WON = auto()
    WON_AND_PAID = auto()
    LOST = auto()
    LOST_AND_PAID = auto()
    DEAL = auto()
    NO_DEAL = auto()


_VICTORIES: dict[Side, tuple[End, End]] = {
    OFFENSE: (End.WON, End.WON_AND_PAID),
    DEFENSE: (End.LOST, End.LOST_AND_PAID),
}


class Forecast:
    """`duel` holds for the `base` line-up; a ship more or less counts as it says."""

    def __init__(self, board: Board, base: Lineup, duel: Duel, *, counts: bool) -> None:
        self.board = board
        self.duel = duel
        self.counts = counts
        self.base_lead = self._lead(base)
        self.habits = Habits(board, base, duel, counts=counts)
        self.led = next((side for side in SIDES if base.leader(side) == board.seat), None)
        self.waits = {won: board.waits(won, cards_to_lay=1) for won in (False, True)}
        self._clashes: dict[tuple[str, str], Clash] = {}
        self._endings: dict[tuple[tuple[Seat, ...], ...], Endings] = {}
        self._spreads: dict[tuple[str | None, Occasion], dict[Clash, float]] = {}
        self._costs: dict[str, Worth] = {}
        self._values: dict[Lineup, float] = {}
        hand = board.known(board.seat)
        self.faces = sorted({card.id for card in hand if card.kind in ENCOUNTER_KINDS})

    def value(self, lineup: Lineup) -> float:
        """The share of the win, with this seat's best card if it is a main player."""
        if lineup not in self._values:
            if self.led and self.faces:
                self._values[lineup] = max(self.cards(lineup, self.faces).values())
            else:
                now = self.occasion(lineup)
                self._values[lineup] = self._value(lineup, self._ends(lineup), None, now)
        return self._values[lineup]

    @cached_property
    def joining(self) -> Joining:
        return Joining(self.board)

    def cards(self, lineup: Lineup, faces: Iterable[str]) -> dict[str, float]:
        """For a main player: the share of the win after laying each."""
        ends, now = self._ends(lineup), self.occasion(lineup)
        return {face: self._value(lineup, ends, face, now) for face in faces}

    def chance(self, lineup: Lineup, face: str | None = None) -> float:
        """That the offense wins."""
        chances = self._chances(lineup, face, self.occasion(lineup))
        return chances[End.WON] + chances[End.WON_AND_PAID]

    def occasion(self, lineup: Lineup) -> Occasion:
        return Occasion(self._lead(lineup) - self.base_lead, bool(would_win(self.board, lineup)))

    def _lead(self, lineup: Lineup) -> int:
        ship = self.duel.ship
        return ship[OFFENSE] * lineup.ships(OFFENSE) - ship[DEFENSE] * lineup.ships(DEFENSE)

    def clash(self, attacking: str, defending: str) -> Clash:
        """With the base line-up."""
        cards, totals = self.board.evaluation.cards, self.habits.totals
        attack, defense = cards[attacking], cards[defending]
        if "morph" in (attack.kind, defense.kind):
            attack = defense = defense if attack.kind == "morph" else attack
        if attack.kind == defense.kind == "attack":
            lead = totals[OFFENSE][attack.value] - totals[DEFENSE][defense.value]
            return Clash(self.habits.sign * lead)
        if "attack" not in (attack.kind, defense.kind):
            return Clash("talks")
        side: Side = DEFENSE if attack.kind == "attack" else OFFENSE
        outcome = self.duel.yielding[side]
        return Clash(outcome if outcome in SIDES else "talks", side)

    def _value(
        self, lineup: Lineup, ends: dict[End, Prospect], face: str | None, now: Occasion
    ) -> float:
        spent = self._cost(face) if face else NOTHING
        chances = self._chances(lineup, face, now)
        return sum([chance * ends[end].share(spent) for end, chance in chances.items()])

    def _chances(self, lineup: Lineup, face: str | None, now: Occasion) -> dict[End, float]:
        endings, shift = self._endings_of(lineup, now), self.habits.sign * now.shift
        won = lost = talked = offense_paid = defense_paid = 0.0
        for (meeting, negotiator), chance in self._spread(face, now).items():
            offense, talks, defense = endings.chances(
                meeting if isinstance(meeting, str) else meeting + shift
            )
            talked += chance * talks
            if negotiator == DEFENSE:
                defense_paid += chance * offense
            else:
                won += chance * offense
            if negotiator == OFFENSE:
                offense_paid += chance * defense
            else:
                lost += chance * defense
        return {
            End.WON: won,
            End.LOST: lost,
            End.LOST_AND_PAID: offense_paid,
            End.WON_AND_PAID: defense_paid,
            End.DEAL: talked * DEALS_MADE,
            End.NO_DEAL: talked * (1 - DEALS_MADE),
        }

    def _endings_of(self, lineup: Lineup, now: Occasion) -> Endings:
        key = tuple(tuple(seat for seat, _ in lineup.fleet(side)) for side in SIDES)
        if key not in self._endings:
            self._endings[key] = Endings(self.board, lineup, now.decisive, counts=self.counts)
        return self._endings[key]

    def _spread(self, face: str | None, now: Occasion) -> dict[Clash, float]:
        # A ship either way changes little in what is laid, and each occasion takes time.
        now = Occasion(3 * round(now.shift / 3), now.decisive)
        if (face, now) not in self._spreads:
            attacking, defending = (
                {face: 1.0} if face and side == self.led else self.habits.odds(side, now)
                for side in SIDES
            )
            spread: dict[Clash, float] = defaultdict(float)
            clashes = self._clashes
            for first, first_chance in attacking.items():
                for second, second_chance in defending.items():
                    clash = clashes.get((first, second))
                    if clash is None:
                        clash = clashes[first, second] = self.clash(first, second)
                    spread[clash] += first_chance * second_chance
            self._spreads[face, now] = spread
        return self._spreads[face, now]

    def _cost(self, face: str) -> Worth:
        if face not in self._costs:
            board = self.board
            hand = board.known(board.seat)
            card = board.evaluation.cards[face]
            if card in hand:
                hand.remove(card)
                self._costs[face] = board.hands[board.seat].plus(board.evaluation.hand(hand), -1)
            else:
                self._costs[face] = board.evaluation.card(card)
        return self._costs[face]

    def stake(self, lineup: Lineup) -> float:
        """Between winning the encounter and losing it."""
        ends = self._ends(lineup)
        return abs(ends[End.WON].share() - ends[End.LOST].share())

    def upsets(self, lineup: Lineup) -> float:
        """How often the side that the cards put far ahead does not win."""
        endings = self._endings_of(lineup, self.occasion(lineup))
        ahead, behind = endings.chances(WIDE_MARGIN), endings.chances(-WIDE_MARGIN)
        return 1 - (ahead.offense + behind.defense) / 2

    def by_the_rules(self, lineup: Lineup, outcome: Outcome) -> Change:
        if outcome in ("deal", "no-deal"):
            return self._talks(lineup, outcome)
        return self._victory(lineup, OFFENSE if outcome == OFFENSE else DEFENSE)

    def _after(self, lineup: Lineup, outcome: Outcome) -> Change:
        change = self.by_the_rules(lineup, outcome)
        for seat, gain in enumerate(aftermath.effects(self.board, lineup, outcome)):
            if gain:
                change.add_worth(seat, Worth(gain), 1)
        return change

    def _ends(self, lineup: Lineup) -> dict[End, Prospect]:
        ends: dict[End, Prospect] = {}
        for side, (plain, paid) in _VICTORIES.items():
            change = self._after(lineup, side)
            waits = self.waits[side == OFFENSE]
            ends[plain] = change.prospect(waits)
            self._compensate(change, lineup, other(side))
            ends[paid] = change.prospect(waits)
        ends[End.DEAL] = self._after(lineup, "deal").prospect(self.waits[True])
        ends[End.NO_DEAL] = self._after(lineup, "no-deal").prospect(self.waits[False])
        return ends

    def _victory(self, lineup: Lineup, side: Side) -> Change:
        board = self.board
        change = Change(board, side)
        for seat, ships in lineup.fleet(other(side)):
            change.lose(seat, ships)
        leader, *allies = lineup.fleet(side)
        landing = allies if board.lands(side) else []
        for seat, ships in () if landing else allies:
            change.reward(seat, ships, self._ships_wanted if seat == board.seat else ships)
        if side == OFFENSE:
            landing = [leader, *landing]
            if lineup.defense[0][1]:
                change.colony(lineup.leader(DEFENSE), lineup.planet, -1)
        planet = board.planets.get(lineup.planet)
        for seat, _ in landing:
            if planet and not planet.ships[seat]:
                change.colony(seat, lineup.planet, +1)
        return change

    @cached_property
    def _ships_wanted(self) -> int:
        return ships_to_reclaim(self.board, USUAL_LIMIT)

    def _compensate(self, change: Change, lineup: Lineup, loser: Side) -> None:
        board = self.board
        taker, ships = lineup.fleet(loser)[0]
        payer = lineup.leader(other(loser))
        count = min(ships, len(board.view.players[payer].hand) - 1)
        if count > 0:
            change.add_worth(payer, Worth(board.one_card_less(payer).plain), -PAYING * count)
            change.add_worth(taker, Worth(board.one_card_more(taker).plain), BEING_PAID * count)

    def _talks(self, lineup: Lineup, outcome: Outcome) -> Change:
        """Colonies are swapped, unless that would win the game for one of the two alone."""
        change = Change(self.board, outcome)
        dealers = [lineup.leader(side) for side in SIDES]
        swaps = len({self.board.needs(seat) <= 1 for seat in dealers}) == 1
        for seat in dealers:
            if outcome == "no-deal":
                change.lose(seat, FAILURE_COST)
            elif swaps:
                change.colony(seat, None, +1)
        return change
