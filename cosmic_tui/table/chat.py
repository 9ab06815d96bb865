"""Chat and whispers. They never wait for the game."""

import time
from collections import deque

from msgspec.structs import replace

from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.table.protocol import LONGEST_CHAT, Chat, Said
from cosmic_tui.table.seating import Connection, Seating

LINES_A_WINDOW = 6
LINES_KEPT = 50  # for those who come back


class Chatter:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._recent: deque[Said] = deque(maxlen=LINES_KEPT)

    def say(self, speaker: Connection, chat: Chat) -> None:
        if len(chat.text) > LONGEST_CHAT:
            speaker.tell("table.chat-long", most=LONGEST_CHAT)
        elif chat.to is not None and not (speaker.seats and chat.to in self._seating.people):
            speaker.tell("table.no-whisper")
        elif not self._in_turn(speaker):
            speaker.tell("table.chat-fast")
        elif text := plain(chat.text):
            said = self._signed(speaker, text, chat.to)
            self._recent.append(said)
            for listener in self._seating.connections:
                if _hears(listener, said):
                    listener.link.send(said)

    def catch_up(self, listener: Connection) -> None:
        for said in self._recent:
            if _hears(listener, said):
                listener.link.send(replace(said, old=True))

    def forget(self) -> None:
        self._recent.clear()

    def _signed(self, speaker: Connection, text: str, to: int | None) -> Said:
        if not speaker.seats:
            return Said(None, speaker.name, text)
        seat = speaker.seats[0] if speaker.viewer is None else speaker.viewer
        return Said(seat, self._seating.setup.sitters[seat].name, text, to)

    def _in_turn(self, speaker: Connection) -> bool:
        now = time.monotonic()
        while speaker.chatted and now - speaker.chatted[0] > self._seating.timing.chat_window:
            speaker.chatted.popleft()
        if len(speaker.chatted) >= LINES_A_WINDOW:
            return False
        speaker.chatted.append(now)
        return True


def _hears(listener: Connection, said: Said) -> bool:
    return said.to is None or said.to in listener.seats or said.seat in listener.seats
