"""All the panes, each in its place, and what moves among them by the clock."""

import time
from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import NULL_REGION, Region, Size
from textual.timer import Timer
from textual.widget import Widget

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import Frame
from cosmic_tui.ui.app import drawn_size
from cosmic_tui.ui.canvas import Spot
from cosmic_tui.ui.game import layout
from cosmic_tui.ui.game.history import NEWS, History
from cosmic_tui.ui.game.panes.banner import Banner
from cosmic_tui.ui.game.panes.bars import Keys, Phases
from cosmic_tui.ui.game.panes.colonies import Colonies
from cosmic_tui.ui.game.panes.encounter import Encounter
from cosmic_tui.ui.game.panes.end import End
from cosmic_tui.ui.game.panes.hand import Hand
from cosmic_tui.ui.game.panes.log import Log
from cosmic_tui.ui.game.panes.pane import Pane
from cosmic_tui.ui.game.panes.party import Stage
from cosmic_tui.ui.game.panes.question import QuestionPane
from cosmic_tui.ui.game.panes.side import Hazard, Warp
from cosmic_tui.ui.game.scene import Highlights, Scene, is_revealed

STAGE_SECONDS = {"slow": 1.5, "normal": 0.9, "fast": 0.35}  # between the two cards
SHARES = {Stage.BACKS: 0.5, Stage.OFFENSE_CARD: 1.0, Stage.BOTH_CARDS: 0.6}  # of that, each stage
BANNER_SECONDS = 4.0
PANE_APART = 10_000  # rows between panes in `locate`, so that none scrolls into another


