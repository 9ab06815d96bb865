"""The bot that plays like a regular: by rules of thumb, with an eye on the leader."""

from collections.abc import Callable
from zlib import crc32

from cosmic_tui.bots import fleets
from cosmic_tui.bots.bargaining import Bargainer
from cosmic_tui.bots.cardplay import pick_card, why_card
from cosmic_tui.bots.dice import Dice, mix
from cosmic_tui.bots.hints import USUAL, by_hints
from cosmic_tui.bots.model import alliances
from cosmic_tui.bots.model.board import Board
from cosmic_tui.bots.model.duel import Duel, plain_duel, rehearsed_duel
from cosmic_tui.bots.model.evaluation import Evaluation
from cosmic_tui.bots.model.forecast import Forecast
from cosmic_tui.bots.model.lineup import present_lineup, would_win
from cosmic_tui.bots.protocol import Advice, Reply, Sight
from cosmic_tui.bots.temperament import Temperament
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.phases.alliance import BOTH, STAY_OUT
from cosmic_tui.engine.phases.destiny import REDRAW
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Seat, Side
from cosmic_tui.engine.timing.context import present
from cosmic_tui.talk.remarks import Remark

Topic = Callable[[Decision, Sight], Advice]


def side_in(decision: Decision) -> Side:
    return OFFENSE if decision.prompt.values["side"] == OFFENSE else DEFENSE


def seats_in(decision: Decision) -> dict[Seat, str]:
    return {present(option.seat): option.id for option in decision.options}


def faces_in(decision: Decision) -> dict[str, str]:
    """Each card's option; the first, where it can be played from two places."""
    return {present(option.card): option.id for option in reversed(decision.options)}


