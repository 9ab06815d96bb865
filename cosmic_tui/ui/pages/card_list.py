"""A list of cards that narrows as one types."""

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Card, Kind, Language, Text
from cosmic_tui.catalog.search import LONGEST_QUERY, index_of
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.keys import KeyLine
from cosmic_tui.ui.line_input import LineInput
from cosmic_tui.ui.pages.words import NOTHING, Box, key_labels, words
from cosmic_tui.ui.pointing import PointingList

NAME_CELLS = 23
ALERT_CELLS = 7
NONE = "-"  # a row above the cards, which unticks them all; no card has this id


class CardList(Dialog[tuple[str, ...]]):
    """Gives the cards that are ticked. Unless it takes `several`, the first choice closes it."""

    DEFAULT_CSS = """
    CardList {
        align: center middle;
        background: transparent;
        Box { width: 80; height: 100%; max-height: 32; margin: 1 0; background: $surface; }
        Box { border: round $border; }
        Input { margin: 0 1; }
        OptionList, OptionList:focus {
            height: 1fr;
            max-height: 100%;
            background: $surface;
            scrollbar-size-vertical: 1;
            text-wrap: nowrap;
            text-overflow: ellipsis;
        }
        OptionList > .option-list--option-highlighted {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: $block-cursor-text-style;
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move('cursor_up')"),
        Binding("down", "move('cursor_down')"),
        Binding("pageup", "move('page_up')", priority=True),
        Binding("pagedown", "move('page_down')", priority=True),
    ]
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "escape": "back"}

    def __init__(
        self,
        catalog: Catalog,
        heading: Text,
        kinds: Sequence[Kind],
        ticked: Sequence[str],
        rows_above: Mapping[str, Text],
        *,
        several: bool = False,
        without: Collection[str] = (),
    ) -> None:
        super().__init__()
        self.catalog, self.ticked, self.several = catalog, list(ticked), several
        self._heading, self._kinds, self._without = heading, kinds, without
        self._rows_above = rows_above
        self._search = LineInput(max_length=LONGEST_QUERY)
        self._list = PointingList(compact=True)
        self._list.can_focus = False
        self._keys = KeyLine()
        self._listed_for = ""

    def tick(self, card: str) -> None:
        self.ticked = sorted(set(self.ticked) ^ {card})

    def mark(self, card: str) -> str:
        """Of one that is ticked."""
        return "✓"

    def arranged(self, cards: list[Card]) -> list[Card]:
        """The whole list, before anything is typed."""
        return cards

    def compose(self) -> ComposeResult:
        yield Box(self._heading, self._search, self._list, self._keys)

    def on_mount(self) -> None:
        self.set_focus(self._search)

    def set_language(self, language: Language) -> None:
        self.language: Language = language
        self._search.placeholder = words("front.type-to-search")[language]
        self._keys.show(key_labels(self.KEYS, language))
        self._fill(self.at or (None if self.several else next(iter(self.ticked), None)))

    @property
    def at(self) -> str | None:
        option = self._list.highlighted_option
        return option.id if option else None

    def _fill(self, keep: str | None = None) -> None:
        self._listed_for = query = self._search.value
        found = index_of(self.catalog, self.language).search(query)
        found = [card for card in found if card.kind in self._kinds]
        above = {} if query.strip() else self._rows_above
        options = [Option(Content(f"     {above[row][self.language]}"), row) for row in above]
        options += [
            Option(self._row(card), card.id)
            for card in (found if query.strip() else self.arranged(found))
            if card.id not in self._without
        ]
        self._list.set_options(options)
        ids = [option.id for option in options]
        self._list.highlighted = ids.index(keep) if keep in ids else 0

    def _row(self, card: Card) -> Content:
        language, name = self.language, card.name[self.language]
        return Content.assemble(
            (f" [{self.mark(card.id)}] ", "bold") if card.id in self.ticked else " [ ] ",
            (set_cell_size(name, NAME_CELLS) if card.summary else name, "bold"),
            set_cell_size(words(f"term.{card.alert}")[language], ALERT_CELLS)
            if card.alert
            else " ",
            (card.summary or NOTHING)[language],
        )

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._catch_up()

    def _catch_up(self) -> None:
        if self._search.value != self._listed_for:
            self._fill()

    async def action_move(self, how: str) -> None:
        await self._list.run_action(how)

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _choose(self) -> None:
        self._catch_up()
        if (card := self.at) is None:
            return
        if card == NONE:
            self.ticked = []
        elif self.several:
            self.tick(card)
        else:
            self.ticked = [card]
        if self.several:
            self._search.clear()
            self._fill(card)
        else:
            self.action_close()

    def action_close(self) -> None:
        self.finish(tuple(self.ticked))
