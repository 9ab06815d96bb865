"""The game screen for a table in this process, and for a replay."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.table.links import link_pair
from cosmic_tui.table.protocol import Frame, Notice
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.replay import Replay
from cosmic_tui.table.table import Table
from cosmic_tui.ui.game import GameScreen


class TableScreen(GameScreen):
    """It holds every person's seat, and runs the table for as long as it is open."""

    def __init__(self, table: Table, *, bell: bool = False) -> None:
        super().__init__(table.connect(table.setup.people), table.catalog, bell=bell)
        self.table = table

    def on_mount(self) -> None:
        self.table.start()

    async def on_unmount(self) -> None:  # type: ignore[override]
        await self.table.close()


class ReplayScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"press({key!r})", show=False) for key in ("home", "end")
    ]

    def __init__(self, replay: Replay) -> None:
        keys = [
            ("←→", message("front.key-step")),
            ("↑↓", message("front.key-encounter")),
            ("q", message("screen.key-leave")),
        ]
        super().__init__(link_pair()[0], replay.catalog, keys=keys)
        self._replay = replay
        self._moves: dict[str, Callable[[], Frame]] = {
            **dict.fromkeys(("right", "space", "Enter"), replay.forward),
            **dict.fromkeys(("left", "backspace"), replay.back),
            "down": replay.next_encounter,
            "up": replay.previous_encounter,
            "home": lambda: replay.seek(0),
            "end": lambda: replay.seek(len(replay.events)),
        }

    def on_mount(self) -> None:
        self.call_after_refresh(self._move, self._replay.next_encounter)

    def action_press(self, key: str) -> None:
        """At the end, Enter and the right arrow are left to the results."""
        ended = self._replay.at == len(self._replay.events)
        if key in self._moves and not self.roaming and not (ended and key in ("Enter", "right")):
            self.top.settle()
            self._move(self._moves[key])
        else:
            super().action_press(key)

    def _move(self, move: Callable[[], Frame]) -> None:
        try:
            self.take(move())
        except SaveError as error:
            self.take(Notice(error.message, "error"))
        else:
            replay = self._replay
            key = "front.replay-at" if replay.board_is_known else "front.replay-no-board"
            self.coach(message(key, n=replay.at, of=len(replay.events)))
