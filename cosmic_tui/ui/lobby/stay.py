"""What the lobby's screens know of the person at them, and their way to the server."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from cosmic_tui.hosting.messages import Introduce, Welcome, Word
from cosmic_tui.ui.app import CosmicApp


class Stay:
    def __init__(self, app: CosmicApp, send: Callable[[Word], None], welcome: Welcome) -> None:
        self.app, self.send, self.welcome = app, send, welcome
        self.profile = welcome.profile

    def introduce(self, **changes: Any) -> None:
        profile = replace(self.profile, **changes)
        if profile != self.profile:
            self.profile = profile
            self.send(Introduce(profile))
