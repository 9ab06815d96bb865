"""The game screen with a coach."""

from cosmic_tui.table.protocol import Frame
from cosmic_tui.table.table import Table
from cosmic_tui.ui.learn.coach import Coach
from cosmic_tui.ui.playing import TableScreen


class LessonScreen(TableScreen):
    def __init__(self, table: Table, *, bell: bool = False) -> None:
        super().__init__(table, bell=bell)
        self._coach = Coach(table.catalog)

    def frame_shown(self, frame: Frame) -> None:
        self.coach(self._coach.line(frame))


def screen_for(table: Table, *, bell: bool = False) -> TableScreen:
    """With the coach, if the game was begun with one."""
    return (LessonScreen if table.setup.coached else TableScreen)(table, bell=bell)
