"""The app that a guest sees, by either door."""

import socket
from typing import ClassVar, TextIO

from rich.console import Console
from textual.binding import Binding, BindingType

from cosmic_tui.hosting.messages import Welcome
from cosmic_tui.hosting.wire import to_server
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.lobby.visit import Visit


class GuestApp(CosmicApp):
    """It ends when the server closes the socket. Its tracebacks go to `faults`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False)]

    def __init__(self, end: socket.socket, faults: TextIO) -> None:
        super().__init__()
        self.error_console = Console(file=faults, markup=False, highlight=False)
        self._end = end
        self.visit: Visit | None = None  # once the server has said where they are

    def on_mount(self) -> None:
        self.run_worker(self._stay())

    async def _stay(self) -> None:
        wire = await to_server(self._end)
        welcome = await wire.receive()
        assert isinstance(welcome, Welcome)
        profile = welcome.profile
        self.language, self.theme, self.ascii = profile.language, profile.theme, profile.ascii
        visit = Visit(self, wire, welcome, self.exit)
        for name in ("language", "theme", "ascii"):
            self.watch(self, name, lambda: visit.introduce(**self._look()), init=False)
        await visit.enter(await wire.receive())
        self.visit = visit
        self.screen.refresh()
        await visit.follow()
        self.exit()

    def _look(self) -> dict[str, object]:
        return {"language": self.language, "theme": self.theme, "ascii": self.ascii}
