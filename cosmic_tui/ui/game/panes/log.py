"""The pane in which the history is read."""

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.ui.canvas import Canvas, Spot, at_most
from cosmic_tui.ui.game.history import Entry, History, worded
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene


class Log(Pane):
    KINDS = ("line",)

    def __init__(self, name: str, history: History) -> None:
        super().__init__(name)
        self.history = history
        self.continued = 0  # the latest entries, which the question pane is telling below it
        self._back = 0  # entries below the window
        self._wrapped: dict[Entry, list[Text]] = {}
        self._wrapped_for: object = None
        self._last: tuple[Scene, Highlights] | None = None

    def state(self) -> object:
        return self.history.changes, self.history.withheld, self._back, self.continued

    def scroll_rows(self, rows: int) -> None:
        self._back = max(0, min(self._back - rows, len(self.history.entries) - 1))
        if self._last:
            self.show(*self._last)

    def rewind(self) -> None:
        self._back = 0

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        self._last = (scene, highlights)
        entries = self.history.entries
        look = (width, scene.language, scene.palette, scene.names)
        known = self._wrapped if look == self._wrapped_for else {}
        self._wrapped, self._wrapped_for = {}, look

        def lines(position: int) -> list[Text]:
            entry = entries[position]
            self._wrapped[entry] = known.get(entry) or _lines(scene, entry, width)
            return self._wrapped[entry]

        last = len(entries) - 1 - min(self._back or self.continued, len(entries) - 1)
        for cursor in (int(spot.key) for spot in highlights.cursor):
            last, rows = max(last, cursor), 0
            for position in range(cursor, last + 1):
                rows += len(lines(position))
                if rows > height:
                    last = max(position - 1, cursor)
                    break
            self._back = len(entries) - 1 - last
        rows_shown: list[tuple[Spot, Text]] = []
        top = 0
        for position in range(min(last, len(entries) - 1), -1, -1):
            whole = at_most(lines(position), height, width)
            if len(rows_shown) + len(whole) > height:
                top = height - len(rows_shown)  # The tail of an entry would say nothing.
                break
            rows_shown[:0] = [(Spot("line", position), line) for line in whole]
        canvas = Canvas(width)
        for y, (spot, line) in enumerate(rows_shown, top):
            canvas.put(0, y, scene.under_cursor(line) if spot in highlights.cursor else line)
            row = Region(0, y, width, 1)
            canvas.spots[spot] = canvas.spots.get(spot, row).union(row)
        return Picture(canvas, scene.text("log"), Text("▼" if self._back else ""))


def _lines(scene: Scene, entry: Entry, width: int) -> list[Text]:
    text = worded(scene, entry)
    if isinstance(entry.said, Message) and entry.said.key in ("log.turn", "log.encounter"):
        stroke = "━" if entry.said.key == "log.turn" else "─"
        if text.cell_len + 4 <= width:
            after = " " + stroke * (width - text.cell_len - 3)
            return [scene.inked(f"{stroke} ", "faint") + text + scene.inked(after, "faint")]
    if text.cell_len <= width:
        return [text]
    first, *rest = wrap_text(text, width - 1)
    return [first, *(Text(" ") + line for line in rest)]
