"""Intents on their way to the table."""

from textual.widget import Widget

from cosmic_tui.table import protocol as p

ANSWERS = (p.Pick, p.Hush, p.GoOn, p.Hurry, p.Offer, p.Accept, p.Refuse, p.Rematch)


class Outbox:
    """An answer leaves once the screen has shown it taken, since the bots may then think here."""

    def __init__(self, link: p.ScreenLink, painter: Widget) -> None:
        self._link, self._painter = link, painter
        self._held: list[p.Intent] = []
        self.answered = False  # and the table has not yet replied

    def send(self, intent: p.Intent) -> None:
        self._held.append(intent)
        if isinstance(intent, ANSWERS):
            self.answered = True
            self._painter.call_after_refresh(self._post)
        else:
            self._post()

    def close(self) -> None:
        self._post()
        self._link.close()

    def _post(self) -> None:
        while self._held:
            self._link.send(self._held.pop(0))
