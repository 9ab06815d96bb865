"""The screen that sets up a game at this keyboard."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup

from cosmic_tui.catalog.schema import Text
from cosmic_tui.preferences import PERSON, SetupChoice, table_setup
from cosmic_tui.table.starting import Starter
from cosmic_tui.ui.front.choices import problem_with
from cosmic_tui.ui.front.options import OptionsForm
from cosmic_tui.ui.front.seats import SeatsForm
from cosmic_tui.ui.pages.fields import Action
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.words import words


class SetupScreen(Page[None]):
    """`start` opens the game, or returns why it could not."""

    DEFAULT_CSS = """
    SetupScreen {
        #left { width: 48; }
        #right { width: 1fr; }
        #left #about { height: 6; }
        #start { margin: 0 1; }
        #start:blur { background: $panel; text-style: bold; }
        #start.-barred:blur { color: $text-muted; text-style: strike; }
        &.-wide #left { width: 52; }
    }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]  # noqa: RUF012

    def __init__(
        self,
        starter: Starter,
        choice: SetupChoice,
        start: Callable[[SetupChoice], Awaitable[Text | None]],
        trouble: Text | None = None,
    ) -> None:
        super().__init__(words("front.new-game"))
        self._starter, self._open_game, self._remark = starter, start, trouble
        self._start = Action(words("front.start"), self._begin, id="start")
        self._seats = SeatsForm(starter.catalog, choice.seats, choice.cast)
        self._options = OptionsForm(starter.catalog, starter.variants, choice)
        self.on_field_changed()

    def body(self) -> ComposeResult:
        yield HorizontalGroup(
            VerticalGroup(self._start, self._seats, self.trouble, self.about, id="left"),
            VerticalGroup(self._options, id="right"),
        )

    @property
    def choice(self) -> SetupChoice:
        return replace(self._options.choice, seats=self._seats.seats, cast=self._seats.cast.value)

    def on_field_changed(self) -> None:
        choice = self.choice
        problem = problem_with(self._starter, table_setup(choice))
        self.complain(problem or self._remark)
        self._start.set_class(problem is not None, "-barred")
        people = sum(seat.player == PERSON for seat in choice.seats)
        company = "watch" if not people else "alone" if people == 1 else "together"
        if people == len(choice.seats):
            company = "people"
        self._start.about = (
            words("front.start-barred")
            if problem
            else words(f"front.start-{company}", people=people, bots=len(choice.seats) - people)
        )

    async def _begin(self) -> None:
        choice = self.choice
        problem = problem_with(self._starter, table_setup(choice))
        if trouble := problem or await self._open_game(choice):
            self.complain(trouble)
