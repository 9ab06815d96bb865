"""The list of saved games."""

import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import ClassVar

from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.widgets import OptionList

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language, Text
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.table.saves.files import Lock, SaveError
from cosmic_tui.table.saves.shelf import Shelved, Summary, list_saves
from cosmic_tui.table.setup import LONGEST_NAME
from cosmic_tui.ui.canvas import DOT
from cosmic_tui.ui.pages.page import Page
from cosmic_tui.ui.pages.picker import Choice, DropDown
from cosmic_tui.ui.pages.words import NOTHING, Box, said, words
from cosmic_tui.ui.pointing import PointingList

NAME_CELLS = 40


class SavesScreen(Page[None]):
    """`open_save` resumes or replays a game, or returns why it could not."""

    DEFAULT_CSS = """
    SavesScreen {
        #sheet { height: 100%; max-height: 40; }
        Box { height: 1fr; }
        OptionList, OptionList:focus {
            height: 100%;
            max-height: 100%;
            background: transparent;
            background-tint: transparent;
            scrollbar-size-vertical: 1;
            text-wrap: nowrap;
            text-overflow: ellipsis;
        }
        OptionList:focus > .option-list--option-highlighted {
            color: $foreground;
            background: $panel;
        }
        #about { height: 6; }
        #about.-trouble { color: $warning; border: round $warning; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d,delete", "delete")]
    KEYS: ClassVar[dict[str, str]] = {
        "enter": "open",
        "down": "move",
        "d": "delete",
        "escape": "back",
    }

    def __init__(
        self, catalog: Catalog, open_save: Callable[[Shelved], Awaitable[Text | None]]
    ) -> None:
        super().__init__(words("front.continue"))
        self._catalog, self._open_save = catalog, open_save
        self._saves = list_saves()
        self._list = PointingList(compact=True)
        self._box = Box(words("front.saved-games"), self._list)

    def body(self) -> ComposeResult:
        yield self._box
        yield self.about

    def set_language(self, language: Language) -> None:
        super().set_language(language)
        self._show_saves()

    def _show_saves(self) -> None:
        at = self._list.highlighted or 0
        self._list.set_options(self._row(save) for save in self._saves)
        self._list.highlighted = at
        if not self._saves:
            self._tell(words("front.no-saves"))

    def _row(self, save: Shelved) -> Content:
        read, palette, summary = self._box.read, self._box.cosmic.palette, save.summary
        if summary is None:
            trouble = (read(words("front.cannot-open")), palette["warning"])
            row = RichText.assemble(f" {plain(save.path.name)}\n   ", trouble)
            return Content.from_rich_text(row)
        state = words("front.finished" if summary.over else "front.under-way", n=summary.encounter)
        outcome, ink = self._outcome(summary)
        notes = [state, words("record.played-on")] if summary.played_on else [state]
        row = RichText.assemble(
            (f" {_when(summary)}  ", "bold"),
            (outcome and f"{outcome}  ", palette[ink]),
            (DOT.join(map(read, notes)), palette["muted" if summary.over else "good"]),
            "\n ",
        )
        winners = summary.result.winners if summary.result else []
        for seat in sorted(range(len(summary.colours)), key=lambda n: n not in summary.people):
            colour = summary.colours[seat]
            who = "★" * (seat in winners) + self._who(summary, seat)
            row += RichText.assemble("  ", (who, palette[colour if colour in COLOURS else "text"]))
            row.append(f" {summary.scores[seat]}")
        return Content.from_rich_text(row)

    def _outcome(self, summary: Summary) -> tuple[str, str]:
        """For the people who played, with its ink."""
        if summary.result is None:
            return "", "text"
        read, winners = self._box.read, summary.result.winners
        ours = [seat for seat in summary.people if seat in winners]
        if ours:
            key = "record.won" if ours == sorted(winners) else "record.won-shared"
        elif winners and len(summary.people) == 1:
            key = "record.lost"
        else:
            key = "record.bots-won" if winners else "record.nobody-won"
        names = (self._called(summary, seat) for seat in ours or summary.people)
        told = read(words(key, name=read(words("term.comma")).join(names)))
        return told, "warning" if ours else "text"

    def _who(self, summary: Summary, seat: int) -> str:
        """No checksum covers a summary, so nothing in it is trusted."""
        read = self._box.read
        aliens = summary.result.aliens[seat] if summary.result else [summary.aliens[seat] or ""]
        alien = "+".join(read(self._catalog[each].name) for each in aliens if each in self._catalog)
        if alien and seat in summary.people:
            return read(words("record.as", name=self._called(summary, seat), alien=alien))
        return alien or self._called(summary, seat)

    def _called(self, summary: Summary, seat: int) -> str:
        colour = summary.colours[seat]
        if name := plain(summary.names[seat], LONGEST_NAME):
            return name
        if summary.people == [seat]:
            return self._box.read(words("record.you"))
        return self._box.read(words(f"term.{colour}")) if colour in COLOURS else "?"

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        path, summary, trouble = self._saves[event.option_index]
        if summary:
            key = "front.replay-save" if summary.over else "front.resume-save"
            self._tell(words(key, file=plain(str(path))))
        else:
            self._tell(said(trouble.message) if trouble else NOTHING, trouble=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.call_later(self._open, self._saves[event.option_index])

    async def _open(self, save: Shelved) -> None:
        if self.is_active and (trouble := await self._open_save(save)):
            self._tell(trouble, trouble=True)

    def action_delete(self) -> None:
        if self._list.highlighted is None or not self.is_active:
            return
        save = self._saves[self._list.highlighted]
        name = plain(save.path.name, NAME_CELLS)
        choices = [
            Choice(False, words("front.keep-save")),
            Choice(True, words("front.delete-save", file=name)),
        ]

        def answered(choice: Choice[bool] | None) -> None:
            if choice and choice.value:
                self._delete(save)

        # It drops over the help, so that the game in question stays in sight.
        left, top, width, _ = self.about.region
        field = Region(left, top, width - 1, 1)
        _ = self.app.push_screen(DropDown(choices, False, field), answered)

    def _delete(self, save: Shelved) -> None:
        try:
            _remove(save.path)
        except SaveError as error:
            self._tell(said(error.message), trouble=True)
        except OSError as error:
            file, reason = plain(str(save.path)), error.strerror or ""
            self._tell(words("front.not-deleted", file=file, reason=reason), trouble=True)
        else:
            self._saves.remove(save)
            self._show_saves()

    def _tell(self, text: Text, *, trouble: bool = False) -> None:
        self.about.show(text)
        self.about.set_class(trouble, "-trouble")


def _remove(path: Path) -> None:
    """Not while it is being played. A game locks the file that a link leads to."""
    lock = Lock(Path(os.path.realpath(path)))
    try:
        path.unlink(missing_ok=True)
    finally:
        lock.release()


def _when(summary: Summary) -> str:
    try:
        saved = summary.saved.astimezone()
    except (OverflowError, ValueError, OSError):  # a date at the calendar's very edge
        saved = summary.saved
    return f"{saved:%Y-%m-%d %H:%M}"
