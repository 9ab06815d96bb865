"""What the keys and the commands may ask of the game screen."""

from collections.abc import Callable
from typing import Protocol

from cosmic_tui.table.protocol import Intent, Notice, Said
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.game.dialogs import Listing
from cosmic_tui.ui.game.forms.form import Form
from cosmic_tui.ui.game.guard import Guard
from cosmic_tui.ui.game.roaming import Roaming
from cosmic_tui.ui.game.scene import Scene
from cosmic_tui.ui.game.tabletop import Tabletop


class Console(Protocol):
    scene: Scene
    form: Form
    top: Tabletop
    guard: Guard
    roaming: Roaming | None
    notices: list[Notice | Said]
    chats: bool
    toggle_code: Callable[[], None] | None

    @property
    def cosmic(self) -> CosmicApp: ...

    @property
    def veiled(self) -> bool: ...

    def send(self, intent: Intent) -> None: ...

    def paint(self) -> None: ...

    def roam(self, roaming: Roaming | None) -> None: ...

    def roam_on(self, *, back: bool = False) -> None: ...

    def choose(
        self,
        listing: Callable[[Scene], Listing],
        then: Callable[[str], None],
        *,
        searchable: bool = False,
    ) -> None: ...

    def toggle_log(self) -> None: ...

    def open_chat(self) -> None: ...

    def leave(self) -> None: ...
