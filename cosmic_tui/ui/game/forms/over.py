"""The end of the game: its pages, and the ways on from it."""

from collections.abc import Iterator

from rich.text import Text

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.table.protocol import Over, Rematch
from cosmic_tui.ui.canvas import Spot
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.forms.form import Desk, Form, Item, strong
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene

TURNING = "turning"  # the kind of spot of a turning point; its key counts from 1
SEE = {"board": "screen.see-board", "chances": "screen.see-results", "hands": "review.see-hands"}


class GameOver(Form):
    """The cursor starts where one more Enter does no harm."""

    HELP = "over"

    def __init__(self, scene: Scene, desk: Desk, over: Over) -> None:
        super().__init__(scene, desk)
        self._pages = ["board", "chances", "hands"] if over.review else ["board", "hands"]
        self._points = over.review.turning_points if over.review else []
        # The last encounter stays on show, with the log that tells how the game was won.
        self.page = self._pages[scene.view.encounter is None]

    @property
    def _next_page(self) -> str:
        return self._pages[(self._pages.index(self.page) + 1) % len(self._pages)]

    @property
    def has_points(self) -> bool:
        """Turning points are on show, and up and down move among them."""
        return "1" in self.items

    def title(self) -> Text:
        return strong(self.scene.text("game-over", "warning"))

    def lead(self) -> list[Text]:
        return [strong(telling.ending(self.scene))]

    def list_items(self) -> Iterator[Item]:
        scene = self.scene
        see = "chances" if self.page == "board" else self._next_page
        yield Item("turn", scene.say(Message(SEE[see])))
        if self.desk.open_replay:
            yield Item("replay", scene.say(Message("review.replay")))
        if scene.frame.mine:
            yield Item("rematch", scene.text("rematch"))
        yield Item("leave", scene.text("leave"))
        if self.desk.open_replay and self.page == "chances":
            for number in range(1, len(self._points) + 1):
                yield Item(str(number), Text(), (Spot(TURNING, number),), listed=False)

    def keys(self) -> list[KeyHint]:
        keys = super().keys()
        if self.has_points:
            keys.append(("↑↓", message("review.key-points")))
        if "rematch" in self.items:
            keys.append(hint("r", "rematch"))
        return keys

    def activate(self, item_id: str) -> None:
        if item_id == "rematch":
            self.desk.send(Rematch())
        elif item_id == "leave":
            self.desk.leave()
        elif item_id == "turn":
            self.page = self._next_page
            self.relist()
        elif self.desk.open_replay:
            self.desk.open_replay(self._points[int(item_id) - 1].line if item_id.isdigit() else 0)

    def press(self, key: str) -> bool:
        if (item := {"r": "rematch"}.get(key, key)) in self.items:
            self.activate(item)
            return True
        scrolls = key in ("up", "down") and not self.has_points
        return not scrolls and super().press(key)
