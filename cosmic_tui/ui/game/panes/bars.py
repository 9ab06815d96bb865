"""The line above the table, and the line below it."""

import math
import time
from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Size

from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.ui.canvas import BOLD, Canvas, Spot, join
from cosmic_tui.ui.game.hints import KeyHint
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene

PHASES = (
    Phase.REGROUP,
    Phase.DESTINY,
    Phase.LAUNCH,
    Phase.ALLIANCE,
    Phase.PLANNING,
    Phase.REVEAL,
    Phase.RESOLUTION,
)
NEARLY_OUT = 10  # seconds


class Phases(Pane):
    FRAME = Size(2, 0)
    deadline: float | None = None  # by `time.monotonic`, while a clock runs

    def state(self) -> int | None:
        """The seconds left on a running clock."""
        if self.deadline is None:
            return None
        return max(0, math.ceil(self.deadline - time.monotonic()))

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        view = scene.view
        now = scene.phase
        current = scene.under_cursor(Text(f"[{scene.words(f'term.{now}')}]"))
        names = [
            current if phase is now else scene.inked(scene.words(f"term.{phase}"), "muted")
            for phase in PHASES
        ]
        turn = Text()
        if now not in (Phase.SETUP, Phase.GAME_OVER):
            turn = scene.text("turn", who=view.turn) + ("" if view.clockwise else " ↑")
        status = self._status(scene)
        room = width - turn.cell_len - status.cell_len - 2 - bool(status)
        lines = [join(" › ", names), join(" ", names)] if now in PHASES else []
        line = next((line for line in lines if line.cell_len <= room), current)
        canvas = Canvas(width)
        canvas.put(0, 0, turn)
        centred = min((width - line.cell_len) // 2, width - status.cell_len - line.cell_len - 1)
        canvas.put(max(turn.cell_len + 2, centred), 0, line)
        canvas.put(width - status.cell_len, 0, status)
        return Picture(canvas)

    def _status(self, scene: Scene) -> Text:
        frame, running = scene.frame, self.state()
        parts = [scene.text("armed", "accent")] if frame.armed else []
        if frame.clock:
            left = round(frame.clock.left) if running is None else running
            ink = "danger" if left <= NEARLY_OUT else "text"
            parts.append(scene.inked(f"{left // 60}:{left % 60:02d}", ink, BOLD))
            if running is None:
                parts.append(scene.text("paused", "muted"))
        return join(" ", parts)


class Keys(Pane):
    FRAME = Size(2, 0)
    hints: Sequence[KeyHint] = ()

    def state(self) -> object:
        return self.hints

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        """As many as fit, in order; the last one always."""
        pieces = [
            (Spot("key", key), scene.inked(key, "accent", BOLD) + " " + scene.say(does, "muted"))
            for key, does in self.hints
        ]
        while len(pieces) > 1 and sum(piece.cell_len + 2 for _, piece in pieces) > width + 2:
            del pieces[-2]
        canvas = Canvas(width)
        canvas.flow(0, 0, pieces, gap=2)
        return Picture(canvas)
