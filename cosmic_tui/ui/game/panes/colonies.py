"""The systems."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Size

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.ui.canvas import BOLD, DOT, Spot, cut, join, wrapped
from cosmic_tui.ui.game import speech, telling
from cosmic_tui.ui.game.panes.board_picture import Bands, draw_picture
from cosmic_tui.ui.game.panes.board_table import draw_table
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene

PICTURE_WIDTH = 76
SPEAKING_AT = 2  # the column between a player's letter and their name
TITLE_AT = 2  # the column over which the border's title starts


class Colonies(Pane):
    KINDS = ("seat", "place")
    FRAME = Size(2, 2)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._bands: Bands = {}
        self.heard: Sequence[Message] = ()  # table talk, the latest last

    def state(self) -> object:
        return self.heard

    @classmethod
    def rows(cls, scene: Scene, outer_width: int) -> int:
        """As a table."""
        return draw_table(scene, Highlights(), outer_width - cls.FRAME.width)[0].height

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        view = scene.view
        title = scene.text("colonies")
        variants = scene.inked(
            scene.comma.join(map(scene.words.card, view.settings.variants)), "muted"
        )
        if width >= PICTURE_WIDTH and height >= 2 * len(view.players):
            said = {speech.speaker(each): each for each in self.heard}
            picture = draw_picture(scene, highlights, width, height, self._bands, said)
            if picture.height <= height:
                return Picture(picture, title, join(DOT, [*telling.lasting(scene), variants]))
        table, heading = draw_table(scene, highlights, width)
        notes = [
            telling.attributed(scene, player.seat, held)
            for player in view.players
            if (held := join(scene.comma, telling.holdings(scene, player)))
        ]
        notes += telling.lasting(scene)
        spare = height - table.height
        head = [heading] if spare > bool(notes) else []
        # Notes never push a system out of sight; the cursor on a player tells theirs.
        lines = wrapped([join(DOT, notes)], width - 1)
        foot = telling.abridged(scene, lines, spare - len(head), width - 1)
        if notes and not foot:
            variants = join(
                DOT, [variants, telling.cue(scene) + " " + scene.text("key-sheets", "muted")]
            )
        if not head:
            title = _with_heading(scene, title, heading.plain)
        for seat in map(speech.speaker, self.heard[-1:]):
            # A row has no room for words, so the speaker is marked and the border has them.
            table.put(
                SPEAKING_AT, table.spots[Spot("seat", seat)].y, scene.inked("»", "accent", BOLD)
            )
            letter = Text(scene.letter(seat), scene.ink(seat) + BOLD)
            said_last = (
                letter + scene.inked("»", "accent") + speech.addressed(scene, self.heard[-1])
            )
            variants = cut(said_last, width - TITLE_AT * 2)
        return Picture(table, title, variants, head, [Text(" ") + line for line in foot])


def _with_heading(scene: Scene, title: Text, heading: str) -> Text:
    """The heading on the border, each word above its column, for a board with no row to spare."""
    line = title.copy()
    for word in re.finditer(r"\S+", heading):
        gap = cell_len(heading[: word.start()]) - TITLE_AT - line.cell_len
        if gap > 0:
            line += scene.inked(f" {'─' * (gap - 2)} " if gap > 3 else " " * gap, "faint")
            line += scene.inked(word[0], "muted")
    return line
