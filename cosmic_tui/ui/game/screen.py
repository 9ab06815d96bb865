"""The game screen: frames in from a link, intents out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import Screen

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.table.protocol import (
    Ask,
    Closed,
    Curtain,
    Frame,
    Intent,
    LastCall,
    LinkClosed,
    Notice,
    Pick,
    Said,
    ScreenLink,
    Update,
)
from cosmic_tui.ui.app import CosmicApp
from cosmic_tui.ui.canvas import Spot
from cosmic_tui.ui.game import calling, layout, speech
from cosmic_tui.ui.game.chat import ChatLine
from cosmic_tui.ui.game.commands import Commands
from cosmic_tui.ui.game.controls import KEYS, Controls
from cosmic_tui.ui.game.dialogs import Listing, Menu
from cosmic_tui.ui.game.forms.chances import GoOnOrWait
from cosmic_tui.ui.game.forms.choosing import form_for, identity, my_poll
from cosmic_tui.ui.game.forms.form import Form
from cosmic_tui.ui.game.forms.over import GameOver
from cosmic_tui.ui.game.forms.table import Idle, motion
from cosmic_tui.ui.game.guard import Guard
from cosmic_tui.ui.game.hints import KeyHint
from cosmic_tui.ui.game.history import spoken, worded
from cosmic_tui.ui.game.outbox import Outbox
from cosmic_tui.ui.game.panes.pane import Pane
from cosmic_tui.ui.game.roaming import Roaming
from cosmic_tui.ui.game.scene import Highlights, Scene
from cosmic_tui.ui.game.style import STYLE
from cosmic_tui.ui.game.tabletop import Tabletop

INKS = {"info": "accent", "warning": "warning", "error": "danger"}
NOTICE_SECONDS = 10
# These come as the caller's curtain falls, and are for everyone.
WENT_BACK = ("table.wait-went-back", "table.wait-outrun")
UNREAD = 2  # lines of missed chat that are shown at the question
RECENT = 8  # entries of the log


@dataclass(frozen=True)
class Ending:
    closed: Message | None = None  # the table's reason; None where the player left


class GameScreen(Screen[Ending]):
    """Runs in a `CosmicApp`, and closes its link when it goes.

    `keys` replaces the hints of the open prompt, for a subclass that binds keys of its own.
    """

    DEFAULT_CSS = STYLE
    SCOPED_CSS = False
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(name, f"press({key!r})", show=False) for name, key in KEYS.items()
    ]

    scene: Scene
    form: Form

    def __init__(
        self,
        link: ScreenLink,
        catalog: Catalog,
        *,
        chat: bool = False,
        bell: bool = False,
        keys: Sequence[KeyHint] = (),
    ) -> None:
        super().__init__()
        self.link, self.catalog = link, catalog
        self.chats, self.rings, self.own_keys = chat, bell, keys
        self.toggle_code: Callable[[], None] | None = None  # where the seat has a code
        self.open_replay: Callable[[int], None] | None = None
        self.frame: Frame | None = None
        self.roaming: Roaming | None = None
        self.notices: list[Notice | Said] = []  # until the next key
        self.guard = Guard()
        self.top = Tabletop(self.paint)
        self._outbox = Outbox(link, self.top.question)
        self._chat_line = ChatLine()
        self._commands = Commands(self)
        self._controls = Controls(self, self._commands)
        self._coaching: Message | None = None
        self._ending: Ending | None = None

    @property
    def cosmic(self) -> CosmicApp:
        return cast(CosmicApp, self.app)

    @property
    def veiled(self) -> bool:
        """The question waits for the cards to be turned."""
        return self.top.revealing and self.form.takes_turn

    def compose(self) -> ComposeResult:
        yield self.top
        yield self._chat_line

    def on_mount(self) -> None:
        self.run_worker(self._listen())

    def on_unmount(self) -> None:
        self._outbox.close()

    # For subclasses

    def frame_shown(self, frame: Frame) -> None:
        """Called after each frame."""

    def comments(self) -> list[Text]:
        """Further lines above the question."""
        return []

    def coach(self, line: Message | None) -> None:
        """Put a line above the question, until it is replaced."""
        self._coaching = line
        self.paint()

    # For forms

    def send(self, intent: Intent) -> None:
        if isinstance(intent, Pick):
            self.top.history.catch_up()
        self._outbox.send(intent)

    def locate(self, spot: Spot) -> Region | None:
        return self.top.locate(spot)

    def find_card(self, among: Sequence[str], then: Callable[[str], None]) -> None:
        self._commands.find_card(among, then)

    def leave(self, ending: Ending | None = None) -> None:
        self._end(ending or Ending())

    # From the table

    async def _listen(self) -> None:
        with suppress(LinkClosed):
            while self._ending is None:
                self.take(await self.link.receive())
        self._end(Ending(Message("screen.link-lost")))

    def take(self, update: Update) -> None:
        self._outbox.answered = False
        match update:
            case Frame():
                self._take_frame(update)
            case Closed():
                self._end(Ending(update.reason))
            case Said():
                self.top.history.hear(update)
                if not (update.old or layout.is_wide(self.app.size)):
                    self.notices = [n for n in self.notices if isinstance(n, Notice)] + [update]
            case Notice():
                self.notices = [*(n for n in self.notices[-1:] if n != update), update]
        self.paint()
        if isinstance(update, Said | Notice):
            self.top.after("notices", NOTICE_SECONDS, self._drop_notices)
        elif isinstance(update, Frame):
            self.frame_shown(update)

    def _take_frame(self, frame: Frame) -> None:
        before, self.frame = self.frame, frame
        unread = self.top.history.unread
        self.top.take(frame, before, motion=self.cosmic.motion)
        self._set_scene(frame)
        if missed := frame.missed + len(unread):
            self.notices += [Notice(Message("screen.you-missed", {"n": missed})), *unread[-UNREAD:]]
        if before and before.view.seat not in (None, frame.view.seat):
            self._draw_curtain()
        # A new promise moves the cursor, or Enter would break it.
        promised = before and speech.promises_at_stake(before) != speech.promises_at_stake(frame)
        if before and identity(before) == identity(frame) and not promised:
            self.form.renew(self.scene)
            return
        self.form = form_for(self.scene, self)
        self.top.question.rewind()
        self.guard.prompt_changed(before, frame)
        if self.form.takes_turn:
            self.roam(None)
            asked = isinstance(frame.prompt, Ask | Curtain | LastCall) or my_poll(frame)
            if self.rings and asked and not self.guard.attentive():
                self.app.bell()

    def _draw_curtain(self) -> None:
        """Nothing that was opened with a hand on show may stay when it is put away."""
        public = [n for n in self.notices if isinstance(n, Notice) and n.message.key in WENT_BACK]
        self.notices = [*_errors(self.notices), *public]
        self._chat_line.abandon()
        self.roam(None)
        if not self.is_active:
            self.pop_until_active()

    def _drop_notices(self) -> None:
        self.notices = _errors(self.notices)
        self.paint()

    def _set_scene(self, frame: Frame) -> None:
        app = self.cosmic
        self.scene = Scene(frame, self.catalog, app.language, app.palette, ascii=app.ascii)

    def _end(self, ending: Ending) -> None:
        if self._ending is None:
            self._ending = ending
            self._outbox.close()
            self.app.call_later(self._dismiss)

    async def _dismiss(self) -> None:
        while self in self.app.screen_stack[:-1]:
            await self.app.pop_screen()
        if self.is_active:
            _ = self.dismiss(self._ending)

    # Painting

    def set_language(self, language: Language) -> None:
        if self.frame:
            self._set_scene(self.frame)
            self.form.renew(self.scene)
            self._chat_line.reword(self.scene)
            self.call_after_refresh(self.paint)

    def on_resize(self) -> None:
        self.paint()

    def paint(self) -> None:
        if self.frame is None:
            return
        top, form, roaming = self.top, self.form, self.roaming
        if top.question.veiled and not self.veiled:
            self.guard.hold_briefly()
        top.question.veiled = self.veiled
        highlights = asked = Highlights() if self.veiled else form.highlights()
        if roaming and roaming.pane is top.log_pane and roaming.lost:
            self.roam(roaming := None)
        if roaming:
            highlights = Highlights(frozenset([roaming.spot]), asked.lit, asked.picked)
        top.colonies.heard = top.history.heard()
        top.question.form = form
        top.question.answered = self._outbox.answered
        top.question.remarks = self._remarks()
        top.question.aside = roaming.describe(self.scene, asked) if roaming else ()
        top.question.recent = self._recent()
        top.end.page = form.page if isinstance(form, GameOver) else "board"
        top.question.recap = Text()
        if isinstance(form, GameOver):
            top.question.recap = top.history.recap(self.scene, whole=form.page != "chances")
        top.keys.hints = self._commands.hints(self.own_keys or form.keys())
        active = roaming.pane if roaming else top.question if form.takes_turn else None
        for pane in top.panes:
            pane.set_class(pane is active, "-active")
        top.question.set_class(form.grave and not self.veiled, "-grave")
        top.show(
            self.scene,
            highlights,
            self.app.size,
            long_log=active is top.log_pane,
            results=top.end.page != "board" and not roaming,
        )
        if roaming and roaming.lost:
            self.roam(None)
            self.paint()

    def _remarks(self) -> list[Text]:
        scene, poll = self.scene, self.scene.frame.poll
        remarks = [scene.say(self._coaching, "good")] if self._coaching else []
        if self.top.revealing:
            # It would tell the result. Its rows are kept, so that nothing jumps.
            width = layout.lower_width(self.app.size) - Pane.FRAME.width
            remarks = [Text(" ") for remark in remarks for _ in wrap_text(remark, width)]
        remarks += self.comments()
        if unsaved := scene.frame.unsaved:
            warning = Message("unsaved.warning", {"n": unsaved.since, "cause": unsaved.cause})
            remarks.append(scene.say(warning, "danger"))
        remarks += [
            spoken(scene, n) if isinstance(n, Said) else scene.say(n.message, INKS[n.level])
            for n in self.notices
        ]
        if not self.top.revealing:
            told_elsewhere = layout.is_wide(self.app.size) or self._recent()
            heard = [] if told_elsewhere else self.top.history.heard()
            remarks += speech.above_the_question(scene, heard)
        asked = scene.frame.prompt
        if isinstance(asked, Ask) and not asked.decision.window and calling.is_unstopped(scene):
            remarks += calling.within_reach(scene)
        if poll and not my_poll(scene.frame):
            remarks.append(
                motion(scene, poll) + scene.text("poll-waits", "muted", who=poll.waiting)
            )
        return remarks

    def _recent(self) -> list[Text]:
        """While nothing is asked, the game is told here, where the player's eyes are."""
        if not (self.veiled or isinstance(self.form, Idle | GoOnOrWait)):
            return []
        return [worded(self.scene, entry) for entry in self.top.history.entries[-RECENT:]]

    # From the player

    def action_press(self, key: str) -> None:
        if self.frame is None:
            if key in ("q", "Esc"):
                self.leave()
        elif not self._chat_line.display:
            self._outbox.answered = False
            self._controls.press(key)
            self.paint()

    def on_pane_pointed(self, event: Pane.Pointed) -> None:
        if event.spot not in event.pane.spots:
            return  # A frame came between the click and now.
        if event.button and event.spot.kind == "key":
            key = str(event.spot.key)
            calls = self._commands.playing and key == calling.keys(self.scene)
            self.action_press(calling.KEY if calls else key)
        elif self._controls.point(event):
            self.paint()

    def roam(self, roaming: Roaming | None) -> None:
        """Take the cursor to the table, or with None back to the question."""
        self.roaming = roaming
        self.top.log_pane.rewind()
        self.top.question.rewind()

    def roam_on(self, *, back: bool = False) -> None:
        now = self.roaming
        if now and now.pane is self.top.log_pane:
            self.roam(None)
            self.paint()  # The long log may have covered the panes that come next.
        self.roam(Roaming.onward(self.top, now, back=back))

    def toggle_log(self) -> None:
        reading = self.roaming and self.roaming.pane is self.top.log_pane
        self.roam(None if reading else Roaming.into(self.top.log_pane))

    def choose(
        self,
        listing: Callable[[Scene], Listing],
        then: Callable[[str], None],
        *,
        searchable: bool = False,
    ) -> None:
        """Open a menu. An entry with an empty id only closes it."""

        def chosen(entry: str | None) -> None:
            if entry:
                then(entry)
                self.paint()

        _ = self.app.push_screen(Menu(lambda: listing(self.scene), searchable=searchable), chosen)

    def open_chat(self) -> None:
        self._chat_line.open(self.scene)

    def on_chat_line_done(self, event: ChatLine.Done) -> None:
        self.guard.hold_briefly()
        if event.chat:
            self.send(event.chat)


def _errors(notices: list[Notice | Said]) -> list[Notice | Said]:
    """These stay until a key is pressed."""
    return [each for each in notices if isinstance(each, Notice) and each.level == "error"]
