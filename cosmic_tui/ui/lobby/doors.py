"""The Host screen's form, and the QR code of its invitation."""

from collections.abc import Sequence
from typing import cast

from textual.content import Content

from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.schema import Text
from cosmic_tui.hosting.messages import Doors
from cosmic_tui.hosting.public import LONGEST_ADDRESS, read_public
from cosmic_tui.hosting.support import (
    EVERYWHERE,
    THIS_MACHINE,
    USUAL_PORT,
    USUAL_WEB_PORT,
    has_web_extra,
)
from cosmic_tui.ui.lobby.dialogs import LineDialog
from cosmic_tui.ui.pages.fields import Field, Select, Switch
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.words import NOTHING, Box, Worded, words

PORTS = range(1, 65536)
BLOCKS = {"  ": "█", " #": "▀", "# ": "▄", "##": " "}  # by the upper and the lower module


class TypedField(Field):
    def __init__(self, label: Text, about: Text, value: str) -> None:
        super().__init__(label, about)
        self.value = value

    def fault(self, typed: str) -> Text | None:
        raise NotImplementedError

    def shown(self) -> Content:
        return Content.styled(self.value, "$primary")

    async def action_use(self) -> None:
        await self.app.push_screen(LineDialog(self.label, self._typed, self.value, LONGEST_ADDRESS))

    def _typed(self, typed: str) -> None:
        fault = self.fault(typed.strip())
        self.value = self.value if fault else typed.strip()
        cast(Page[None], self.screen).complain(fault)
        self.refresh()


class PortField(TypedField):
    def fault(self, typed: str) -> Text | None:
        return None if typed.isdecimal() and int(typed) in PORTS else words("server.bad-port")


class PublicField(TypedField):
    def fault(self, typed: str) -> Text | None:
        return (
            None
            if not typed or read_public(typed)
            else words("server.bad-public", text=quoted(typed))
        )

    def shown(self) -> Content:
        return Content.styled(self.value or self.read(words("server.public-none")), "$primary")


class DoorsForm(Box):
    def __init__(self) -> None:
        places = [
            Choice(THIS_MACHINE, words("server.this-machine"), words("server.this-machine-about")),
            Choice(EVERYWHERE, words("server.network"), words("server.network-about")),
        ]
        self.where = Select(words("server.who"), words("server.who-about"), places, THIS_MACHINE)
        self.port = PortField(words("server.port"), words("server.port-about"), str(USUAL_PORT))
        self.web = Switch(words("server.web"), words("server.web-about"), False)
        self.web_port = PortField(words("server.web-port"), self.port.about, str(USUAL_WEB_PORT))
        self.web_port.display = False
        self.public = PublicField(words("server.public"), words("server.public-about"), "")
        super().__init__(NOTHING, self.where, self.port, self.web, self.web_port, self.public)

    @property
    def doors(self) -> Doors:
        web_port = int(self.web_port.value) if self.web.value else None
        return Doors(
            self.where.value, int(self.port.value), web_port, read_public(self.public.value)
        )

    def on_field_changed(self) -> None:
        if self.web.value and not has_web_extra():
            self.web.value = False
            cast(Page[None], self.screen).complain(words("server.web-missing"))
        self.web_port.display = self.web.value


class QrCode(Worded):
    """The light modules are the ink, so that it reads on a dark terminal with no colours too."""

    DEFAULT_CSS = "QrCode { width: auto; height: auto; color: #ffffff; background: #000000; }"
    _lines: Sequence[str] = ()

    def show(self, rows: Sequence[str]) -> None:
        pairs = zip(rows[::2], [*rows[1::2], *(" " * len(row) for row in rows[:1])], strict=False)
        self._lines = ["".join(BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
        self.display = bool(rows) and not self.cosmic.ascii
        self.refresh(layout=True)

    def render(self) -> Content:
        return Content("\n".join(self._lines))
