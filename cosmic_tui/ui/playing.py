"""The game screen for a table in this process, and for a replay."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, TypeVar

from msgspec.structs import replace
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.message import Message as Signal

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.table.aside import aside
from cosmic_tui.table.hindsight import Hindsight, Moment, SecondOpinion
from cosmic_tui.table.links import link_pair
from cosmic_tui.table.protocol import Frame, Notice, Over, Review
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.saves.shelf import new_save_path
from cosmic_tui.table.table import Table
from cosmic_tui.ui.game import GameScreen
from cosmic_tui.ui.game.forms.over import GameOver
from cosmic_tui.ui.game.hints import hint
from cosmic_tui.ui.game.opinions import side_by_side
from cosmic_tui.ui.game.screen import Ending

Found = TypeVar("Found")
ARROWS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}  # as the key line has them
STEPPING = [
    ("←", message("review.key-back")),
    ("→", message("review.key-step")),
    ("↑", message("review.key-earlier")),
    ("↓", message("review.key-later")),
    ("h", message("review.key-ask")),
    ("p", message("review.key-play-on")),
    hint("q", "leave"),
]
AT_THE_END = [hint("Enter", "choose"), STEPPING[0], hint("→↑↓", "move"), hint("q", "leave")]


class TableScreen(GameScreen):
    """It holds every person's seat, and runs the table for as long as it is open."""

    @dataclass
    class Opened(Signal):
        table: Table

    def __init__(self, table: Table, *, bell: bool = False) -> None:
        super().__init__(table.connect(table.setup.people), table.catalog, bell=bell)
        self.table = table
        self.open_replay = self._open_replay if table.path else None

    def on_mount(self) -> None:
        self.table.start()
        self.app.post_message(self.Opened(self.table))

    async def on_unmount(self) -> None:  # type: ignore[override]
        await self.table.close()

    def _open_replay(self, line: int) -> None:
        if not (self.table.path and self.is_active):
            return
        try:
            replay = ReplayScreen(Replay(self.table.path), line=line, bell=self.rings)
        except SaveError as error:
            self.take(Notice(error.message, "error"))
        else:
            # Whoever leaves a game that they played on does not want this one's results again.
            _ = self.app.push_screen(replay, lambda end: self.leave(end) if replay.led_on else None)


class ReplayScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"press({key!r})", show=False) for key in ("home", "end")
    ]

    def __init__(
        self, replay: Replay, *, line: int = 0, bell: bool = False, plays_on: bool = True
    ) -> None:
        """Playing on makes a save, which a guest may not do on the host's machine."""
        self._stepping = [each for each in STEPPING if plays_on or each[0] != "p"]
        super().__init__(link_pair()[0], replay.catalog, bell=bell, keys=self._stepping)
        self._plays_on = plays_on
        self.led_on = False  # to a new game
        self.open_replay = self._open_at
        self._replay, self._first_line = replay, line
        self._hindsight = Hindsight(replay.path, replay.stored)
        self._review: Review | None = None
        self._opinion: SecondOpinion | None = None
        self._working = False
        self._moves: dict[str, Callable[[], Frame]] = {
            **dict.fromkeys(("right", "space", "Enter"), replay.forward),
            **dict.fromkeys(("left", "backspace"), replay.back),
            "down": replay.next_encounter,
            "up": replay.previous_encounter,
            "home": lambda: replay.seek(0),
            "end": lambda: replay.seek(len(replay.events)),
        }

    def on_mount(self) -> None:
        self.call_after_refresh(self._open_at, self._first_line)

    def _open_at(self, line: int) -> None:
        """With 0, at the first encounter."""
        self._replay.at = line
        self._move(self._replay.frame if line else self._replay.next_encounter)

    def comments(self) -> list[Text]:
        if self._working:
            return [self.scene.say(message("review.working"), "muted")]
        return side_by_side(self.scene, self._opinion) if self._opinion else []

    def action_press(self, key: str) -> None:
        """At the end, the keys that choose are left to the results."""
        key, over = ARROWS.get(key, key), self.own_keys is AT_THE_END
        choosing = {"Enter", "right", "down"}
        if over and isinstance(self.form, GameOver) and self.form.has_points:
            choosing.add("up")
        if self._working and key in ("h", "p"):
            return
        if self.frame is None or self.roaming or (over and key in choosing):
            super().action_press(key)
        elif key in self._moves:
            self.top.settle()
            self._move(self._moves[key])
        elif key == "h":
            since = self._here
            since = since._replace(answer=since.answer + bool(self._opinion))
            self._work(lambda: self._hindsight.second_opinion(since), self._show_opinion)
        elif key == "p" and self._plays_on:
            self._work(partial(self._hindsight.taken_up, self._here), self._play_on)
        else:
            super().action_press(key)

    @property
    def _here(self) -> Moment:
        return self._opinion.moment if self._opinion else Moment(self._replay.at)

    def _move(self, move: Callable[[], Frame]) -> None:
        """Whatever was being worked out was about the line that is left."""
        replay, self._opinion, self.notices = self._replay, None, []
        if self._working:
            self._working = False
            self.workers.cancel_group(self, "hindsight")
        try:
            frame = move()
        except SaveError as error:
            if self.frame is None:  # There is no table to show a notice on.
                self.leave(Ending(error.message))
            else:
                self.take(Notice(error.message, "error"))
            return
        self.own_keys = self._stepping
        if isinstance(frame.prompt, Over):
            self.own_keys = AT_THE_END
            frame = replace(frame, prompt=replace(frame.prompt, review=self._review))
            if self._review is None:
                self._work(self._hindsight.review, self._show_review)
        self.take(frame)
        if len(frame.events) > 1:
            self.top.settle()  # What was skipped is no news.
        key = "front.replay-at" if replay.board_is_known else "front.replay-no-board"
        place = message(key, n=replay.at, of=len(replay.events))
        self.coach(None if self.own_keys is AT_THE_END else place)

    def _work(self, find: Callable[[], Found | None], then: Callable[[Found], None]) -> None:
        async def work() -> None:
            try:
                found = await aside(find)
                self._working = False
                if found is None:
                    self.take(Notice(message("review.no-choice")))
                else:
                    then(found)
            except SaveError as error:
                self._working = False
                self.take(Notice(error.message, "error"))

        self._working, self.notices = True, []
        self.run_worker(work, group="hindsight")  # type: ignore[arg-type]
        self.paint()

    def _show_review(self, review: Review) -> None:
        self._review = review
        self._move(self._replay.frame)

    def _show_opinion(self, opinion: SecondOpinion) -> None:
        self._move(lambda: self._replay.seek(opinion.moment.line))
        self.top.settle()
        self._opinion = opinion
        self.paint()

    def _play_on(self, table: Table) -> None:
        table.save_as(new_save_path())
        game = TableScreen(table, bell=self.rings)
        game.notices = [Notice(message("review.played-on"))]
        self.led_on = True
        _ = self.app.push_screen(game, self.leave)
