"""The pane that shows one entry, with its links and the way back."""

from typing import ClassVar, cast

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cosmic_tui.catalog.entry import LINK, LISTED, Palette, render_entry, render_side_by_side
from cosmic_tui.catalog.links import linked
from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.ui.app import CosmicApp

WIDEST_COLUMN = 90


class EntryPane(ScrollView, can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"page--{name}" for name in Palette._fields}
    DEFAULT_CSS = """
    EntryPane {
        overflow: hidden auto;
        scrollbar-gutter: stable;
        & > .page--title {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: $block-cursor-text-style;
        }
        & > .page--heading { color: $text-primary; text-style: bold; }
        & > .page--muted { color: $text-muted; }
        & > .page--timing { color: $text-accent; text-style: bold; }
        & > .page--link { text-style: underline; }
        & > .page--green { color: $text-success; }
        & > .page--yellow { color: $text-warning; }
        & > .page--red { color: $text-error; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)"),
        Binding("left", "step(-1)"),
        Binding("enter", "follow"),
        Binding("backspace", "back"),
    ]

    class Turned(Message):
        """A link was followed, or retraced."""

    def __init__(self, say: Wording) -> None:
        super().__init__()
        self.say = say
        self.card: Card | None = None
        self.notice = ""  # the key of what to say when there is no entry
        self.side_by_side = False
        self.trail: list[Card] = []
        self.link: str | None = None
        self.lines: list[Text] = []

    def show(self, card: Card | None) -> None:
        self.card, self.link = card, None
        self.redraw()
        self.scroll_to(y=0, animate=False, immediate=True)

    def redraw(self) -> None:
        if (width := self.scrollable_content_region.width) > 0:
            self.lines = self._draw(max(width - 1, 1))  # A cell stays free beside the scrollbar.
            self.virtual_size = Size(0, len(self.lines))
            self.refresh()

    def _draw(self, width: int) -> list[Text]:
        if self.card is None:
            return wrap_text(Text(self.say(self.notice) if self.notice else ""), width)
        catalog, ascii = self.say.catalog, cast(CosmicApp, self.app).ascii
        palette = Palette(*(self.get_component_rich_style(f"page--{n}") for n in Palette._fields))
        if self.side_by_side:
            return render_side_by_side(catalog, self.card, width, ascii=ascii, palette=palette)
        width, language = min(width, WIDEST_COLUMN), self.say.language
        return render_entry(catalog, self.card, language, width, ascii=ascii, palette=palette)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.call_later(self.redraw))

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y
        line = self.lines[row].copy() if row < len(self.lines) else Text()
        for start, end in self._chosen(line) if self.has_focus else ():
            line.stylize("reverse", start, end)
        strip = Strip(line.render(self.app.console)).apply_style(self.rich_style)
        return strip.adjust_cell_length(self.scrollable_content_region.width, self.rich_style)

    def _chosen(self, line: Text) -> list[tuple[int, int]]:
        return [
            (start, end)
            for start, end, style in line.spans
            if isinstance(style, Style) and style.meta.get(LISTED) and style.meta[LINK] == self.link
        ]

    def on_click(self, event: events.Click) -> None:
        if LINK in event.style.meta:
            self.link = event.style.meta[LINK]
            self.action_follow()

    def action_step(self, step: int) -> None:
        links = linked(self.say.catalog, self.card) if self.card else []
        if not links:
            return
        place = links.index(self.link) + step if self.link in links else min(step, 0)
        self.link = links[place % len(links)]
        row = next((row for row, line in enumerate(self.lines) if self._chosen(line)), 0)
        self.scroll_to_region(Region(0, row, 1, 2), animate=False, immediate=True)
        self.refresh()

    def action_follow(self) -> None:
        if self.card and self.link:
            self.trail.append(self.card)
            self.show(self.say.catalog[self.link])
            self.post_message(self.Turned())
        else:
            self.action_step(1)

    def action_back(self) -> None:
        if self.trail:
            self.show(self.trail.pop())
            self.post_message(self.Turned())
