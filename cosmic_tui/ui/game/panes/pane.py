"""What all panes share: a picture that scrolls, repainted only in the rows that changed."""

from dataclasses import dataclass, field
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.content import Content
from textual.geometry import NULL_REGION, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from cosmic_tui.ui.canvas import PLAIN, Canvas, Cell, Spot, at_most, strip
from cosmic_tui.ui.game.scene import Highlights, Scene
from cosmic_tui.ui.keys import press_clicked

FOLDED_FRAME = Size(2, 0)


@dataclass
class Picture:
    """The head and the foot stay while the body scrolls between them."""

    body: Canvas
    title: Text = field(default_factory=Text)
    subtitle: Text = field(default_factory=Text)
    head: list[Text] = field(default_factory=list)
    foot: list[Text] = field(default_factory=list)
    kept_foot: int = 2  # rows of it that the body gives way to


class Pane(Widget):
    KINDS: ClassVar[tuple[str, ...]] = ()  # of the spots that it draws
    FRAME: ClassVar[Size] = Size(4, 2)  # its border and padding, as the style sheet has them

    @dataclass
    class Pointed(Message):
        pane: "Pane"
        spot: Spot
        button: int  # 0 where the mouse only passes over it
        by_finger: bool = False  # the web page sends a tap as a click with Meta held

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self.place = NULL_REGION
        self.picture = Picture(Canvas(0))
        self._drawn_from: object = None
        self._cursor: frozenset[Spot] = frozenset()
        self._hovered: Spot | None = None
        self._rows: list[list[Cell]] = []
        self._strips: dict[int, Strip] = {}
        self._base = PLAIN
        self._titles = (Text(), Text())
        self._top = 0
        self._window = range(0)  # the rows that the body has

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        raise NotImplementedError

    def state(self) -> object:
        """Whatever else its picture depends on."""
        return None

    def label(self, scene: Scene) -> Text:
        """What stands before its picture while it is folded."""
        return scene.text(self.id or "", "muted")

    @property
    def folded(self) -> bool:
        """It has no room for a border, and is drawn as a bare line or two."""
        return 0 < self.place.height <= self.FRAME.height

    @property
    def inner(self) -> Size:
        return self.place.size - (FOLDED_FRAME if self.folded else self.FRAME)

    @property
    def spots(self) -> dict[Spot, Region]:
        return self.picture.body.spots

    def move_to(self, place: Region) -> None:
        if place != self.place or self.display != bool(place.area):
            self.place = place
            self.display = bool(place.area)
            self.set_class(self.folded, "-folded")
            self.styles.offset = (place.x, place.y)
            self.styles.width, self.styles.height = place.size

    def show(self, scene: Scene, highlights: Highlights) -> None:
        highlights = highlights.only(self.KINDS)
        source = (scene, highlights, self.place.size, self.state())
        if source == self._drawn_from:
            return
        self._drawn_from = source
        resized = (len(self._rows), self.picture.body.width) != self.inner[::-1]
        if not self.display:
            self.picture = Picture(Canvas(0))
            self._rows = []
            return
        draw = self._draw_folded if self.folded else self.draw
        self.picture = draw(scene, highlights, *self.inner)
        # With the cursor elsewhere, the first thing that can be chosen is brought into sight.
        cursor = highlights.cursor or frozenset([s for s in self.spots if s in highlights.lit][:1])
        moved, self._cursor = cursor != self._cursor or resized, cursor
        self._paint(follow=moved)

    def _draw_folded(
        self, scene: Scene, highlights: Highlights, width: int, height: int
    ) -> Picture:
        """The label gives way to a picture that needs its cells."""
        canvas = Canvas(width)
        left = canvas.put(0, 0, label + " ") if (label := self.label(scene)) else 0
        body = self.draw(scene, highlights, width - left, height).body
        if body.height > height:
            return self.draw(scene, highlights, width, height)
        canvas.stamp(left, 0, body)
        return Picture(canvas)

    def scroll_rows(self, rows: int) -> None:
        self._top += rows
        self._paint(follow=False)

    def rewind(self) -> None:
        self._top = 0
        self._cursor = frozenset()

    def _paint(self, *, follow: bool) -> None:
        picture, (width, height) = self.picture, self.inner
        body = picture.body
        head = picture.head[: height - min(1, body.height)]
        rest = height - len(head)
        foot_rows = max(rest - body.height, min(rest // 2, picture.kept_foot))
        foot = at_most(picture.foot, foot_rows, width)
        shown = min(body.height, rest - len(foot))
        for spot in self._cursor if follow else ():
            if at := body.spots.get(spot):
                self._top = min(max(self._top, at.bottom - shown), at.y)
        self._top = max(0, min(self._top, body.height - shown))
        self._window = range(len(head), len(head) + shown)
        fixed = Canvas(width)
        fixed.reach(height)
        fixed.lines(0, 0, head)
        fixed.lines(0, self._window.stop, foot)
        rows = fixed.rows
        rows[len(head) : self._window.stop] = body.rows[self._top : self._top + shown]
        self._repaint_changed(rows)
        more = "▲" * (self._top > 0) + "▼" * (self._top + shown < body.height)
        self._entitle(picture.title, picture.subtitle + (f" {more}" if more else ""))

    def _repaint_changed(self, rows: list[list[Cell]]) -> None:
        if len(rows) != len(self._rows):
            self._rows = [[] for _ in rows]
        for y, row in enumerate(rows):
            if row != self._rows[y]:
                self._strips.pop(y, None)
                # Until it is laid out anew, a row beyond its edge would cut into the pane there.
                if changed := Region(0, y, len(row), 1).intersection(self.size.region):
                    self.refresh(changed)
        self._rows = rows

    def _entitle(self, title: Text, subtitle: Text) -> None:
        if (title, subtitle) != self._titles:
            self._titles = (title, subtitle)
            self.border_title = Content.from_rich_text(title)
            self.border_subtitle = Content.from_rich_text(subtitle)

    def render_line(self, y: int) -> Strip:
        base = self.rich_style
        if base != self._base:
            self._base, self._strips = base, {}
        if y >= len(self._rows):
            return Strip.blank(self.size.width, base)
        if y not in self._strips:
            self._strips[y] = strip(self._rows[y], base)
        return self._strips[y].adjust_cell_length(self.size.width, base)

    def _spot_under(self, event: events.MouseEvent) -> Spot | None:
        at = event.get_content_offset(self)
        if at is None or at.y not in self._window:
            return None
        return self.picture.body.spot_at(at.x, at.y - self._window.start + self._top)

    def on_click(self, event: events.Click) -> None:
        if spot := self._spot_under(event):
            self.post_message(self.Pointed(self, spot, event.button or 1, event.meta))
        else:
            press_clicked(self.app, event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        spot = self._spot_under(event)
        if spot and spot != self._hovered:
            self.post_message(self.Pointed(self, spot, 0))
        self._hovered = spot

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(1)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-1)
