"""The app that a guest sees in a browser."""

import msgspec
from textual.widgets import Input

from cosmic_tui.ui.lobby.guest import GuestApp

STATE = 7337  # an operating system command of our own, which `page.js` reads


class BrowserApp(GuestApp):
    """It tells the page round it what the page needs for its keys and for the way back."""

    _told = b""

    def post_display_hook(self) -> None:
        if not (self.visit and self._driver and self.screen_stack):
            return
        seat = self.visit.seat_code or ""
        state = msgspec.json.encode(
            {
                "seat": seat,
                "playing": bool(seat) and self.screen is self.visit.game_screen,
                "typing": id(self.focused) if isinstance(self.focused, Input) else 0,
                "language": self.language,
                "background": self.current_theme.background,
            }
        )
        if state != self._told:
            self._told = state
            self._driver.write(f"\x1b]{STATE};{state.decode()}\x1b\\")