class Tabletop(Widget):
    def __init__(self, repaint: Callable[[], None]) -> None:
        super().__init__()
        self._repaint = repaint
        self.phases, self.keys = Phases("phases"), Keys("keys")
        self.colonies, self.hazard, self.warp = Colonies("colonies"), Hazard("hazard"), Warp("warp")
        self.history = History()
        self.encounter, self.log_pane = Encounter("encounter"), Log("log", self.history)
        self.hand, self.question = Hand("hand"), QuestionPane("question")
        self.banner, self.end = Banner("banner"), End("end")
        self.panes: list[Pane] = [
            *(self.phases, self.colonies, self.hazard, self.warp, self.encounter, self.log_pane),
            *(self.hand, self.question, self.keys, self.banner, self.end),
        ]
        self._pending: dict[str, Timer] = {}
        self._untold: dict[Stage, int] = {}  # lines of the log, at each stage of a reveal
        self._arranged_for: object = None
        self._regions: dict[str, Region] = {}

    def compose(self) -> ComposeResult:
        for pane in self.panes:
            pane.display = False
            yield pane

    def take(self, frame: Frame, before: Frame | None, *, motion: bool) -> None:
        """Note what is new in a frame, before it is shown."""
        self.history.take(frame)
        self._run_clock(frame)
        if before is None or frame.missed:
            return
        for event in frame.events:
            if event.message.key in NEWS:
                self.banner.news = event.message
                self.after("banner", BANNER_SECONDS, self._lower_banner)
        keys = [event.message.key for event in frame.events]
        encounter = frame.view.encounter
        # The cards never lag behind the game: once it has moved on, they are simply face up.
        overtaken = self.revealing and bool(keys)
        if encounter is None or not is_revealed(encounter) or encounter.outcome or overtaken:
            self._finish_reveal()
        elif "log.reveals" in keys:
            self.banner.news = None
            if motion and (seconds := STAGE_SECONDS.get(frame.pace)):
                self.encounter.stage = Stage.BACKS
                self._untold = _untold(frame, encounter.offense.leader)
                self._hold_stage(seconds)

    @property
    def revealing(self) -> bool:
        return self.encounter.stage is not Stage.ALL

    def settle(self) -> None:
        """A key ends whatever is being staged."""
        self.banner.news = None
        self._finish_reveal()

    def show(
        self, scene: Scene, highlights: Highlights, size: Size, *, long_log: bool, results: bool
    ) -> None:
        size = drawn_size(size)
        question = self.question
        form = question.form, question.form.before_the_board
        source = (scene, size, long_log, form, question.remarks, question.recap)
        if source != self._arranged_for:
            self._arranged_for = source
            self._regions = layout.arrange(size, self._wishes(scene, size, long_log))
        hidden = {"banner"} if self.banner.news is None else set()
        if results:
            hidden |= {"colonies", "hazard", "warp", "encounter", "log", "hand", "banner"}
        elif long_log and not layout.is_wide(size):
            hidden |= {"colonies", "hazard", "warp", "encounter", "end", "banner"}
        else:
            hidden.add("end")
        if "banner" not in hidden:
            # Textual cuts a widget at the edges of those beneath it, and loses a wide character.
            under = self._regions["banner"].contains_region
            hidden |= {name for name in ("encounter", "log") if under(self._regions[name])}
        for pane in self.panes:
            pane.move_to(NULL_REGION if pane.id in hidden else self._regions[pane.id or ""])
        question.show(scene, highlights)
        # A log of two rows that ended where the question pane begins would look frozen.
        apart = long_log or layout.is_wide(size) or self.log_pane.inner.height <= 2
        self.log_pane.continued = 0 if apart else question.told
        for pane in self.panes:
            if pane is not question:
                pane.show(scene, highlights)

    def locate(self, spot: Spot) -> Region | None:
        for pane in self.panes:
            if at := pane.spots.get(spot):
                return at.translate((pane.place.x, pane.place.y * PANE_APART))
        return None

    def _wishes(self, scene: Scene, size: Size, long_log: bool) -> layout.Wishes:
        left, low = layout.board_width(size), layout.lower_width(size)
        needs, whole, likes = self.question.rows(low)
        return layout.Wishes(
            players=len(scene.view.players),
            board=len(scene.view.players) if layout.is_wide(size) else Colonies.rows(scene, left),
            hand=Hand.rows(scene, low),
            question_needs=needs,
            question=likes,
            hazards=Hazard.rows(scene, layout.hazard_width(size)),
            may_fold=self.question.form.LARGE,
            long_log=long_log,
            question_whole=whole,
            question_first=self.question.form.before_the_board,
        )

    def after(self, name: str, seconds: float, then: Callable[[], None]) -> None:
        self._stop(name)
        self._pending[name] = self.set_timer(seconds, then)

    def _stop(self, name: str) -> None:
        if timer := self._pending.pop(name, None):
            timer.stop()

    def _lower_banner(self) -> None:
        self.banner.news = None
        self._repaint()

    def _turn_a_card(self, seconds: float) -> None:
        self.encounter.stage = Stage(min(self.encounter.stage + 1, Stage.ALL))
        if self.encounter.stage is Stage.ALL:
            self._finish_reveal()
        else:
            self._hold_stage(seconds)
        self._repaint()

    def _hold_stage(self, seconds: float) -> None:
        self.history.withheld = self._untold[self.encounter.stage]
        share = SHARES[self.encounter.stage]
        self.after("reveal", seconds * share, lambda: self._turn_a_card(seconds))

    def _finish_reveal(self) -> None:
        self._stop("reveal")
        self.encounter.stage = Stage.ALL
        self.history.withheld = 0

    def _run_clock(self, frame: Frame) -> None:
        self._stop("clock")
        self.phases.deadline = None
        if frame.clock and not frame.clock.paused:
            self.phases.deadline = time.monotonic() + frame.clock.left
            self._pending["clock"] = self.set_interval(1, self._repaint)


def _untold(frame: Frame, offense: Seat | None) -> dict[Stage, int]:
    """The log tells of each card as it turns, and of the rest with the sums."""
    said = [event.message for event in frame.events]
    reveals = [n for n, line in enumerate(said) if line.key == "log.reveals"]
    end = reveals[-1] + 1
    second = next((n for n in reveals if said[n].values["who"] != offense), end)
    told = {Stage.BACKS: reveals[0], Stage.OFFENSE_CARD: second, Stage.BOTH_CARDS: end}
    return {stage: len(said) + len(frame.secrets) - n for stage, n in told.items()}
