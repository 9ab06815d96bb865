"""Moves a game along, one step at a time, as far as it goes without a person."""

from collections.abc import Callable, Iterator, Sequence

from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.decisions import PASS, Decision
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.haggling import Haggle, Proposal
from cosmic_tui.table.interrupts.memory import Memory, Passing
from cosmic_tui.table.interrupts.reach import Taken
from cosmic_tui.table.interrupts.sights import seen_in
from cosmic_tui.table.interrupts.stakes import Weight
from cosmic_tui.table.interrupts.waits import Interrupts, Step
from cosmic_tui.table.match import Bookmark, Match
from cosmic_tui.table.pacing import Reading, TurnClocks
from cosmic_tui.table.questions import private_part, public_part
from cosmic_tui.table.seating import Seating
from cosmic_tui.table.setup import HouseRules
from cosmic_tui.table.talk import TableTalk
from cosmic_tui.table.thinking import Thinkers
from cosmic_tui.table.timing import LONGER_DEAL, Countdown
from cosmic_tui.table.undoing import Trail, UndoPoint
from cosmic_tui.talk.remarks import Remark


class Flow:
    def __init__(
        self,
        match: Match,
        seating: Seating,
        house: HouseRules,
        memory: Memory,
        thinkers: Thinkers,
        said: Sequence[Remark],
        report: Callable[[Exception], None],
    ) -> None:
        self.match = match
        self.seating = seating
        self.house = house
        self.interrupts = Interrupts(match, seating, memory)
        self.thinkers = thinkers
        self.talk = TableTalk(match, seating, thinkers, said, report)
        self.trail = Trail(match)
        self.halted = False  # the engine fails here whatever is tried
        self.unsaved = True
        self._report = report
        self._fault_at: int | None = None  # how far into the log, until the game gets past it
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.asking: list[Decision] = []  # of people
        self.keys_due: list[Seat] = []  # who must say to go on
        self.haggle: Haggle | None = None
        self.reading = Reading(self.match, self.seating)
        self.turn_clocks = TurnClocks(self.seating, self.house.turn_seconds)
        self._last_question: tuple[Bookmark, int] | None = None
        self._ahead: Step | None = None  # the next move, if it has been tried and taken back

    async def step(self) -> bool:
        """False when there is nothing to do but wait for a person or a clock."""
        interrupts = self.interrupts
        self.asking, self.keys_due = [], []
        await self._listen()
        if self.match.game.over or self.halted or not self.seating.players:
            self.stop_clocks()
            return False
        interrupts.keep_up()
        if taken := interrupts.taken():
            self._go_back(*taken)
            return True
        if await self._advance():
            return True
        self.keys_due = self.keys_due or interrupts.missed
        awaited = [*interrupts.looking, *self.keys_due, *(asked.seat for asked in self.asking)]
        if awaited:
            self._engage(awaited)
        talking = self.haggle and self.asking  # which has a clock of its own
        return self._time_out([] if talking else awaited)

    def countdowns(self) -> Iterator[Countdown | None]:
        yield self.reading.pause
        yield from self.talk.holds
        yield from self.turn_clocks.by_seat.values()
        if self.haggle:
            yield self.haggle.clock

    def stop_clocks(self) -> None:
        """Until the next step."""
        for clock in (*self.turn_clocks.by_seat.values(), self.haggle and self.haggle.clock):
            if clock:
                clock.run(False)

    def pick(self, decision: Decision, picks: list[str]) -> None:
        """A person's legal answer to an open question. The next step gives it to the engine."""
        self.interrupts.give(decision, picks)
        self._ahead = None
        self.turn_clocks.reset(decision.seat)
        self.unsaved = True

    def go_on(self, seats: list[Seat]) -> None:
        self.interrupts.go_on(seats)
        for seat in seats:
            self.turn_clocks.reset(seat)
        self.unsaved = True

    def reopen_talks(self, proposal: Proposal | None) -> None:
        """Puts a saved offer back on the table."""
        if proposal and any(asked.kind == "deal" for asked in self.match.game.decisions):
            self.haggle = self._open_talks()
            self.haggle.restore(proposal)

    def undo(self, point: UndoPoint) -> None:
        self.trail.forget_from(point)
        self.halted = False
        self._fault_at = None
        self._rewind(point.bookmark, point.events)
        self.interrupts.put_back(point.passing)

    def _rewind(self, bookmark: Bookmark, events: int | None = None) -> None:
        self.match.rewind(bookmark)
        self.talk.go_back()
        self.seating.forget(self.match.game.events[:events], len(self.talk.lines))
        self.unsaved = True
        self._start_afresh()

    # Steps

    async def _listen(self) -> None:
        lines = await self.talk.keep_up(self.haggle, self.house.talk)
        self.reading.hear(lines)
        self.unsaved |= bool(lines)

    async def _advance(self) -> bool:
        game = self.match.game
        if game.beat:
            return self._may_move() and self._move(self.match.go_on, answers=False)
        if game.decisions[0].kind == "deal":
            return await self._at_talks()
        asking = []
        for decision in game.decisions:
            if (picks := self.interrupts.given(decision)) is not None:
                if self._may_move() and not self.interrupts.holds_answers:
                    return self._answer_in_person(decision, picks)
            elif level := self.seating.bot_level(decision.seat):
                if not self.talk.lets_a_person_go_first(decision, self.house.talk):
                    return self._may_move() and await self._answer_by_bot(decision, level)
            elif (picks := await self._unasked(decision)) is not None:
                return self._may_move() and self._answer(decision, picks)
            else:
                asking.append(decision)
        self.asking = asking
        return False

    def _may_move(self) -> bool:
        if self.talk.holds or self._is_held():
            return False
        return bool(self.interrupts.callers) or not self.reading.holds_up(self.house.pace)

    def _is_held(self) -> bool:
        if self._ahead is None or not self.interrupts.holds_back(self._ahead):
            return False
        self.keys_due = self.interrupts.keys_due() if self.interrupts.shows(self._ahead) else []
        return True

    def _go_back(self, taken: Taken, bookmark: Bookmark) -> None:
        """To the chance that a caller has taken, and plays it."""
        told = len(self.match.game.events)
        at_the_keys = [each for each in self.seating.seated if each.lifted == taken.chance.seat]
        self.trail.forget_after(0)
        self._rewind(bookmark)
        self.interrupts.went_back()
        [decision] = self.match.game.decisions
        who = decision.seat
        for connection in self.seating.connections:
            # Whether they took a chance or passed, or this would tell of their cards.
            others = [s for s in self.interrupts.called if s != who and s in connection.seats]
            if others:
                connection.tell("table.wait-outrun", who=who, others=others)
            elif len(self.match.game.events) < told:
                connection.tell("table.wait-went-back", "info", who=who)
        for connection in at_the_keys:
            connection.lifted = who  # It falls unless the next question is theirs, and private.
        self.pick(decision, [taken.pick])

    async def _at_talks(self) -> bool:
        haggle = self.haggle = self.haggle or self._open_talks()
        levels = {seat: self.seating.bot_level(seat) for seat in haggle.decisions}
        people = [seat for seat, level in levels.items() if level is None]
        held = self.interrupts.holds_answers or self._is_held()
        if haggle.clock:
            here = bool(people) and set(people).isdisjoint(self.seating.absent)
            haggle.clock.run(here and not held)
            if haggle.clock.over and not (haggle.agreed or haggle.failed):
                self.seating.tell_all("table.deal-time")
                haggle.failed = True
        if held:
            return False
        if haggle.failed or haggle.agreed:
            return self._may_move() and self._close_talks(haggle)
        bot = haggle.next_bot([seat for seat in levels if seat not in people])
        if bot is not None:
            if self.reading.holds_up(self.house.pace):
                return False
            if people and self.interrupts.keys_due():
                self._ahead = Step(EVERYONE, told=True)  # An offer may name its cards.
                return True
            if people:
                self.interrupts.close()
            reply = await self.thinkers.reply(haggle, bot, levels[bot] or "")
            haggle.hear(bot, reply, people=bool(people))
            self.unsaved = True
        elif not people:
            haggle.failed = True
        else:
            self.asking = [haggle.decisions[seat] for seat in people]
            return False
        return True

    def _open_talks(self) -> Haggle:
        decisions = self.match.game.decisions
        times = {"off": 0, "printed": 1, "longer": LONGER_DEAL}[self.house.deal_clock]
        # A turn clock is there so that nobody can stall the game, at the talks either.
        seconds = decisions[0].seconds * times or self.house.turn_seconds * LONGER_DEAL
        return Haggle(list(decisions), seconds * self.seating.timing.clock_second or None)

    def _close_talks(self, haggle: Haggle) -> bool:
        def answer_all() -> None:
            for decision in haggle.decisions.values():
                self.match.answer(decision.answer(*([] if haggle.failed else haggle.terms)))

        self._move(answer_all)
        if self._ahead is None:
            self.haggle = None
            self.reading.acted = True
            if haggle.failed and haggle.remark:
                for connection in self.seating.seated:
                    if not haggle.decisions.keys().isdisjoint(connection.seats):
                        connection.tell(haggle.remark.key, "info", **haggle.remark.values)
        return True

    async def _unasked(self, decision: Decision) -> list[str] | None:
        """The answer, where a person need not be troubled for it."""
        visible = self._visible(decision)
        if visible is None:
            # To skip a private question with one answer would tell the others that it had one.
            return None
        if not decision.window:
            done = visible.forced or self.interrupts.leaves_to_the_game(decision)
            return visible.default if done else None
        stops = await self._stops_for(decision, visible)
        if not stops or self.interrupts.shares(decision.seat):
            self.interrupts.pass_by(decision)
            self.reading.slipped |= self.seating.alone and self._ahead is None
        return None if stops else decision.default

    def _visible(self, decision: Decision) -> Decision | None:
        return private_part(decision) if self.seating.alone else public_part(decision)

    async def _stops_for(self, window: Decision, visible: Decision) -> bool:
        bars = self.interrupts.bar(window, visible)
        if not bars or Weight.NOTHING in bars.values():
            return bool(bars)
        rehearsed = await self.thinkers.rehearse(self.match.game, window, bars)
        return any(each.weight >= bars[option] for option, each in rehearsed.items())

    async def _answer_by_bot(self, decision: Decision, level: str) -> bool:
        if self._fault_at is None:
            picks = await self.thinkers.answer(decision, level)
        else:
            picks = decision.default
        self._answer(decision, picks)
        if picks != [PASS] and self._ahead is None:
            self.reading.acted = True
        return True

    def _answer_in_person(self, decision: Decision, picks: list[str]) -> bool:
        if self.interrupts.is_final(decision, picks):
            self.interrupts.close()
            # The others did not see it coming, as with a bot's.
            self.reading.acted |= bool(decision.window) and not self.seating.alone
        return self._answer(decision, picks)

    def _answer(self, decision: Decision, picks: list[str]) -> bool:
        sealed = len(self.match.game.decisions) > 1
        return self._move(
            lambda: self.match.answer(decision.answer(*picks)),
            then=lambda: self.interrupts.answered(decision, picks, sealed=sealed),
        )

    def _move(
        self,
        change: Callable[[], None],
        *,
        then: Callable[[], None] = lambda: None,
        answers: bool = True,
    ) -> bool:
        """The engine does not pause before it shows a card, so a move may have to be taken back."""
        match = self.match
        before, told = match.bookmark(), len(match.game.events)
        if answers or self._last_question is None:
            self._last_question = before, told
        self.unsaved = True
        try:
            seen = seen_in(match.game, change)
            _ = match.game.decisions  # A card's hints are worked out now, and may fail too.
        except Exception as error:
            self._recover(error, *self._last_question)
            return True
        step = Step(EVERYONE if match.game.over else seen, len(match.game.events) > told)
        if self.interrupts.holds_back(step) or (
            self.interrupts.passes_unstopped(step)
            and self.reading.makes_time_to_call(told, self.house.pace)
        ):
            match.rewind(before)
            self._ahead = step
            return True
        self._ahead = None
        then()
        self.interrupts.stepped(step)
        self.reading.note_window()
        if self._fault_at is not None and len(match.game.events) > self._fault_at:
            self._fault_at = None
        return True

    def _recover(self, error: Exception, bookmark: Bookmark, events: int) -> None:
        """Back to the last question, which may be answered otherwise."""
        again = self._fault_at is not None
        self._fault_at = len(self.match.game.events)
        self.trail.forget_after(events)
        self._rewind(bookmark, events)
        self.interrupts.put_back(Passing())
        self._report(error)
        self.halted = again and not any(map(self._is_a_persons, self.match.game.decisions))
        self.seating.tell_all("table.halted" if self.halted else "table.went-back", "error")

    def _is_a_persons(self, decision: Decision) -> bool:
        """A person is sure to be asked it."""
        if self.seating.bot_level(decision.seat):
            return False
        visible = self._visible(decision)
        if visible is None or decision.kind == "deal":
            return True
        if decision.window:
            return Weight.NOTHING in self.interrupts.bar(decision, visible).values()
        return not (visible.forced or self.interrupts.leaves_to_the_game(decision))

    # Time

    def _engage(self, awaited: list[Seat]) -> None:
        self.reading.catch_up()
        for connection in self.seating.seated:
            if not set(awaited).isdisjoint(connection.seats):
                connection.hurried = False

    def _time_out(self, awaited: list[Seat]) -> bool:
        seat = self.turn_clocks.late(awaited)
        if seat is None:
            return False
        if seat in self.interrupts.callers:
            # The clock runs on, or to call Wait would buy time for ever.
            self.interrupts.give_up(seat, looked=True)
            self.unsaved = True
        elif seat in self.keys_due:
            self.go_on([seat])
        else:
            decision = next(asked for asked in self.asking if asked.seat == seat)
            self.pick(decision, decision.default)
            if holder := self.seating.holder(seat):
                holder.tell("table.turn-time", who=seat)
        return True
