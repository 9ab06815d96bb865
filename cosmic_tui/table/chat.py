"""Chat and whispers. They never wait for the game."""

import time
from collections import deque
from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.minutes import Minutes
from cosmic_tui.table.protocol import LONGEST_CHAT, Chat, Notice, Said
from cosmic_tui.table.seating import Connection, Seating
from cosmic_tui.talk.script import Line

LINES_A_WINDOW = 6


def over_a_limit(chat: Chat, chatted: deque[float], window: float) -> Message | None:
    """Why it may not be said; otherwise its time is added to its speaker's `chatted`."""
    if len(chat.text) > LONGEST_CHAT:
        return message("table.chat-long", most=LONGEST_CHAT)
    now = time.monotonic()
    while chatted and now - chatted[0] > window:
        chatted.popleft()
    if len(chatted) >= LINES_A_WINDOW:
        return message("table.chat-fast")
    chatted.append(now)
    return None


class Chatter:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    @property
    def _minutes(self) -> Minutes:
        return self._seating.minutes

    def say(self, speaker: Connection, chat: Chat, events: Sequence[Event]) -> None:
        if chat.to is not None and not (speaker.seats and chat.to in self._seating.people):
            speaker.tell("table.no-whisper")
        elif why := over_a_limit(chat, speaker.chatted, self._seating.timing.chat_window):
            speaker.link.send(Notice(why, "warning"))
        elif text := plain(chat.text):
            said = self._signed(speaker, chat, text)
            self._minutes.add(said, len(events))
            for listener in self._seating.connections:
                readers = _readers(listener, said)
                if _is_open_to(listener, said):
                    listener.link.send(said)
                elif listener.unveiled in readers:
                    self._whisper(listener, since=self._minutes.count - 1)
                elif said.to in readers:
                    listener.tell("table.whisper-waits", "info", who=said.to)

    def catch_up(self, listener: Connection, events: Sequence[Event], talk: Sequence[Line]) -> None:
        """Before its first frame."""
        heard = self._minutes.heard
        read = listener.whispers_read = {s: heard[s].lines for s in listener.seats if s in heard}
        unread_from = min(read.values(), default=self._minutes.count)
        logged = list(accumulate(map(listener.logs, events), initial=0))
        awaited: set[Seat] = set()
        for line in self._minutes.lines:
            said, missed = line.said, line.after.lines >= unread_from
            readers = _readers(listener, said)
            if _is_open_to(listener, said):
                at = logged[min(line.after.events, len(events))]
                at += sum(each.at <= line.after.events for each in talk)
                listener.link.send(replace(said, old=True, at=at, missed=missed))
            elif missed and said.to in readers:
                awaited.update(readers)
        for seat in sorted(awaited):
            listener.tell("table.whisper-waits", "info", who=seat)

    def follow_curtain(self, listener: Connection) -> None:
        """After each frame. A seat's whispers are told afresh whenever its curtain rises."""
        if listener.shared and listener.frame and listener.frame.view.seat != listener.unveiled:
            listener.unveiled = listener.frame.view.seat
            self._whisper(listener, since=0)

    def forget(self) -> None:
        self._minutes.lines = []

    def _whisper(self, listener: Connection, *, since: int) -> None:
        if (seat := listener.unveiled) is None:
            return
        for line in self._minutes.lines:
            readers = _readers(listener, line.said)
            if line.after.lines >= since and seat in readers and readers != listener.seats:
                old = line.after.lines < listener.whispers_read.get(seat, 0)
                listener.link.send(replace(line.said, old=old, private=True))
        listener.whispers_read[seat] = self._minutes.count

    def _signed(self, speaker: Connection, chat: Chat, text: str) -> Said:
        if not speaker.seats:
            return Said(None, speaker.name, text)
        seat, *others = [chat.by] if chat.by in speaker.seats else speaker.seats
        return Said(seat, self._seating.setup.sitters[seat].name, text, chat.to, others=others)


def _readers(listener: Connection, said: Said) -> list[Seat]:
    """Those of its seats for whom the line is meant."""
    parties = (said.to, said.seat, *said.others)
    return [seat for seat in listener.seats if said.to is None or seat in parties]


def _is_open_to(listener: Connection, said: Said) -> bool:
    """Everyone at that keyboard may read it."""
    return said.to is None or [] != _readers(listener, said) == listener.seats
