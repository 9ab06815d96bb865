"""What a proposal would add to one seat's share of the win, were it agreed to and kept."""

from collections.abc import Callable, Sequence
from functools import cached_property

from cosmic_tui.bots.model import alliances
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.hearsay import Hearsay, Word
from cosmic_tui.bots.model.lineup import USUAL_LIMIT, Lineup, present_lineup
from cosmic_tui.bots.model.outlook import Invited, Outlook, onlookers
from cosmic_tui.engine.public.terms import DEFENSE, SIDES, Seat, Side, other
from cosmic_tui.engine.timing.context import present
from cosmic_tui.talk.ledger import Ledger
from cosmic_tui.talk.promises import is_strong
from cosmic_tui.talk.remarks import Remark

PARLEY_MARGIN = 0.004  # one who would parley is weak, and a fight is worth more than it seems
SWAYED = 0.4  # of those who agree to come; the rest would have come anyway

Welcome = Callable[[Side, list[Seat]], list[Seat]]  # whom this seat would invite


class Persuasion:
    def __init__(self, outlook: Outlook, talk: Ledger, welcome: Welcome) -> None:
        self.outlook, self.board, self.talk, self.welcome = outlook, outlook.board, talk, welcome
        self.lineup = present_lineup(self.board)
        gone = {self.board.seat, *talk.meeting.answered}
        self.waiting = [seat for seat in onlookers(self.board, self.lineup) if seat not in gone]

    def gain(self, remark: Remark) -> float:
        """The proposal is this seat's, or is put to it."""
        is_own = remark.by == self.board.seat
        if remark.act == "strong":
            return self._boast()
        if remark.to is None:
            return 0.0
        partner = remark.to if is_own else remark.by
        if self.outlook.forecast.led is None:
            return self.joining(self.talk.meeting.side_of(partner))
        side = self.outlook.forecast.led
        if partner == self.lineup.leader(other(side)):
            return self._parley(partner)
        guests = [seat for seat in self.invited[side] if seat != partner]
        if remark.act == "stay-out":
            word, invited = Word(partner, other(side), "away"), guests
        else:
            word, invited = Word(partner, side, "coming"), [*guests, partner]
        if self.board.seat in self.talk.meeting.invited:
            invited = list(self.invited[side])
        outlook = Outlook(self.outlook.forecast, self.outlook.words | {word})
        gain = self._value(outlook, self.lineup, {**self.invited, side: invited}) - self._as_it_is
        return gain * SWAYED if remark.act == "join-me" else gain

    def joining(self, side: Side) -> float:
        """For an onlooker, against staying out."""
        most = max(1, min(USUAL_LIMIT, self.board.spare_ships(self.board.seat)))
        lineups = (self.lineup.sending(self.board.seat, side, ships) for ships in {1, most})
        return (
            max(self._value(self.outlook, each, self.invited) for each in lineups) - self._as_it_is
        )

    @cached_property
    def invited(self) -> Invited:
        return {side: self._guests(side) for side in SIDES}

    def _guests(self, side: Side) -> Sequence[Seat]:
        """Those who have been invited, or else are likely to be."""
        board, lineup, host = self.board, self.lineup, self.lineup.leader(side)
        if host in self.talk.meeting.invited:
            return board.encounter.side(side).invited
        if host == board.seat:
            return self.welcome(side, sorted(self.waiting))
        guess = alliances.defenders if side == DEFENSE else alliances.attackers
        promised = [present(each.to) for each in self.talk.owed(host, "invite")]
        return [*guess(board, lineup, self.waiting), *promised]

    @cached_property
    def _as_it_is(self) -> float:
        return self._value(self.outlook, self.lineup, self.invited)

    def _value(self, outlook: Outlook, lineup: Lineup, invited: Invited) -> float:
        return outlook.expect(lineup, self.waiting, invited)

    def _hearing(self, heard: Hearsay, faces: list[str]) -> Forecast:
        """With only those cards to choose from."""
        board = Board(self.board.view, self.board.evaluation, heard)
        forecast = Forecast(board, self.lineup, self.outlook.forecast.duel, counts=True)
        forecast.faces = faces
        return forecast

    def _parley(self, opponent: Seat) -> float:
        forecast, cards = self.outlook.forecast, self.board.evaluation.cards
        peace = [face for face in forecast.faces if cards[face].kind == "negotiate"]
        if not peace:
            return 0.0
        pact = self.board.heard.saying(self.board.seat, "negotiate").saying(opponent, "negotiate")
        agreed = self._hearing(pact, peace).value(self.lineup)
        return agreed - forecast.value(self.lineup) - PARLEY_MARGIN

    def _boast(self) -> float:
        forecast, board = self.outlook.forecast, self.board
        strong = [face for face in forecast.faces if is_strong(board.evaluation.cards[face])]
        if not strong or forecast.duel.low_wins:
            return 0.0
        heard = {Word(seat, present(forecast.led), "boast") for seat in board.seats}
        bound = self._hearing(board.heard.saying(board.seat, "strong"), strong)
        outlook = Outlook(bound, self.outlook.words | heard)
        return self._value(outlook, self.lineup, self.invited) - self._as_it_is
