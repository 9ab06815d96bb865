"""Fields that name aliens, and the searchable list that they open."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Card, Language, Text
from cosmic_tui.catalog.search import LONGEST_QUERY, Filters, Index
from cosmic_tui.preferences import UNPLAYED
from cosmic_tui.ui.dialog import Dialog
from cosmic_tui.ui.keys import KeyLine
from cosmic_tui.ui.pages.fields import Field
from cosmic_tui.ui.pages.words import NOTHING, Box, words
from cosmic_tui.ui.pointing import PointingList

NAME_CELLS = 23
ALERT_CELLS = 7
FIRST = "-"  # the row above the aliens; no card has this id


class AlienList(Dialog[tuple[str, ...]]):
    """Gives the aliens that are ticked. Unless it takes `several`, the first choice closes it."""

    DEFAULT_CSS = """
    AlienList {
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
        Binding("f1", "read"),
    ]

    def __init__(
        self, catalog: Catalog, ticked: Sequence[str], *, several: bool, unplayed: bool
    ) -> None:
        super().__init__()
        self._rows_above = {FIRST: "front.ban-none" if several else "front.alien-dealt-row"}
        if unplayed:
            self._rows_above[UNPLAYED] = "front.alien-unplayed-row"
        self._catalog, self._ticked, self._several = catalog, list(ticked), several
        self._search = Input(compact=True, max_length=LONGEST_QUERY)
        self._search.cursor_blink = False
        self._list = PointingList(compact=True)
        self._list.can_focus = False
        self._keys = KeyLine()
        self._listed_for = ""

    def compose(self) -> ComposeResult:
        heading = words("front.ban-aliens" if self._several else "front.pick-alien")
        yield Box(heading, self._search, self._list, self._keys)

    def on_mount(self) -> None:
        self.set_focus(self._search)

    def set_language(self, language: Language) -> None:
        self._language: Language = language
        self._index = Index(self._catalog, language)
        self._search.placeholder = words("front.type-to-search")[language]
        keys = {"enter": "tick" if self._several else "choose", "f1": "read", "escape": "back"}
        self._keys.show({key: words(f"front.key-{does}")[language] for key, does in keys.items()})
        self._fill(self._at or (None if self._several else next(iter(self._ticked), None)))

    @property
    def _at(self) -> str | None:
        option = self._list.highlighted_option
        return option.id if option else None

    def _fill(self, keep: str | None = None) -> None:
        self._listed_for = query = self._search.value
        found = self._index.search(query, Filters(kind="alien"))
        options = [Option(self._row(alien), alien.id) for alien in found]
        if not query.strip():
            options[:0] = [
                Option(Content(f"     {words(key)[self._language]}"), row)
                for row, key in self._rows_above.items()
            ]
        self._list.set_options(options)
        ids = [option.id for option in options]
        self._list.highlighted = ids.index(keep) if keep in ids else 0

    def _row(self, alien: Card) -> Content:
        language = self._language
        tick = "✗" if self._several else "✓"
        return Content.assemble(
            (f" [{tick}] ", "bold") if alien.id in self._ticked else " [ ] ",
            (set_cell_size(alien.name[language], NAME_CELLS), "bold"),
            set_cell_size(words(f"term.{alien.alert}")[language], ALERT_CELLS),
            (alien.summary or NOTHING)[language],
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
        if (alien := self._at) is None:
            return
        if alien == FIRST:
            self._ticked = []
        elif not self._several:
            self._ticked = [alien]
        else:
            self._ticked = sorted(set(self._ticked) ^ {alien})
        if self._several:
            self._search.clear()
            self._fill(alien)
        else:
            self.action_close()

    def action_read(self) -> None:
        from cosmic_tui.ui.reference import ReferenceScreen

        if self._at not in (None, *self._rows_above):
            _ = self.app.push_screen(ReferenceScreen(self._catalog, self._language, card=self._at))

    def action_close(self) -> None:
        self.finish(tuple(self._ticked))


class AlienField(Field):
    """One seat's alien, or with a `label` the list of those that are banned."""

    def __init__(
        self,
        catalog: Catalog,
        value: Sequence[str],
        about: Text,
        label: Text = NOTHING,
        *,
        id: str | None = None,
        unplayed: bool = False,  # it is on offer, as the record is at hand
    ) -> None:
        super().__init__(label, about, id=id)
        self._unplayed = unplayed
        self.catalog, self.value = catalog, tuple(value)
        self._several = label != NOTHING

    def shown(self) -> Content:
        if not self.value:
            nothing = words("front.no-bans" if self._several else "front.alien-dealt")
            return Content.styled(self.read(nothing), "$text-muted")
        first = self.value[0]
        name = words("front.alien-unplayed") if first == UNPLAYED else self.catalog[first].name
        text = name if len(self.value) == 1 else words("front.aliens", n=len(self.value))
        return Content.styled(self.read(text), "$primary")

    async def action_use(self) -> None:
        aliens = AlienList(self.catalog, self.value, several=self._several, unplayed=self._unplayed)
        await self.app.push_screen(aliens, self._chosen)

    def _chosen(self, aliens: tuple[str, ...] | None) -> None:
        self.value = aliens or ()
        self.changed()
