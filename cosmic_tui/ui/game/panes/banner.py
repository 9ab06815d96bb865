"""The banner that crosses the table."""

from rich.text import Text

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.ui.canvas import REVERSE, Canvas, at_most, cut
from cosmic_tui.ui.game import card_text
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene


class Banner(Pane):
    """A hazard, a quake or the loss of a planet, shown for a while where the encounter is."""

    news: Message | None = None

    def state(self) -> object:
        return self.news

    def label(self, scene: Scene) -> Text:
        return Text()

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        canvas = Canvas(width)
        if self.news is None:
            return Picture(canvas)
        card = self.news.values.get("card")
        if self.news.key == "log.hazard" and isinstance(card, str):
            headline = scene.words("screen.banner-hazard", card=card)
            words = card_text.rule_text(scene, card)
            if len(wrap_text(words, width)) >= height:
                words = Text(scene.summary(card))
        else:
            headline = scene.words(f"screen.banner-{self.news.key.removeprefix('log.')}")
            words = scene.say(self.news)
        lines = at_most(wrap_text(words, width), height - 1, width)
        top = (height - 1 - len(lines)) // 2
        stripes = "▲ " * min(width // 8, 6)
        band = Text(f" {stripes} {headline.upper()} {stripes[::-1]} ")
        band.align("center", width)
        canvas.put(0, top, cut(band, width), scene.palette["warning"] + REVERSE)
        for row, line in enumerate(lines, top + 1):
            canvas.centre(0, row, width, line)
        return Picture(canvas)
