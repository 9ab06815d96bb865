"""A list whose cursor shows without colour too."""

from rich.segment import Segment
from textual.strip import Strip
from textual.widgets import OptionList


class PointingList(OptionList):
    """The pointer takes the first cell of the row under the cursor, so leave that cell blank."""

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        style = next((segment.style for segment in line), None)
        if style is None or style.meta.get("option", -1) != self.highlighted:
            return line
        return Strip.join([Strip([Segment("▸", style)]), line.crop(1)])
