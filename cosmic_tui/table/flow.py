"""Moves a game along, one step at a time, as far as it goes without a person."""

from collections.abc import Callable, Iterator

from cosmic_tui.engine.public.decisions import PASS, Beat, Decision
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.haggling import Haggle, Proposal
from cosmic_tui.table.interrupts.beats import Interlude, acts, is_merged, is_response, is_shown
from cosmic_tui.table.interrupts.reminders import mention_missed
from cosmic_tui.table.interrupts.stops import Stops
from cosmic_tui.table.match import Bookmark, Match
from cosmic_tui.table.pacing import Reading, TurnClocks
from cosmic_tui.table.questions import private_part, public_part
from cosmic_tui.table.seating import Seating
from cosmic_tui.table.setup import HouseRules
from cosmic_tui.table.thinking import Thinkers
from cosmic_tui.table.timing import BEATS, LONGER_DEAL, Countdown
from cosmic_tui.table.undoing import Trail, UndoPoint


class Flow:
    def __init__(
        self,
        match: Match,
        seating: Seating,
        house: HouseRules,
        stops: Stops,
        thinkers: Thinkers,
        report: Callable[[Exception], None],
    ) -> None:
        self.match = match
        self.seating = seating
        self.house = house
        self.stops = stops
        self.thinkers = thinkers
        self.trail = Trail(match)
        self.halted = False  # the engine fails here whatever is tried
        self.unsaved = True
        self._report = report
        self._fault_at: int | None = None  # how far into the log, until the game gets past it
        self._beat_seen = True  # the open window had one, or needs none
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.asking: list[Decision] = []  # of people
        self.interlude: Interlude | None = None
        self.haggle: Haggle | None = None
        self.reading = Reading(self.match, self.seating)
        self.turn_clocks = TurnClocks(self.seating, self.house.turn_seconds)
        self._last_question: tuple[Bookmark, int] | None = None

    async def step(self) -> bool:
        """False when there is nothing to do but wait for a person or a clock."""
        game = self.match.game
        self.asking = []
        if game.over or self.halted or not self.seating.players:
            self.stop_clocks()
            return False
        if game.beat:
            return self._at_beat(game.beat)
        if game.decisions[0].kind == "deal":
            return await self._at_talks()
        for decision in game.decisions:
            level = self.seating.bot_level(decision.seat)
            picks = None if level else self._unasked(decision)
            if level or picks is not None:
                if self.reading.holds_up(self.house.pace):
                    return False
                await self._answer_for(decision, level, picks)
                return True
        self.asking = list(game.decisions)
        self._engage()
        return self._time_out([decision.seat for decision in self.asking])

    def countdowns(self) -> Iterator[Countdown | None]:
        yield self.reading.pause
        yield from self.turn_clocks.by_seat.values()
        if self.interlude and self.interlude.shown and not self.seating.one_keyboard:
            yield self.interlude.timer
        if self.haggle:
            yield self.haggle.clock

    def stop_clocks(self) -> None:
        """Until the next step. A beat then starts again."""
        for clock in (*self.turn_clocks.by_seat.values(), self.haggle and self.haggle.clock):
            if clock:
                clock.run(False)
        if self.interlude:
            self.interlude.wind_back()

    def pick(self, decision: Decision, picks: list[str]) -> None:
        """A person's legal answer to an open question, or to their look at a beat."""
        self.turn_clocks.reset(decision.seat)
        if decision.window:
            self.stops.answered(decision, picks)
        if self.interlude:
            self.interlude.looked(decision.seat, picks)
        else:
            self._answer(decision, picks)

    def reopen_talks(self, proposal: Proposal | None) -> None:
        """Puts a saved offer back on the table."""
        if proposal and any(asked.kind == "deal" for asked in self.match.game.decisions):
            self.haggle = self._open_talks()
            self.haggle.restore(proposal)

    def undo(self, point: UndoPoint) -> None:
        self.trail.forget_from(point)
        point.stops.rules = self.stops.rules
        self.stops = point.stops
        self.halted = False
        self._fault_at = None
        self._rewind(point.bookmark, point.events)

    def _rewind(self, bookmark: Bookmark, events: int) -> None:
        self.match.rewind(bookmark)
        self.seating.forget(self.match.game.events[:events])
        self.unsaved = True
        self._start_afresh()

    # Steps

    def _at_beat(self, beat: Beat) -> bool:
        stops = self.stops
        stops.enter(self.match.game.state.encounters)
        if self.interlude is None:
            company = not self.seating.alone
            shown = company and is_shown(beat, self.match, stops)
            if not shown and self.reading.holds_up(self.house.pace):
                return False
            if shown or (company and not is_merged(beat, self.match, stops)):
                seconds = self.seating.timing.beat * BEATS[self.house.pace]
                self.interlude = Interlude(beat, self.match, self.seating, stops, seconds)
        if self.interlude:
            if self.interlude.shown or self.interlude.looks:
                self.reading.catch_up()
            self.interlude.keep_time()
            if self._time_out(self.interlude.looks):
                return True
            if not self.interlude.finished:
                return False
            self._beat_seen = self.interlude.shown
            self.interlude.close()
            self.interlude = None
        stops.response = is_response(beat)
        self._move(self.match.go_on, answers=False)
        return True

    async def _at_talks(self) -> bool:
        haggle = self.haggle = self.haggle or self._open_talks()
        levels = {seat: self.seating.bot_level(seat) for seat in haggle.decisions}
        people = [seat for seat, level in levels.items() if level is None]
        if haggle.clock:
            haggle.clock.run(bool(people) and set(people).isdisjoint(self.seating.absent))
            if haggle.clock.over and not haggle.agreed:
                self.seating.tell_all("table.deal-time")
                haggle.failed = True
        if haggle.failed or haggle.agreed:
            self._close_talks(haggle)
            return True
        bot = haggle.next_bot([seat for seat in levels if seat not in people])
        if bot is not None:
            if self.reading.holds_up(self.house.pace):
                return False
            reply = await self.thinkers.reply(haggle, bot, levels[bot] or "")
            haggle.hear(bot, reply, people=bool(people))
            self.unsaved = True
        elif not people:
            haggle.failed = True
        else:
            self.asking = [haggle.decisions[seat] for seat in people]
            self._engage()
            return False
        return True

    def _open_talks(self) -> Haggle:
        decisions = self.match.game.decisions
        times = {"off": 0, "printed": 1, "longer": LONGER_DEAL}[self.house.deal_clock]
        # A turn clock is there so that nobody can stall the game, at the talks either.
        seconds = decisions[0].seconds * times or self.house.turn_seconds * LONGER_DEAL
        return Haggle(list(decisions), seconds * self.seating.timing.clock_second or None)

    def _close_talks(self, haggle: Haggle) -> None:
        def answer_all() -> None:
            for decision in haggle.decisions.values():
                self.match.answer(decision.answer(*([] if haggle.failed else haggle.terms)))

        self.haggle = None
        if haggle.failed and haggle.remark:
            for connection in self.seating.seated:
                if not haggle.decisions.keys().isdisjoint(connection.seats):
                    connection.tell(haggle.remark.key, "info", **haggle.remark.values)
        self.reading.acted = True
        self._move(answer_all)

    def _unasked(self, decision: Decision) -> list[str] | None:
        """The answer, where a person need not be troubled for it."""
        alone = self.seating.alone
        visible = private_part(decision) if alone else public_part(decision)
        chosen = self.stops.chosen.get(decision.seat, {}).get(decision.id)
        if chosen is not None and decision.allows(chosen):
            return chosen
        if visible is None:
            # To skip a private question with one answer would tell the others that it had one.
            return None
        if not decision.window:
            return visible.default if visible.forced else None
        return None if self._stops_for(decision, visible) else decision.default

    def _stops_for(self, window: Decision, visible: Decision) -> bool:
        stops = self.stops
        holder = self.seating.holder(window.seat)
        own_screen = holder is not None and not holder.shared
        if stops.insists(window if own_screen else visible):
            return True
        if self.seating.alone:
            return stops.tempting(window, self.match.view(None), self.match.rules.catalog)
        # In company only public options count, and not their worth, which may tell of the hand.
        return any(not option.anytime for option in stops.askable(visible))

    async def _answer_for(
        self, decision: Decision, level: str | None, picks: list[str] | None
    ) -> None:
        if self._fault_at is not None and picks is None:
            picks = decision.default
        elif picks is None:
            picks = await self.thinkers.answer(decision, level or "")
        if level and picks != [PASS]:
            self.reading.acted = True
        holder = self.seating.holder(decision.seat)
        had_a_chance = self._beat_seen or decision.seat in self.stops.chosen
        if holder and decision.window and not had_a_chance:
            mention_missed(holder, decision, self.stops)
        self._answer(decision, picks)

    def _answer(self, decision: Decision, picks: list[str]) -> None:
        stops = self.stops
        stops.chosen.get(decision.seat, {}).pop(decision.id, None)
        if not decision.window or picks != [PASS]:
            # Whoever meant to act after this player is asked again, in the light of it.
            stops.holds += [seat for seat, chosen in stops.chosen.items() if acts(chosen)]
            stops.chosen, stops.merged_at = {}, None
        holder = self.seating.holder(decision.seat)
        if decision.window and picks != [PASS] and holder and holder.shared:
            # All have seen what the claim was for, so more curtains would hide nothing.
            stops.claims = [seat for seat in stops.claims if seat != decision.seat]
        first = decision.prompt.key == "ask.card" and len(self.match.game.decisions) > 1
        stops.laid = {decision.seat: decision.option(picks[0]).card} if first else {}
        self.turn_clocks.reset(decision.seat)
        self._move(lambda: self.match.answer(decision.answer(*picks)))

    def _move(self, change: Callable[[], None], *, answers: bool = True) -> None:
        """If the engine fails, go back to the last question, which may be answered otherwise."""
        if answers or self._last_question is None:
            self._last_question = self.match.bookmark(), len(self.match.game.events)
        self.unsaved = True
        self.asking = []
        try:
            change()
        except Exception as error:
            bookmark, events = self._last_question
            again = self._fault_at is not None
            self._fault_at = len(self.match.game.events)
            self.stops = Stops(rules=self.stops.rules)
            self.trail.forget_after(events)
            self._rewind(bookmark, events)
            self._report(error)
            self.halted = again and not self._asks_a_person()
            self.seating.tell_all("table.halted" if self.halted else "table.went-back", "error")
        else:
            if self._fault_at is not None and len(self.match.game.events) > self._fault_at:
                self._fault_at = None

    def _asks_a_person(self) -> bool:
        return any(
            self.seating.bot_level(decision.seat) is None
            and (decision.kind == "deal" or self._unasked(decision) is None)
            for decision in self.match.game.decisions
        )

    # Time

    def _engage(self) -> None:
        self.reading.catch_up()
        for connection in self.seating.seated:
            if any(decision.seat in connection.seats for decision in self.asking):
                connection.hurried = False

    def _time_out(self, awaited: list[Seat]) -> bool:
        seat = self.turn_clocks.late(awaited)
        if seat is None:
            return False
        if holder := self.seating.holder(seat):
            holder.tell("table.turn-time", who=seat)
        if self.interlude:
            self.interlude.give_up(seat)
        else:
            decision = next(asked for asked in self.asking if asked.seat == seat)
            self.pick(decision, decision.default)
        return True
