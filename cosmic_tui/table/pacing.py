"""The two ways in which time enters a game: pauses for reading, and the turn clock."""

from collections.abc import Sequence

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.match import Match
from cosmic_tui.table.protocol import Pace
from cosmic_tui.table.seating import Seating
from cosmic_tui.table.timing import CALLING_LINES, SPEECH, STAGING_LINES, Countdown


class Reading:
    """Pauses so that people can read what happened. They rest on public facts."""

    def __init__(self, match: Match, seating: Seating) -> None:
        self._match = match
        self._seating = seating
        self.catch_up()
        self.note_window()

    def catch_up(self) -> None:
        """All that has happened counts as read."""
        self.pause: Countdown | None = None
        self.acted = False  # a bot has done something, a person has interrupted, or talks ended
        self.spoken = 0  # lines of talk
        self.slipped = False  # a chance may have gone by
        self._least = 0  # lines' worth of time, however little there is to read
        self._events = len(self._match.game.events)
        self._exposures = self._match.game.state.exposures

    def note_window(self) -> None:
        """In company any window counts as a chance, whoever holds what."""
        self.slipped |= bool(self._match.game.beat) and not self._seating.alone

    def hear(self, lines: int) -> None:
        """Talk starts the pause afresh, so that an answer is read before the game goes on."""
        if lines:
            self.spoken, self.pause = self.spoken + lines, None

    def holds_up(self, pace: Pace) -> bool:
        game, timing = self._match.game, self._seating.timing
        if self.pause is None:
            lines = self._unread(len(game.events))
            decided = any(line.startswith("log.outcome-") for line in lines)
            news = lines and (self.acted or decided or game.state.exposures != self._exposures)
            if not (news or self.spoken or self._least):
                return False
            seconds = timing.reading(max(len(lines), self._least), pace)
            seconds += timing.reading(SPEECH * self.spoken, pace)
            if "log.reveals" in lines:
                seconds += timing.reading(STAGING_LINES, pace)
            self.pause = Countdown(seconds, running=True)
        if self.pause.over or self._hurried:
            self.catch_up()
        return self.pause is not None

    def makes_time_to_call(self, events: int, pace: Pace) -> bool:
        """Whether a pause will come after so many lines, in which Wait can still be called."""
        lines = len(self._unread(events)) or CALLING_LINES * self.slipped
        if self._seating.timing.reading(lines, pace) > 0 and not self._hurried:
            self._least = lines
        return bool(self._least)

    def _unread(self, end: int) -> list[str]:
        events = self._match.game.events[self._events : end]
        return [event.message.key for event in events if not event.audience]

    @property
    def _hurried(self) -> bool:
        return all(player.hurried for player in self._seating.players)


class TurnClocks:
    """One for each person who is being waited for. It stands while they are away."""

    def __init__(self, seating: Seating, seconds: int) -> None:
        self._seating = seating
        self._seconds = seconds * seating.timing.clock_second
        self.by_seat: dict[Seat, Countdown] = {}

    def late(self, awaited: Sequence[Seat]) -> Seat | None:
        """Runs these seats' clocks and no others. Returns one whose time is up."""
        earlier, seconds = self.by_seat, self._seconds
        self.by_seat = {s: earlier.get(s) or Countdown(seconds) for s in awaited if seconds}
        for seat, clock in self.by_seat.items():
            clock.run(seat not in self._seating.absent)
        return next((seat for seat, clock in self.by_seat.items() if clock.over), None)

    def reset(self, seat: Seat) -> None:
        self.by_seat.pop(seat, None)
