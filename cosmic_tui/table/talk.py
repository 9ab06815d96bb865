"""Talk at a table: people's remarks, the bots' answers, and the lines that they add to the log."""

from collections.abc import Callable, Sequence

from cosmic_tui.bots.talking.conversation import Conversation
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.aside import aside
from cosmic_tui.table.casting import Transcript
from cosmic_tui.table.haggling import Haggle
from cosmic_tui.table.match import Match
from cosmic_tui.table.protocol import TalkStatus
from cosmic_tui.table.seating import Connection, Seating
from cosmic_tui.table.thinking import Thinkers
from cosmic_tui.table.timing import Countdown
from cosmic_tui.talk.choices import choices
from cosmic_tui.talk.remarks import Remark, Volume
from cosmic_tui.talk.script import Line, lines_of

MOST_OFFERS = 30  # that the log tells of, in one encounter


class TableTalk:
    def __init__(
        self,
        match: Match,
        seating: Seating,
        thinkers: Thinkers,
        said: Sequence[Remark],
        report: Callable[[Exception], None],
    ) -> None:
        self._match, self._seating, self._thinkers, self._report = match, seating, thinkers, report
        self._waiting: list[tuple[Connection, Remark]] = []
        self._holds: dict[Connection, Countdown] = {}
        self._held_in: dict[Seat, int] = {}  # the encounter of each seat's last hold
        self._take_up(said)

    def _take_up(self, said: Sequence[Remark]) -> None:
        self._conversation = Conversation(self._match.game, said, self._thinkers.seed)
        self.ledger = self._thinkers.ledger = self._conversation.ledger
        self.lines: list[Line] = list(lines_of(self.ledger.entries, self._thinkers.cast))
        self._written = len(self.ledger.entries)

    def go_back(self) -> None:
        """The game has, so what was said since is unsaid."""
        self._waiting.clear()
        self._take_up(self.ledger.remarks)

    def transcript(self) -> Transcript:
        return Transcript(self._thinkers.cast, list(self.ledger.remarks))

    def status(self, seats: Sequence[Seat], volume: Volume) -> TalkStatus:
        ledger, view = self.ledger, self._match.view(None)
        sayable = [] if volume == "off" else [r for s in seats for r in choices(ledger, view, s)]
        records = [ledger.record(player.seat) for player in view.players]
        return TalkStatus(volume, records, list(ledger.promises), sayable)

    # From people

    def say(self, speaker: Connection, remark: Remark) -> None:
        """It is said at the next step, if it was offered and is not too late by then."""
        offered = speaker.frame.talk.choices if speaker.frame else []
        if remark not in offered:
            speaker.tell("talk.too-late", "info")
        elif (speaker, remark) not in self._waiting:
            self._waiting.append((speaker, remark))

    def hold(self, speaker: Connection) -> None:
        """The game waits while someone looks for words: in company briefly, once an encounter."""
        timing, number = self._seating.timing, self.ledger.meeting.number
        if self._seating.players == [speaker]:
            self._holds[speaker] = Countdown(timing.speaking_alone, running=True)
        elif self._held_in.get(speaker.seats[0]) != number:
            self._held_in[speaker.seats[0]] = number
            self._holds[speaker] = Countdown(timing.speaking, running=True)

    def let_go(self, speaker: Connection) -> None:
        self._holds.pop(speaker, None)

    @property
    def holds(self) -> list[Countdown]:
        here = self._seating.connections
        return [clock for held, clock in self._holds.items() if held in here and not clock.over]

    def lets_a_person_go_first(self, decision: Decision, volume: Volume) -> bool:
        """A bot lays its card last, so that what the person says meanwhile can still sway it."""
        if volume == "off" or decision.prompt.key != "ask.card":
            return False
        asked = self._match.game.decisions
        return any(self._seating.bot_level(each.seat) is None for each in asked)

    # At each step

    async def keep_up(self, haggle: Haggle | None, volume: Volume) -> int:
        """Returns how many lines that added. A fault here is reported, and play goes on."""
        conversation, lines = self._conversation, len(self.lines)
        conversation.game, conversation.banter = self._match.game, volume == "full"
        voices = {} if volume == "off" else self._thinkers.voices()
        waiting, self._waiting = self._waiting, []
        try:
            news = self.ledger.at < len(conversation.game.events)
            if voices and (news or conversation.floor_is_due):
                await aside(conversation.go_on, voices)  # Bots think before they speak.
            else:
                conversation.go_on(voices)
            for speaker, remark in waiting:
                if remark in conversation.choices(remark.by):
                    await aside(conversation.say, remark, voices)
                else:
                    speaker.tell("talk.too-late", "info")
        except Exception as error:
            self._report(error)
        if haggle:
            self._note_offer(haggle)
        self.lines += lines_of(self.ledger.entries[self._written :], self._thinkers.cast)
        self._written = len(self.ledger.entries)
        return len(self.lines) - lines

    def _note_offer(self, haggle: Haggle) -> None:
        offers = [(each.by, each.terms) for each in self.ledger.lately if each.act == "offer"]
        terms = tuple(haggle.public_terms)
        fresh = (haggle.by, terms) not in offers[-1:]
        if haggle.by is not None and fresh and len(offers) < MOST_OFFERS:
            self.ledger.hear(Remark(haggle.by, "offer", terms=terms))
