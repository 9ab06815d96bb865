"""The open question; or, while the cursor roams the table, what it rests on."""

from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.ui.canvas import BOLD, DOT, Canvas, Spot, join, wrapped
from cosmic_tui.ui.game.forms.form import FOOT, Form
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene

MOST = 12  # rows taken for a form that should be seen whole


class QuestionPane(Pane):
    KINDS = ("item",)

    form: Form
    remarks: Sequence[Text] = ()  # a coach's line and notices, above the form
    aside: Sequence[Text] = ()  # shown in the form's place
    recent: Sequence[Text] = ()  # the latest of the log, for a form that leaves room
    recap = Text()  # how the game was decided
    veiled = False  # the form keeps its rows, but only the log is told in them
    answered = False  # the table has the answer, and is at work
    told = 0  # of `recent`, as last drawn

    def state(self) -> object:
        return object()  # A form changes at nearly every key, so it is always drawn again.

    def rows(self, outer_width: int) -> tuple[int, int, int]:
        """How many it needs, how many it takes if the board has its own, and would like."""
        width = outer_width - self.FRAME.width
        head = len(self._heading(width)[1])
        body = max(self.form.body(width, Highlights()).height, bool(self.form.items))
        needs = head + self.form.needs(width)
        recap = len(wrapped([self.recap], width))
        kept = self.form.kept_foot(width)
        whole = head + body + recap + kept if recap or kept else 0
        return needs, min(whole, MOST), max(needs, head + body + FOOT)

    def _heading(self, width: int) -> tuple[Text, list[Text]]:
        """A prompt too long for the border goes inside it."""
        title, head = self.form.title(), list(self.remarks)
        title.stylize(BOLD)
        if title.cell_len > width - 2:
            title, head = self.form.scene.text("question"), [*head, title]
        return title, wrapped(head, width)

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        title, head = self._heading(width)
        self.told = 0
        if self.aside:
            body = Canvas(width)
            body.lines(0, 0, wrapped(self.aside, width))
            body.reach(height)
            body.spots[Spot("key", "Esc")] = Region(0, 0, width, body.height)
            return Picture(body, title, scene.text("back-to-question", "muted"))
        if self.veiled:
            return Picture(Canvas(width), scene.text("playing"), foot=self._tell(width, height))
        body = self.form.body(width, highlights)
        foot = wrapped([*self.form.foot(), self.recap], width)
        latest = self._tell(width, height - len(head) - body.height - len(foot))
        # A description gives up a row, if every choice can then be seen.
        kept = self.form.kept_foot(width) or (1 if len(head) + body.height < height else FOOT)
        subtitle = self.form.subtitle()
        is_cut = len(foot) > height - len(head) - body.height
        if is_cut and any(spot.kind in ("card", "hand") for spot in self.form.subjects()):
            subtitle = join(DOT, [subtitle, scene.text("whole-text", "muted")])
        if self.answered:
            subtitle = scene.inked("✓ ", "good") + scene.text("playing", "muted")
        return Picture(body, title, subtitle, head, foot + latest, kept)

    def _tell(self, width: int, rows: int) -> list[Text]:
        latest: list[Text] = []
        for entry in reversed(self.recent):
            lines = wrapped([entry], width)
            if len(latest) + len(lines) > rows:
                break
            latest[:0] = lines
            self.told += 1
        return latest
