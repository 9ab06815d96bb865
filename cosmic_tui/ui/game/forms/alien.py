"""The choice of an alien."""

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.entry import styled
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.ui.canvas import BOLD, DOT, Canvas, cut, join, wrapped
from cosmic_tui.ui.game import card_text
from cosmic_tui.ui.game.forms.form import button
from cosmic_tui.ui.game.forms.picking import PickOne
from cosmic_tui.ui.game.scene import Highlights


class PickAlien(PickOne):
    """Each alien's sheet is shown: side by side where they fit, or else the one at the cursor."""

    HELP = "alien"
    LARGE = True
    COLUMN = 54

    def needs(self, width: int) -> int:
        column = self._column(width)
        sheets = (
            self._sheet(each, column, alone=column == width) for each in self.options.values()
        )
        return 1 + max(map(len, sheets))

    def foot(self) -> list[Text]:
        return self._hint()

    def press(self, key: str) -> bool:
        return key not in ("up", "down") and super().press(key)

    def body(self, width: int, highlights: Highlights) -> Canvas:
        canvas = super().body(width, highlights)
        column, top = self._column(width), canvas.height
        if column == width:
            canvas.lines(0, top, self._sheet(self.options[self.at], width, alone=True))
            return canvas
        canvas = Canvas(width)
        for n, item in enumerate(self.items.values()):
            x = n * (column + 3)
            chosen = item.spot in highlights.cursor
            name = button(self.scene, item.label, chosen=chosen)
            canvas.put(x, 0, cut(join(" ", [name, self._summary(self.options[item.id])]), column))
            below = canvas.lines(x, 1, self._sheet(self.options[item.id], column, alone=False))
            canvas.spots[item.spot] = Region(x, 0, column, below)
        return canvas

    def _column(self, width: int) -> int:
        column = (width + 3) // len(self.options) - 3
        return min(column, 90, width - 1) if column >= self.COLUMN else width

    def _summary(self, option: Option) -> Text:
        return Text(self.scene.summary(option.card or ""), BOLD)

    def _sheet(self, option: Option, width: int, *, alone: bool) -> list[Text]:
        """In a column of its own, the summary stands beside the name instead."""
        scene, alien = self.scene, self.scene.catalog[option.card or ""]
        facts = [self._summary(option)] if alone else []
        if alien.alert:
            facts.append(scene.inked(scene.words(f"reference.alert-{alien.alert}"), alien.alert))
        paragraphs = []
        if alien.power:
            facts += card_text.timing(scene, alien.id)
            paragraphs = [styled(part) for part in alien.power.text[scene.language].split("\n\n")]
        if alien.setup:
            heading = scene.inked(scene.words("reference.setup"), "muted")
            paragraphs.append(join(scene.colon, [heading, styled(alien.setup[scene.language])]))
        paragraphs.insert(0, join(DOT, facts))
        return wrapped(paragraphs, width)
