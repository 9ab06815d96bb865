"""The talk as lines of the log."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import digits
from typing import NamedTuple

from cosmic_tui.catalog.text.wording import Message, Value
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.talk.lines import line, verdict_line
from cosmic_tui.talk.promises import Verdict
from cosmic_tui.talk.remarks import PROPOSALS, Remark

OFFER = "talk.offer"
_SPEECH = ("say.", "voice-", OFFER)
# To keep the others is the usual thing, and goes only on the record.
_WORTH_A_LINE = ("negotiate", "strong", "invite-next")


class Line(NamedTuple):
    at: int  # how many of the game's events came before it
    event: Event


def is_speech(said: Message) -> bool:
    """Its speaker is then the value `who`, and whom it addresses `target`."""
    return said.key.startswith(_SPEECH)


def is_proposal(said: Message) -> bool:
    topic = said.key.partition(".")[2].rstrip(digits).removesuffix("-")
    return is_speech(said) and (topic in PROPOSALS or topic == "defend-me")


def lines_of(entries: Iterable[Remark | Verdict], cast: Mapping[Seat, str]) -> Iterator[Line]:
    for entry in entries:
        if isinstance(entry, Remark):
            yield Line(entry.at, Event(_speech(entry, cast.get(entry.by, ""))))
        elif not entry.kept or entry.promise.deed in _WORTH_A_LINE:
            yield Line(entry.at, Event(verdict_line(entry)))


def woven(events: Sequence[Event], start: int, lines: Iterable[Line]) -> list[Event]:
    """The events from `start` on, with each line in its place among them."""
    log: list[Event] = []
    for at, event in lines:
        log += events[start:at]
        log.append(event)
        start = max(start, at)
    return [*log, *events[start:]]


def _speech(remark: Remark, character: str) -> Message:
    said = Message(OFFER, {"terms": remark.terms}) if remark.terms else line(remark, character)
    parties: dict[str, Value] = {"who": remark.by}
    if remark.to is not None:
        parties["target"] = remark.to
    return Message(said.key, said.values | parties)
