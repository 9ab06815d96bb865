"""The browser: a search box and filters above a list of entries and the one that is open."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input, Static

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.decks import LISTS
from cosmic_tui.catalog.entry import kind_of
from cosmic_tui.catalog.schema import Card, Language, Together
from cosmic_tui.catalog.search import LONGEST_QUERY, Filters, index_of
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.catalog.together import look_up
from cosmic_tui.ui.keys import KeyLine
from cosmic_tui.ui.line_input import LineInput
from cosmic_tui.ui.pages.picker import Choice, DropDown
from cosmic_tui.ui.pages.words import words
from cosmic_tui.ui.reference.entry_pane import EntryPane
from cosmic_tui.ui.reference.filters import CHOICES, IN_GAME, Chip
from cosmic_tui.ui.reference.results import Results

if TYPE_CHECKING:
    from cosmic_tui.table.cardboard import HazardDeck
    from cosmic_tui.ui.judging.screen import Case
    from cosmic_tui.ui.reference.cardboard.dealing import LastDeal

# Each has an action, and the message `reference.tool-NAME`.
TOOLS = ("judge", "decks", "deal", "hazards")


class ReferenceScreen(Screen[None]):
    """Closed by Esc. F2 is left to the app, which calls `set_language`.

    `card` is the id of the entry to open at, and `in_game` the ids for the "in this game" filter.
    `only` is a title and some ids, such as a discard pile, to browse in place of everything.
    """

    DEFAULT_CSS = Path(__file__).with_suffix(".tcss").read_text("utf-8")
    AUTO_FOCUS = "#search"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("ctrl+up", "move(-10)"),
        Binding("ctrl+down", "move(10)"),
        Binding("pageup", "scroll_page(-1)", priority=True),
        Binding("pagedown", "scroll_page(1)", priority=True),
        Binding("f3", "side_by_side"),
        Binding("f4", "tools"),
    ]

    def __init__(
        self,
        catalog: Catalog,
        language: Language,
        *,
        card: str | None = None,
        in_game: frozenset[str] = frozenset(),
        only: tuple[str, Sequence[str]] | None = None,
        filters: Filters | None = None,
    ) -> None:
        super().__init__()
        self.say = Wording(catalog, language)
        self.opening = card
        self.in_game = in_game
        self.only = only
        self.search = LineInput(id="search", select_on_focus=False, max_length=LONGEST_QUERY)
        self.chips = [
            Chip(facet, getattr(filters, facet, ""))
            for facet in CHOICES
            if facet != IN_GAME or in_game
        ]
        self.results = Results()
        self.page = EntryPane(self.say)
        self.keys = KeyLine(id="keys")
        self.tools = KeyLine(id="tools")
        self._deal: LastDeal | None = None
        self._hazards: HazardDeck | None = None
        self._case: Case | None = None
        self._judged = ""  # the entry that the case began with
        self.heading = Static(id="title")
        self.count = Static(id="count")

    def compose(self) -> ComposeResult:
        yield Horizontal(self.heading, self.search, self.count, id="top")
        yield Horizontal(Horizontal(*self.chips, id="filters"), self.tools, id="bar")
        yield Horizontal(self.results, self.page, id="panes")
        yield self.keys

    def on_mount(self) -> None:
        self._list(keep=self.opening)
        self._open(self.say.catalog.cards.get(self.opening or "") or self.results.card)

    def set_language(self, language: Language) -> None:
        self.say.language = language
        if self.is_mounted:
            self._list(keep=self.results.card.id if self.results.card else None)
            self.page.redraw()

    def _list(self, keep: str | None = None) -> None:
        chosen = {chip.facet: chip.value for chip in self.chips}
        among = self.in_game if chosen.pop(IN_GAME, "") else ()
        index = index_of(self.say.catalog, self.say.language)
        found, named = look_up(index, self.search.value, Filters(**chosen, among=among))
        if named and not self.only:
            found.insert(0, named)
        if self.only:
            ids = self.only[1]
            if self.search.value.strip():
                copies = Counter(ids)
                found = [card for card in found for _ in range(copies[card.id])]
            else:
                allowed = {card.id: card for card in found}
                found = [allowed[one] for one in ids if one in allowed]
        self._word(found, next((row for row, card in enumerate(found) if card.id == keep), 0))

    def _word(self, found: list[Card], cursor: int) -> None:
        say = self.say
        self.heading.update(Content(plain(self.only[0]) if self.only else say("reference.title")))
        self.search.placeholder = say("reference.search")
        self.count.update(Content(say("reference.count", n=len(found))))
        for chip in self.chips:
            chip.word(say)
        self.tools.show({"f4": say("reference.key-tools")})
        rows = [(card, card.name[say.language], say(kind_of(card))) for card in found]
        self.results.show(rows, cursor)
        self._hint()

    def _open(self, card: Card | None) -> None:
        empty = self.only and not self.only[1]
        self.page.notice = "reference.empty" if empty else "reference.no-match"
        self.page.trail.clear()
        self.page.show(card)
        self._hint()

    @on(events.DescendantFocus)
    def _hint(self) -> None:
        if self.focused is self.page:
            keys = {"right": "links", "enter": "follow"}
            keys |= {"backspace": "back"} if self.page.trail else {"tab": "onward"}
        elif isinstance(self.focused, Chip):
            keys = {"enter": "choose", "tab": "onward"}
        else:
            keys = {"enter": "read", "tab": "next", "pagedown": "scroll"}
        keys = {"escape": "close", **keys, "f2": "language", "f3": "both"}
        self.keys.show({key: self.say(f"reference.key-{label}") for key, label in keys.items()})

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        event.stop()
        if event.value == self.search.value:  # Otherwise a later key is waiting.
            self._list()
            self._open(self.results.card)

    @on(Input.Submitted)
    def _read(self, event: Input.Submitted) -> None:
        event.stop()
        self.page.focus()

    @on(Chip.Changed)
    def _filtered(self) -> None:
        self._list(keep=self.page.card.id if self.page.card else None)
        self._open(self.results.card)

    @on(Results.Picked)
    def _picked(self, event: Results.Picked) -> None:
        self._open(event.card)

    @on(EntryPane.Turned)
    def _turned(self) -> None:
        cards = [card for card, _, _ in self.results.rows]
        if self.page.card in cards:
            self.results.move_to(cards.index(self.page.card))
        self._hint()

    def on_key(self, event: events.Key) -> None:
        """Typing anywhere starts a new search."""
        typed = event.character if event.is_printable else None
        if not typed or not typed.strip():
            return
        event.stop()
        # An input method sends a whole word at once, so more may come this way after the first.
        if self.focused is not self.search:
            self.set_focus(self.search)
            self.search.clear()
        self.search.insert_text_at_cursor(typed)

    def action_close(self) -> None:
        if self.is_active:
            _ = self.dismiss()

    def action_move(self, rows: int) -> None:
        self.results.move_to(self.results.cursor + rows)
        self._open(self.results.card)

    def action_scroll_page(self, direction: int) -> None:
        lines = max(self.page.scrollable_content_region.height - 2, 1)
        self.page.scroll_relative(y=direction * lines, animate=False)

    def action_tools(self) -> None:
        async def chosen(tool: Choice[str] | None) -> None:
            if tool:
                await self.run_action(tool.value)

        tools = [
            Choice(tool, words(f"reference.tool-{tool}"), words(f"reference.tool-{tool}-about"))
            for tool in TOOLS
        ]
        _ = self.app.push_screen(DropDown(tools, TOOLS[0], self.tools.region), chosen)

    async def action_decks(self) -> None:
        catalog, say = self.say.catalog, self.say
        lists = (say("reference.tool-decks"), list(LISTS))
        if not self.only or self.only[1] != lists[1]:
            await self.app.push_screen(ReferenceScreen(catalog, say.language, only=lists))

    async def action_deal(self) -> None:
        from cosmic_tui.ui.reference.cardboard.dealing import DealScreen, LastDeal

        self._deal = self._deal or LastDeal()
        await self.app.push_screen(DealScreen(self.say.catalog, self._deal))

    async def action_hazards(self) -> None:
        from cosmic_tui.table.cardboard import HazardDeck
        from cosmic_tui.ui.reference.cardboard.hazards import HazardScreen

        self._hazards = self._hazards or HazardDeck(self.say.catalog)
        await self.app.push_screen(HazardScreen(self.say.catalog, self._hazards))

    async def action_judge(self) -> None:
        """It keeps its case while cards are looked up, until others are named together."""
        from cosmic_tui.judge.hearing import situation_with  # The rules are slow to load.
        from cosmic_tui.ui.judging.screen import Case, JudgeScreen

        def keep(case: Case | None) -> None:
            self._case = case

        card = self.page.card
        if isinstance(card, Together) and card.id != self._judged:
            self._case, self._judged = Case(situation_with(card.members)), card.id
        sought = [card] if card and (self.search.value or self.opening) else []
        case = self._case or Case(situation_with(sought))
        await self.app.push_screen(JudgeScreen(self.say.catalog, case), keep)

    def action_side_by_side(self) -> None:
        self.page.side_by_side = not self.page.side_by_side
        self.set_class(self.page.side_by_side, "-side-by-side")
        self.page.redraw()
