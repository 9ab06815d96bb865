"""What a bot is given, and what it gives back."""

from typing import NamedTuple, Protocol

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import View
from cosmic_tui.talk.ledger import Ledger


class Sight:
    """One seat's sight of one moment of a game. Make a new one after the game has moved on."""

    __slots__ = ("__game", "__seat", "__view", "talk")

    def __init__(self, game: Game, seat: Seat, talk: Ledger | None = None) -> None:
        self.talk = talk  # None at a silent table
        self.__game = game
        self.__seat = seat
        self.__view: View | None = None

    @property
    def view(self) -> View:
        if self.__view is None:
            self.__view = self.__game.view(self.__seat)
        return self.__view

    def imagine(self, seed: int) -> Game:
        """A game that this seat cannot tell from the real one, to look into and play on."""
        return self.__game.imagine(self.__seat, seed)

    def sketch(self, seed: int) -> Game:
        """Likewise, but only the table and no question, so that an onlooker can have one too."""
        return self.__game.sketch(self.__seat, seed)


class Advice(NamedTuple):
    picks: list[str]
    reason: Message


class Reply(NamedTuple):
    """Neither accepting nor countering is a refusal."""

    accept: bool
    counter: list[str] | None = None
    reason: Message | None = None


class Bot(Protocol):
    """It keeps nothing between calls, so a resumed game goes on as it would have.

    One that talks also has `speak` and `respond`, as a `Talker` does.
    """

    def answer(self, decision: Decision, sight: Sight) -> list[str]: ...

    def advise(self, decision: Decision, sight: Sight) -> Advice:
        """The answer with a short line of why. For a deal, an opening offer."""

    def haggle(
        self, decision: Decision, sight: Sight, offer: list[str] | None, round: int
    ) -> Reply:
        """Without an offer, it is asked to open. `round` counts the offers made so far."""