class NormalBot:
    """It takes the default at any question that it has no rule for.

    One that does not `rehearse` imagines no games, and so can play in an imagined one.
    """

    weighs_words = False
    softness = 0.2

    def __init__(
        self, evaluation: Evaluation, temperament: Temperament, seed: int, *, rehearses: bool = True
    ) -> None:
        self.evaluation = evaluation
        self.cards = evaluation.cards
        self.temperament = temperament
        self.seed = seed
        self.rehearses = rehearses
        self._board: Board | None = None  # kept only to save working it out again
        self.topics: dict[str, Topic] = {
            "ask.alien": self.choose_alien,
            "ask.own-colour": self.own_colour,
            "ask.launch": self.launch,
            "ask.invite": self.invite,
            "ask.ally": self.ally,
            "ask.commit": self.commit,
            "ask.card": self.lay_card,
            "ask.deal": self.open_talks,
            "ask.rewards": self.take_rewards,
            "ask.planet": self.aim,
            "ask.wild": self.pick_defense,
            "ask.second": _by_default("bots.go-again"),
            "ask.lose": _by_default("bots.keep-colonies"),
            "ask.return": _by_default("bots.thinnest"),
            "ask.retrieve": _by_default("bots.thinnest"),
        }

    def answer(self, decision: Decision, sight: Sight) -> list[str]:
        return self.advise(decision, sight).picks

    def advise(self, decision: Decision, sight: Sight) -> Advice:
        if decision.window:
            return self.window(decision, sight)
        return self.topics.get(decision.prompt.key, self.anything_else)(decision, sight)

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        return self.bargain(decision, sight, offer, round, 0.0)

    def bargain(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int, goodwill: float
    ) -> Reply:
        softness = self.softness + 0.1 * self.temperament.warmth + goodwill
        return Bargainer(self.board(sight), decision, softness).reply(offer, round)

    # What it knows

    def board(self, sight: Sight) -> Board:
        if self._board is None or self._board.view is not sight.view:
            self._board = Board(sight.view, self.evaluation)
        return self._board

    def luck(self, decision: Decision, sight: Sight) -> int:
        """By public facts, so that it stays the same whoever else was asked something meanwhile."""
        view = sight.view
        number = view.encounter.number if view.encounter else 0
        moment = f"{number} {view.phase} {decision.window or decision.prompt.key}"
        return mix(self.seed, crc32(moment.encode()))

    def dice(self, decision: Decision, sight: Sight) -> Dice:
        return Dice(self.luck(decision, sight))

    def sketch(self, sight: Sight) -> Game:
        return sight.sketch(mix(self.seed, present(sight.view.encounter).number))

    def duel(self, sight: Sight) -> Duel:
        plain = plain_duel(present(sight.view.encounter))
        return rehearsed_duel(self.sketch(sight), plain) if self.rehearses else plain

    def forecast(self, sight: Sight) -> Forecast:
        board = self.board(sight)
        return Forecast(board, present_lineup(board), self.duel(sight), counts=False)

    # What talk asks of it

    def welcome(self, sight: Sight, side: Side, among: list[Seat]) -> list[Seat]:
        board = self.board(sight)
        lineup = present_lineup(board)
        if board.craves_losses() and not would_win(board, lineup):
            return []
        return alliances.guests(board, lineup, side, among, self.temperament)

    def keenness(self, sight: Sight, side: Side) -> float:
        board = self.board(sight)
        taste = 0.15 * self.temperament.daring * (1 if side == OFFENSE else -0.5)
        appeal = alliances.appeal(board, present_lineup(board), board.seat, side)
        return appeal + taste + 2.0 * board.craves_losses()

    def gain(self, sight: Sight, remark: Remark) -> float:
        return 0.0

    def high_wins(self, sight: Sight) -> bool:
        return not self.duel(sight).low_wins

    # Its answers

    def window(self, decision: Decision, sight: Sight) -> Advice:
        return by_hints(decision, sight, self.cards)

    def anything_else(self, decision: Decision, sight: Sight) -> Advice:
        return Advice(decision.default, USUAL)

    def choose_alien(self, decision: Decision, sight: Sight) -> Advice:
        return Advice(
            [self.dice(decision, sight).choice(decision.options).id], Message("bots.any-alien")
        )

    def own_colour(self, decision: Decision, sight: Sight) -> Advice:
        board = self.board(sight)
        if decision.default == [REDRAW] or board.needs(board.seat) <= 1 or board.craves_losses():
            return Advice([REDRAW], Message("bots.redraw"))
        return Advice(decision.default, Message("bots.regain-home"))

    def pick_defense(self, decision: Decision, sight: Sight) -> Advice:
        return Advice(decision.default, Message("bots.hit-leader"))

    def aim(self, decision: Decision, sight: Sight) -> Advice:
        return Advice(decision.default, Message("bots.weakest-planet"))

    def launch(self, decision: Decision, sight: Sight) -> Advice:
        return self.send(self.board(sight), decision, decision.most)

    def commit(self, decision: Decision, sight: Sight) -> Advice:
        board = self.board(sight)
        at_stake = would_win(board, present_lineup(board))
        usual = alliances.USUAL_SHIPS[side_in(decision)] + round(self.temperament.daring)
        return self.send(board, decision, decision.most if at_stake else usual)

    def sendable(self, board: Board, decision: Decision) -> int:
        return fleets.spare(board, decision)

    def send(self, board: Board, decision: Decision, count: int) -> Advice:
        if board.craves_losses():
            return Advice(fleets.muster(board, decision, decision.most), Message("bots.own-way"))
        spare = self.sendable(board, decision)
        reason = "bots.few-ships" if count < spare else "bots.spare-ships"
        return Advice(fleets.muster(board, decision, min(count, spare)), Message(reason))

    def invite(self, decision: Decision, sight: Sight) -> Advice:
        board, side, options = self.board(sight), side_in(decision), seats_in(decision)
        invited = self.welcome(sight, side, list(options))
        reason = alliances.why_invite(board, side, list(options), invited)
        return Advice([options[seat] for seat in invited], reason)

    def ally(self, decision: Decision, sight: Sight) -> Advice:
        board = self.board(sight)
        lineup, ids = present_lineup(board), [option.id for option in decision.options]
        if BOTH in ids and board.spare_ships(board.seat) > 1 and not would_win(board, lineup):
            return Advice(decision.default, USUAL)
        side = self.side(board, [side for side in SIDES if side in ids], decision, sight)
        return Advice([side or STAY_OUT], alliances.why_join(board, lineup, side))

    def side(
        self, board: Board, sides: list[Side], decision: Decision, sight: Sight
    ) -> Side | None:
        dice = self.dice(decision, sight)
        appeals: dict[Side | None, float] = {None: 0.0}
        for side in sides:
            appeals[side] = self.keenness(sight, side) + 0.4 * (dice.fraction() - 0.5)
        return max(appeals, key=appeals.__getitem__)

    def lay_card(self, decision: Decision, sight: Sight) -> Advice:
        board, options = self.board(sight), faces_in(decision)
        if len(options) == 1:
            return Advice(decision.default, Message("bots.only-card"))
        forecast, lineup = self.forecast(sight), present_lineup(board)
        bluff = 0.15 * self.temperament.guile + 0.3 * (self.dice(decision, sight).fraction() - 0.5)
        face = pick_card(forecast, lineup, list(options), bluff)
        return Advice([options[face]], why_card(forecast, lineup, face))

    def open_talks(self, decision: Decision, sight: Sight) -> Advice:
        reply = self.haggle(decision, sight, None, 0)
        return Advice(reply.counter or [], reply.reason or Message("bots.fair-offer"))

    def take_rewards(self, decision: Decision, sight: Sight) -> Advice:
        if self.board(sight).craves_losses():
            deck = next(option for option in decision.options if option.place is None)
            return Advice([deck.id] * decision.most, Message("bots.own-way"))
        return Advice(decision.default, Message("bots.rewards"))


def _by_default(reason: str) -> Topic:
    return lambda decision, _: Advice(decision.default, Message(reason))
