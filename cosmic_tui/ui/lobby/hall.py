"""The hall: who you are, and the server's tables."""

from typing import ClassVar, get_args

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widget import Widget

from cosmic_tui.catalog.schema import LANGUAGES, Language, Text
from cosmic_tui.hosting.messages import CloseTable, Enter, Hall, Listing, OpenTable, Reclaim
from cosmic_tui.preferences import Theme
from cosmic_tui.ui.front.seats import NameInput
from cosmic_tui.ui.lobby.dialogs import LineDialog, offer
from cosmic_tui.ui.lobby.stay import Stay
from cosmic_tui.ui.pages.fields import Action, Field, Switch, named_select
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.words import NOTHING, Box, words


class TableRow(Field):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("x,delete", "close")]

    def __init__(self, stay: Stay, listing: Listing) -> None:
        super().__init__(NOTHING)
        self._stay = stay
        self.show(listing)

    def show(self, listing: Listing) -> None:
        self.listing = listing
        state = "yours" if listing.mine else "open" if listing.open else listing.stage
        self._state = words(f"server.table-{state}", n=listing.open)
        self._ink = "$success" if listing.mine or listing.open else "$text-muted"
        names = [name for name in listing.names if name]
        self.label = Text(*(f"{listing.number:>2}  {', '.join(names)}",) * 2)
        away = "" if listing.mine else " / ".join(filter(None, listing.away))
        parts = [
            words(
                "server.table-about",
                n=listing.number,
                people=len(listing.names),
                seats=listing.seats,
            ),
            words(f"server.table-{state}-about"),
            words("server.table-away", names=away) if away else NOTHING,
            words("server.table-closable") if listing.closable else NOTHING,
        ]
        english = " ".join(part.en for part in parts if part.en)
        self.about = Text(english, "".join(part.ja for part in parts))
        self.refresh()

    def line(self) -> Content:
        state = self.read(self._state)
        label = set_cell_size(self.read(self.label), max(self.size.width - 3 - cell_len(state), 0))
        return Content.assemble(label, " ", (state, self._ink))

    async def action_use(self) -> None:
        send, listing = self._stay.send, self.listing
        if listing.in_use:
            deeds = {
                "server.take-back": lambda: send(Enter(listing.number, back=True)),
                "server.someone-else": lambda: send(Enter(listing.number)),
            }
            await offer(self, deeds)
        else:
            send(Enter(listing.number, back=listing.mine))

    async def on_click(self, event: events.Click) -> None:  # type: ignore[override]
        """The right button, or a finger held down, stands for the key that a phone lacks."""
        if event.button > 1:
            event.prevent_default()
            await self.action_close()

    async def action_close(self) -> None:
        close = CloseTable(self.listing.number)
        deeds = {
            "server.keep-table": lambda: None,
            "server.close-table": lambda: self._stay.send(close),
        }
        await offer(self, deeds)


class HallScreen(Page[None]):
    DEFAULT_CSS = """
    HallScreen {
        #sheet { width: 80; }
        #left { width: 52; }
        #right { width: 1fr; }
        NameInput { margin: 0 1; }
    }
    """
    KEYS: ClassVar[dict[str, str]] = {"enter": "choose", "down": "move", "escape": "quit"}

    def __init__(self, stay: Stay, hall: Hall) -> None:
        super().__init__(words("server.hall"))
        self._stay, app = stay, stay.app
        self._name_input = NameInput(stay.profile.name)
        self._name_input.about = words("server.name-about")
        self._rows = {listing.number: TableRow(stay, listing) for listing in hall.tables}
        self._new = Action(words("server.new-table"), self._open, words("server.new-table-about"))
        code = Action(words("server.have-code"), self._reclaim, words("server.have-code-about"))
        self._tables = Box(words("server.tables"), *self._rows.values(), self._new, code)
        self._language = named_select("language", LANGUAGES, app.language)
        self._theme = named_select("theme", get_args(Theme), app.theme)
        self._ascii = Switch(words("front.ascii"), words("front.ascii-about"), app.ascii)
        self._bell = Switch(words("front.bell"), words("front.bell-about"), stay.profile.bell)

    def body(self) -> ComposeResult:
        name = Box(words("server.your-name"), self._name_input)
        look = Box(words("front.look"), self._language, self._theme, self._ascii, self._bell)
        yield HorizontalGroup(
            VerticalGroup(name, self._tables, id="left"), VerticalGroup(look, id="right")
        )
        yield self.trouble
        yield self.about

    def first_focus(self) -> Widget:
        mine = (row for row in self._rows.values() if row.listing.mine)
        return next(mine, self._name_input)

    def set_language(self, language: Language) -> None:
        super().set_language(language)
        self._language.value = language

    async def show(self, hall: Hall) -> None:
        listed = {listing.number: listing for listing in hall.tables}
        for number in self._rows.keys() - listed.keys():
            await self._rows.pop(number).remove()
        for position, (number, listing) in enumerate(listed.items()):
            if number in self._rows:
                self._rows[number].show(listing)
            else:
                self._rows[number] = TableRow(self._stay, listing)
                await self._tables.mount(self._rows[number], before=position)
        self.on_descendant_focus()

    def on_input_changed(self) -> None:
        self._stay.introduce(name=self._name_input.value)

    def on_field_changed(self) -> None:
        app = self._stay.app
        app.language, app.theme = self._language.value, self._theme.value
        app.ascii = self._ascii.value
        self._stay.introduce(bell=self._bell.value)

    async def _open(self) -> None:
        self._stay.send(OpenTable())

    async def _reclaim(self) -> None:
        ask = LineDialog(words("server.seat-code"), lambda code: self._stay.send(Reclaim(code)))
        await self.app.push_screen(ask)
