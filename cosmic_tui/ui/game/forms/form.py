"""A row of buttons with a cursor, some of which stand for things on the table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Protocol

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.table.protocol import Intent
from cosmic_tui.ui.canvas import BOLD, Canvas, Spot, step
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Highlights, Scene

ARROWS = ("left", "right", "up", "down")
FOOT = 2  # rows kept for what the cursor is on


class Desk(Protocol):
    """What a form may ask of its screen."""

    open_replay: Callable[[int], None] | None  # at a line of the log, where there is a save

    def send(self, intent: Intent) -> None: ...

    def locate(self, spot: Spot) -> Region | None: ...

    def find_card(self, among: Sequence[str], then: Callable[[str], None]) -> None: ...

    def leave(self) -> None: ...


@dataclass(frozen=True)
class Item:
    id: str
    label: Text
    points_at: tuple[Spot, ...] = ()
    listed: bool = True  # otherwise it is picked only on the table, at the first that it points at
    heading: Text | None = None  # it starts a row with this

    @property
    def spot(self) -> Spot:
        return Spot("item", self.id)


class Form:
    HELP: ClassVar[str] = "choose"  # its page of help
    LARGE: ClassVar[bool] = False  # other panes may be folded to make room for it
    KEPT_FOOT: ClassVar[int] = 0  # with any, it asks to be seen whole above this many rows of foot

    def __init__(self, scene: Scene, desk: Desk) -> None:
        self.scene = scene
        self.desk = desk
        self.at = ""  # the id of the item under the cursor
        self.picks: list[str] = []  # in a form that takes several
        self._laid_out: tuple[object, Canvas] | None = None

    @property
    def takes_turn(self) -> bool:
        """The game waits for it, so its coming calls the cursor back from browsing."""
        return True

    @property
    def before_the_board(self) -> bool:
        """It gets the rows that it needs, even if systems go out of sight."""
        return False

    @property
    def grave(self) -> bool:
        """Much hangs on the answer, and its pane shows it."""
        return False

    def renew(self, scene: Scene) -> None:
        """The same prompt, in a later frame or another language."""
        self.scene = scene
        self.relist()

    def relist(self) -> None:
        vars(self).pop("items", None)
        self._laid_out = None

    @cached_property
    def items(self) -> dict[str, Item]:
        items = {item.id: item for item in self.list_items()}
        if self.at not in items:
            self.at = next(iter(items), "")
        return items

    @property
    def current(self) -> Item | None:
        items = self.items
        return items.get(self.at)

    def list_items(self) -> Iterable[Item]:
        return ()

    def activate(self, item_id: str) -> None:
        """Enter or a click."""

    def is_final(self, item_id: str) -> bool:
        """Whether a slip onto it would be an answer that matters."""
        return False

    def title(self) -> Text:
        raise NotImplementedError

    def subtitle(self) -> Text:
        return Text()

    def lead(self) -> list[Text]:
        """Paragraphs above the buttons."""
        return []

    def foot(self) -> list[Text]:
        """Paragraphs about the item under the cursor, the weightiest first."""
        return []

    def keys(self) -> list[KeyHint]:
        return [hint("Enter", "choose"), hint("←→", "move")]

    def needs(self, width: int) -> int:
        """The rows below which it is hard to use."""
        return 2

    def kept_foot(self, width: int) -> int:
        return self.KEPT_FOOT

    def subjects(self) -> list[Spot]:
        """What `i` explains."""
        return list(self.current.points_at) if self.current else []

    def caption(self, item: Item) -> Text:
        return item.label

    def picked(self) -> dict[Spot, int]:
        return {}

    def highlights(self) -> Highlights:
        here = self.current
        return Highlights(
            frozenset((here.spot, *here.points_at) if here else ()),
            frozenset(spot for item in self.items.values() for spot in item.points_at),
            self.picked(),
        )

    def press(self, key: str) -> bool:
        """Whether the key meant something here."""
        here = self.current
        if here is None:
            return False
        if key == "Enter":
            self.activate(here.id)
        elif key in ARROWS:
            places = {item.spot: self._place(item) for item in self.items.values()}
            self.at = str(step(places, here.spot, key).key)
        else:
            return False
        return True

    def item_for(self, spot: Spot) -> Item | None:
        """The item that a click there means. Of several, the one under the cursor is preferred."""
        meant = [item for item in self.items.values() if spot in (item.spot, *item.points_at)]
        return self.current if self.current in meant else next(iter(meant), None)

    def _place(self, item: Item) -> Region:
        return self.desk.locate(item.spot if item.listed else item.points_at[0]) or Region()

    def body(self, width: int, highlights: Highlights) -> Canvas:
        """A list may have hundreds of buttons, so a move redraws only the cursor's."""
        source = (width, list(self.picks))
        if self._laid_out is None or self._laid_out[0] != source:
            self._laid_out = (source, self._lay_out(width))
        canvas, here = self._laid_out[1].copy(), self.current
        if here and here.listed and here.spot in highlights.cursor:
            lines = wrap_text(self.caption(here), width - 2)
            chosen = (button(self.scene, line, chosen=True) for line in lines)
            canvas.lines(*canvas.spots[here.spot].offset, chosen)
        return canvas

    def _lay_out(self, width: int) -> Canvas:
        canvas = Canvas(width)
        for paragraph in self.lead():
            canvas.lines(0, canvas.height, wrap_text(paragraph, width))
        x, y = 0, canvas.height
        for item in self.items.values():
            if not item.listed:
                continue
            lines = wrap_text(self.caption(item), width - 2)
            size = max(line.cell_len for line in lines) + 2
            if item.heading is not None:
                y = canvas.height
                x = canvas.put(0, y, item.heading) + 1
            if x and x + size > width:
                x, y = 0, canvas.height
            canvas.lines(x, y, (button(self.scene, line, chosen=False) for line in lines))
            canvas.spots[item.spot] = Region(x, y, size, len(lines))
            x = x + size + 1 if len(lines) == 1 else width
        return canvas


def button(scene: Scene, label: Text, *, chosen: bool) -> Text:
    if chosen:
        return scene.under_cursor(Text.assemble("▸", label, "◂" if scene.outlines else " "))
    if scene.outlines:
        return Text.assemble(scene.inked("[", "muted"), label, scene.inked("]", "muted"))
    return Text.assemble(" ", label, " ", style=scene.palette["button"])


def strong(text: Text) -> Text:
    text.stylize(BOLD)
    return text
