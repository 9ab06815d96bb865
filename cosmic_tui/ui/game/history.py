"""What has happened and what was said, the latest last."""

from collections import deque
from dataclasses import dataclass

from rich.text import Text

from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.terms import COLOURS
from cosmic_tui.table.protocol import Ask, Frame, Said
from cosmic_tui.talk.script import is_speech
from cosmic_tui.ui.canvas import BOLD, DOT, join
from cosmic_tui.ui.game import speech
from cosmic_tui.ui.game.scene import Scene

KEPT = 2000  # entries
FRESH = 7  # entries, for which a remark stays beside its speaker
DECIDING = ("log.reveals", "log.totals", "log.outcome-", "log.deal-agreed", "log.lands")
NEWS = ("log.hazard", "log.quake", "log.planet-destroyed", "log.planet-moves")
INKS = dict.fromkeys(NEWS, "warning") | {"log.encounter": "muted"}


@dataclass(frozen=True, eq=False)
class Entry:
    said: Message | Said
    number: int | None = None  # in the table's log; chat and notices have none
    ink: str = ""


def spoken(scene: Scene, said: Said) -> Text:
    if said.seat is None:
        name = Text(plain(said.name), BOLD)
    elif said.early:
        name = Text(plain(said.name) or scene.words(f"term.{COLOURS[said.seat]}"), BOLD)
    else:
        name = join(" & ", map(scene.who, [said.seat, *said.others]))
    to = Text() if said.to is None else scene.text("whisper", "muted", who=said.to)
    return Text.assemble(
        join(" ", [name, to]), scene.colon, scene.inked(plain(said.text), "accent")
    )


def worded(scene: Scene, entry: Entry) -> Text:
    if isinstance(entry.said, Said):
        return spoken(scene, entry.said)
    if is_speech(entry.said):
        return speech.in_full(scene, entry.said)
    broken = "warning" if entry.said.key.startswith("talk.broke-") else ""
    text = scene.say(entry.said, entry.ink or INKS.get(entry.said.key, broken))
    if entry.said.key == "log.turn":
        text.stylize(BOLD)
    return text


class History:
    def __init__(self) -> None:
        self.changes = 0  # it rises whenever the entries may have changed
        self.withheld = 0  # the latest entries, which would give a staged reveal away
        self._kept: deque[Entry] = deque(maxlen=KEPT)
        self._secrets: list[Entry] = []
        self._whispers: list[Entry] = []  # for the open seat of a shared keyboard
        self._open_seat: int | None = None
        self._old: list[Said] = []  # until the frame that has the lines between them
        self._left_at: Entry | None = None  # until it has been read
        self._future = range(0)  # the numbers of the lines that came after the past chance on show

    @property
    def entries(self) -> list[Entry]:
        kept = (e for e in self._kept if e.number is None or e.number not in self._future)
        entries = [*kept, *self._whispers, *self._secrets]
        return entries[: max(len(entries) - self.withheld, 0)]

    def take(self, frame: Frame) -> None:
        last = next((e.number for e in reversed(self._kept) if e.number is not None), -1)
        if last >= frame.log_from:
            kept = [e for e in self._kept if e.number is None or e.number < frame.log_from]
            self._kept = deque(kept, maxlen=KEPT)
        # Each with its place in the log, and whether it was missed.
        news = [(said.at, Entry(said), said.missed) for said in self._old]
        missed_from = frame.log_from + len(frame.events) - frame.missed
        for number, event in enumerate(frame.events, frame.log_from):
            news.append((number, Entry(event.message, number), number >= missed_from))
        marked = False
        for _, entry, missed in sorted(news, key=lambda each: each[0]):
            if missed and not marked:
                marked, self._left_at = True, Entry(Message("screen.missed"), ink="accent")
                self._kept.append(self._left_at)
            self._kept.append(entry)
        self._old = []
        end = frame.log_from + len(frame.events)
        since = frame.prompt.lines_since if isinstance(frame.prompt, Ask) else 0
        self._future = range(end - since, end)
        if frame.view.seat != self._open_seat:
            self._open_seat, self._whispers = frame.view.seat, []
        self._secrets = [Entry(event.message, ink="other") for event in frame.secrets]
        self.changes += 1

    def start_reading(self) -> int:
        """At the latest entry; after an absence, once, where it began."""
        entries, left_at, self._left_at = self.entries, self._left_at, None
        return entries.index(left_at) if left_at and left_at in entries else len(entries) - 1

    def catch_up(self) -> None:
        """Whoever plays on wants the latest lines again. The mark stays in the log."""
        self._left_at = None

    @property
    def unread(self) -> list[Said]:
        """The chat that was missed, until the first frame."""
        return [said for said in self._old if said.missed]

    def hear(self, said: Said) -> None:
        if said.private:
            self._whispers.append(Entry(said))
        elif said.old:
            self._old.append(said)
        else:
            self._kept.append(Entry(said))
        self.changes += 1

    def heard(self) -> list[Message]:
        """The table talk among the latest lines."""
        latest = [entry.said for entry in self.entries[-FRESH:]]
        return [said for said in latest if isinstance(said, Message) and is_speech(said)]

    def recap(self, scene: Scene, *, whole: bool) -> Text:
        """How the last encounter was decided; or only how its winners landed."""
        told: list[Message] = []
        for said in (entry.said for entry in reversed(self.entries)):
            if isinstance(said, Said):
                continue
            if said.key == "log.encounter":
                break
            if said.key.startswith(DECIDING):
                told.insert(0, said)
        if not whole:
            winners = scene.view.winners or ()
            told = [s for s in told if s.key == "log.lands" and s.values["who"] in winners]
        return join(DOT, map(scene.say, told))

    def subjects(self, scene: Scene, position: int) -> list[str]:
        """The cards that a line speaks for or of; failing those, its players' aliens."""
        said = self.entries[position].said
        if isinstance(said, Said):
            return []
        spans = list(scene.words.spans(said))
        cards = [said.key.partition(".")[0], *(str(s.about) for s in spans if s.kind == "card")]
        aliens = [
            power.alien
            for span in spans
            if span.kind == "player"
            for power in scene.view.players[int(span.about)].powers
            if power.alien
        ]
        return list(dict.fromkeys([card for card in cards if card in scene.catalog] or aliens))
