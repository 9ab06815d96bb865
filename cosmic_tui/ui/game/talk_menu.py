"""The menu of things to say. It takes the question's place, so the table stays in sight."""

from collections.abc import Callable, Sequence
from typing import get_args

from rich.text import Text
from textual.containers import Vertical

from cosmic_tui.catalog.text.wording import Message, Value, message
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import Say, SetTalk, Speaking
from cosmic_tui.talk.lines import plain_line
from cosmic_tui.talk.remarks import STRONG_ATTACK, Remark, Volume
from cosmic_tui.ui.canvas import join
from cosmic_tui.ui.game import speech
from cosmic_tui.ui.game.console import Console
from cosmic_tui.ui.game.dialogs import Entries, Listing, Menu

FEWEST_ROWS = 6  # with its border
VALUES: dict[str, Value] = {"n": STRONG_ATTACK}
Row = tuple[Callable[[], Text], Callable[[], None]]  # its label, and what choosing it does


class LowMenu(Menu):
    def __init__(self, entries: Entries, rows: int, width: int) -> None:
        super().__init__(entries)
        self._rows, self._width = max(rows, FEWEST_ROWS), width

    def on_mount(self) -> None:
        box = self.query_one(Vertical)
        box.styles.width, box.styles.height = self._width, self._rows
        self._list.styles.max_height = self._rows - 2


class TalkMenu:
    """Who speaks, if several could; then what; then to whom, if it could be said to several."""

    def __init__(self, screen: Console) -> None:
        self._screen = screen
        self._choices = screen.scene.frame.talk.choices

    def open(self) -> None:
        screen, mine = self._screen, self._screen.scene.frame.mine
        screen.send(Speaking())
        if len(mine) == 1 or not self._choices:
            self._ask_what(mine[0])
        else:
            self._show("talk.who-speaks", [self._speaker(seat) for seat in mine])

    def _speaker(self, seat: Seat) -> Row:
        return lambda: self._screen.scene.who(seat), lambda: self._ask_what(seat)

    def _ask_what(self, seat: Seat) -> None:
        groups: dict[object, list[Remark]] = {}
        for remark in self._choices:
            if remark.by == seat:
                kind = remark if remark.answers or remark.about is not None else remark.act
                groups.setdefault(kind, []).append(remark)
        now = self._screen.scene.frame.talk.volume
        volumes = [self._volume(each) for each in get_args(Volume) if each != now]
        self._show("talk.menu", [*map(self._saying, groups.values()), *volumes])

    def _saying(self, alike: Sequence[Remark]) -> Row:
        first = alike[0]

        def label() -> Text:
            scene = self._screen.scene
            words = scene.say(plain_line(first))
            if len(alike) == 1 and first.to is not None:
                words = Text.assemble("→", scene.who(first.to), scene.colon, words)
            if first.act in ("yes", "no", "thanks", "threat", "stop-leader"):
                asked = scene.say(speech.proposal_of(first)) if first.act == "no" else None
                return Text.assemble(words, " (", asked, ")") if asked else words
            return join(" ", [words, scene.say(Message(f"talk.means-{first.act}", VALUES))])

        def choose() -> None:
            if len(alike) == 1:
                self._screen.send(Say(first))
            else:
                self._show("talk.to-whom", [self._addressing(each) for each in alike])

        return label, choose

    def _addressing(self, remark: Remark) -> Row:
        def label() -> Text:
            scene = self._screen.scene
            if remark.to is None:
                return scene.say(message("talk.everyone"))
            name = Text.assemble(scene.letter(remark.to), " ", scene.who(remark.to))
            return join("  ", [name, speech.record_in_brief(scene, remark.to)])

        return label, lambda: self._screen.send(Say(remark))

    def _volume(self, volume: Volume) -> Row:
        return (
            lambda: self._screen.scene.say(Message(f"talk.turn-{volume}")),
            lambda: self._screen.send(SetTalk(volume)),
        )

    def _show(self, title: str, rows: Sequence[Row]) -> None:
        screen = self._screen

        def entries() -> Listing:
            labels = [(str(number), label()) for number, (label, _) in enumerate(rows)]
            return screen.scene.say(Message(title)), labels

        def chosen(number: str | None) -> None:
            if number is None:
                screen.send(Speaking(False))
            else:
                rows[int(number)][1]()

        place = screen.top.question.place
        height = screen.cosmic.size.height - place.y
        _ = screen.cosmic.push_screen(LowMenu(entries, height, place.width), chosen)
