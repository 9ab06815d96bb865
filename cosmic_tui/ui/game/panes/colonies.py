"""The systems."""

from rich.text import Text
from textual.geometry import Size

from cosmic_tui.catalog.wrapping import wrap_text
from cosmic_tui.ui.canvas import DOT, cut, join
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.panes.board_picture import Bands, draw_picture
from cosmic_tui.ui.game.panes.board_table import draw_table
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Marks, Scene

PICTURE_WIDTH = 76


class Colonies(Pane):
    KINDS = ("seat", "place")
    FRAME = Size(2, 2)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._bands: Bands = {}

    @classmethod
    def rows(cls, scene: Scene, outer_width: int) -> int:
        """As a table."""
        return draw_table(scene, Marks(), outer_width - cls.FRAME.width)[0].height

    def draw(self, scene: Scene, marks: Marks, width: int, height: int) -> Picture:
        view = scene.view
        title = scene.text("colonies")
        variants = scene.inked(", ".join(map(scene.words.card, view.settings.variants)), "muted")
        if width >= PICTURE_WIDTH and height >= 2 * len(view.players):
            picture = draw_picture(scene, marks, width, height, self._bands)
            if picture.height <= height:
                loose = [m for m in view.marks if m.seat is None and m.source not in view.hazards]
                notes = [scene.say(mark.label) for mark in loose]
                return Picture(picture, title, join(DOT, [*notes, variants]))
        table, heading = draw_table(scene, marks, width)
        notes = [
            join(" ", [scene.who(player.seat), held])
            for player in view.players
            if (held := join(", ", telling.holdings(scene, player)))
        ]
        notes += [scene.say(mark.label) for mark in view.marks if mark.seat is None]
        spare = height - table.height
        head = [heading] if spare > bool(notes) else []
        foot = wrap_text(join(DOT, notes), width - 1) if notes and spare > 0 else []
        # Notes never push a system out of sight; the cursor on a player tells them all.
        if len(foot) > (room := spare - len(head)) > 0:
            foot = [*foot[: room - 1], cut(foot[room - 1] + "…", width - 1)]
        return Picture(table, title, variants, head, [Text(" ") + line for line in foot])
