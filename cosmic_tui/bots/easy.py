"""The kind teacher: it shows what the cards do, welcomes everyone and picks on nobody."""

from msgspec.structs import replace

from cosmic_tui.bots.hints import is_spent
from cosmic_tui.bots.model.lineup import present_lineup, would_win
from cosmic_tui.bots.normal import NormalBot
from cosmic_tui.bots.protocol import Advice, Sight
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.decisions import PASS, Decision
from cosmic_tui.engine.public.terms import DEFENSE, Seat, Side

SHIPS = 3
HALFWAY = 2  # colonies still needed
NEVER = -100.0


class EasyBot(NormalBot):
    """It still does not hand anyone the game, since that would teach the wrong thing."""

    softness = 0.7

    def window(self, decision: Decision, sight: Sight) -> Advice:
        """It uses its power and flares, but spends no card on another player."""
        if decision.default == [PASS]:
            kind = [
                option
                for option in decision.options
                if option.seat in (None, decision.seat) or not is_spent(option, self.cards)
            ]
            decision = replace(decision, options=kind)
        return super().window(decision, sight)

    def choose_alien(self, decision: Decision, sight: Sight) -> Advice:
        return Advice(decision.default, Message("bots.simple-alien"))

    def launch(self, decision: Decision, sight: Sight) -> Advice:
        return self.send(self.board(sight), decision, SHIPS)

    def commit(self, decision: Decision, sight: Sight) -> Advice:
        return self.send(self.board(sight), decision, SHIPS - 1)

    def welcome(self, sight: Sight, side: Side, among: list[Seat]) -> list[Seat]:
        board = self.board(sight)
        lineup = present_lineup(board)
        all_welcome = not board.lands(side) or (side != DEFENSE and would_win(board, lineup))
        return [seat for seat in among if all_welcome or not board.wins_at(seat, lineup.planet)]

    def keenness(self, sight: Sight, side: Side) -> float:
        """From halfway on it gains colonies only by its own attacks, so a learner can catch up."""
        board = self.board(sight)
        holds_back = (
            side not in (DEFENSE, board.partners_side(board.seat))
            and board.needs(board.seat) <= HALFWAY
        )
        return NEVER if holds_back else super().keenness(sight, side)

    def lay_card(self, decision: Decision, sight: Sight) -> Advice:
        """Any but its best, so that a learner meets deals and compensation, and wins fights."""
        board = self.board(sight)
        if board.encounter.defense.leader == board.seat and would_win(board, present_lineup(board)):
            return super().lay_card(decision, sight)
        [strongest] = decision.default
        options = [option.id for option in decision.options if option.id != strongest]
        return Advice(
            [self.dice(decision, sight).choice(options or [strongest])], Message("bots.gently")
        )
