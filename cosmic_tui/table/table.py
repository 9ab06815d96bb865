"""One running game, and the connections to it. Local and hosted play both come through here.

async with Table.new(rules, setup, save=new_save_path()) as table:
    link = table.connect(setup.people)
"""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from cosmic_tui.catalog.loading import Overlay
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.book.eligibility import check_settings
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.casting import Transcript, deal_cast
from cosmic_tui.table.chat import Chatter
from cosmic_tui.table.coaching.tutors import Tutors
from cosmic_tui.table.faults import is_worth_a_report, report_fault
from cosmic_tui.table.flow import Flow
from cosmic_tui.table.frames import Framer
from cosmic_tui.table.intents import Request
from cosmic_tui.table.interrupts.memory import Memory
from cosmic_tui.table.links import link_pair
from cosmic_tui.table.match import Match
from cosmic_tui.table.minutes import Minutes
from cosmic_tui.table.polls import Polls
from cosmic_tui.table.protocol import (
    Chat,
    Intent,
    LinkClosed,
    Recall,
    Recording,
    ScreenLink,
    TableLink,
)
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.format import Body, contents_of, open_save
from cosmic_tui.table.saves.journal import Contents, whole
from cosmic_tui.table.saves.keeper import SaveFile
from cosmic_tui.table.saves.shelf import look_inside, new_save_path
from cosmic_tui.table.saving import Saving, tell_of_refusal
from cosmic_tui.table.seating import Connection, Seating, checked
from cosmic_tui.table.setup import LONGEST_NAME, Setup
from cosmic_tui.table.thinking import Thinkers
from cosmic_tui.table.timing import Countdown, Timing

USUAL = Timing()
LONGEST_UNSEEN = 1.0  # seconds: bots alone, with no pauses, would play to the end unwatched


class Table:
    def __init__(
        self,
        match: Match,
        setup: Setup,
        *,
        bot_seed: int = 0,
        memory: Memory | None = None,
        talk: Transcript | None = None,
        cards: Overlay | None = None,
        timing: Timing = USUAL,
    ) -> None:
        """A table at any match, not saved. Most callers want `new` or `resume`."""
        self.catalog = match.rules.catalog
        self.cards = cards or {}
        self.faults: list[Exception] = []  # those reported
        self.broken = False  # a fault has shut it
        self._setup = setup
        self._seating = Seating(setup, timing, Minutes())
        self._chatter = Chatter(self._seating)
        self._polls = Polls(self._seating)
        self._saving: Saving | None = None
        self._stepped_back = False
        self._turn = asyncio.Lock()  # held by whatever reads or changes the game
        self._wake = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False
        self._begin(match, bot_seed, memory or Memory(), talk or Transcript())

    @classmethod
    def new(
        cls,
        rules: Rulebook,
        setup: Setup,
        seed: int | None = None,
        save: Path | None = None,
        *,
        cards: Overlay | None = None,
        timing: Timing = USUAL,
    ) -> Table:
        """`cards` is the overlay that `rules` was made with. Raises `BadInput`."""
        check_settings(rules, setup.settings)
        setup = checked(setup)
        match = Match.new(rules, setup.settings, secrets.randbits(62) if seed is None else seed)
        bot_seed = secrets.randbits(62) if seed is None else seed + 1
        table = cls(match, setup, bot_seed=bot_seed, cards=cards, timing=timing)
        if save:
            table.save_as(save)
        return table

    @classmethod
    def resume(cls, path: Path, *, timing: Timing = USUAL) -> Table:
        """Raises `SaveError`, a kind of `BadInput`, and leaves the file as it was."""
        look_inside(path)
        save = SaveFile(path)
        try:
            body, match, _, stepped_back = open_save(path)
        except SaveError:
            save.close()
            raise
        memory = Memory(body.interrupts.standing) if stepped_back else body.interrupts
        table = cls(
            match,
            body.setup,
            bot_seed=body.bot_seed,
            memory=memory,
            talk=body.talk,
            cards=body.cards,
            timing=timing,
        )
        table._saving = Saving(save, match.encounter)
        table._stepped_back = stepped_back
        table._flow.reopen_talks(None if stepped_back else body.proposal)
        table._flow.unsaved = False
        return table

    @property
    def setup(self) -> Setup:
        return replace(self._setup, house=self._flow.house)

    @property
    def path(self) -> Path | None:
        return self._saving.file.path if self._saving else None

    @property
    def over(self) -> bool:
        return self._flow.match.game.over

    @property
    def loss(self) -> Message | None:
        """What closing the table now would cost, or did."""
        return self._saving.loss(self._flow.match.encounter) if self._saving else None

    def snapshot(self) -> bytes:
        """The game as a save file."""
        return whole(self._contents())

    def _contents(self) -> Contents:
        flow = self._flow
        bookmark = flow.match.bookmark()
        body = Body(
            setup=self.setup,
            cards=self.cards,
            bot_seed=flow.thinkers.seed,
            position=bookmark.position,
            beats=bookmark.beats,
            interrupts=flow.interrupts.memory,
            talk=flow.talk.transcript(),
            proposal=flow.haggle.proposal if flow.haggle else None,
        )
        return contents_of(flow.match, body)

    def save_as(self, path: Path) -> None:
        """In a new file, from now on. Raises `SaveError`, and then changes nothing."""
        file = SaveFile.create(path, self._contents())
        if self._saving:
            self._saving.file.close()
        self._saving = Saving(file, self._flow.match.encounter)

    async def __aenter__(self) -> Self:
        self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def start(self, minutes: Minutes | None = None) -> None:
        """It carries on these minutes, which the caller may then keep."""
        if minutes:
            self._seating.minutes = minutes
        self._spawn(self._run())

    async def close(self) -> None:
        """Saves, tells every connection, and lets go of the file."""
        async with self._turn:
            await self._keep()
            self._shut("table.closed")
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def connect(self, seats: Sequence[Seat] = (), name: str = "") -> ScreenLink:
        """A link in memory. With no seats it watches."""
        screen, table = link_pair()
        self.attach(table, seats, name, local=True)
        return screen

    def attach(
        self, link: TableLink, seats: Sequence[Seat] = (), name: str = "", *, local: bool = False
    ) -> None:
        """The caller vouches that these seats are this link's. It takes them from any other."""
        if not set(seats) <= set(self._seating.people):
            raise ValueError(f"not all of {seats} are people's seats")
        connection = Connection(link, sorted(set(seats)), plain(name, LONGEST_NAME), local)
        if self._closed:
            connection.close("table.closed")
            return
        for holder in {self._seating.holder(seat) for seat in seats}:
            if holder:
                holder.close("table.replaced")
                self._drop(holder)
        self._seating.join(connection)
        self._chatter.catch_up(connection, self._flow.match.game.events, self._flow.talk.lines)
        if self._stepped_back:
            connection.tell("table.stepped-back")
        if self._flow.halted:
            connection.tell("table.halted", "error")
        self._spawn(self._listen(connection))
        self._wake.set()

    def _begin(self, match: Match, bot_seed: int, memory: Memory, talk: Transcript) -> None:
        setup, report = self._setup, self._report
        cast = talk.cast or deal_cast(setup, bot_seed)
        thinkers = (Tutors if setup.coached else Thinkers)(match, bot_seed, report, setup, cast)
        self._flow = Flow(match, self._seating, setup.house, memory, thinkers, talk.remarks, report)

    def _rematch(self) -> None:
        flow, setup = self._flow, self._setup
        result = self._contents().summary.result
        settings = setup.settings.having_played(result.aliens if result else ())
        self._setup = replace(self.setup, settings=settings, coached=False, played_on=False)
        match = Match.new(flow.match.rules, settings, secrets.randbits(62))
        self._begin(
            match,
            secrets.randbits(62),
            Memory(flow.interrupts.memory.standing),
            Transcript(flow.thinkers.cast),
        )
        try:
            if self.path:
                self.save_as(new_save_path(self.path.parent))
        except SaveError as error:
            self._flow, self._setup = flow, setup
            tell_of_refusal(self._seating, error)
        else:
            self._seating.forget([], 0)
            self._chatter.forget()

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(self._guarded(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())

    async def _guarded(self, work: Coroutine[None, None, None]) -> None:
        """The last resort. The file keeps the last state that was saved."""
        try:
            await work
        except Exception as error:
            self._report(error)
            self.broken = True
            self._shut("table.broken")

    async def _run(self) -> None:
        unseen = Countdown(LONGEST_UNSEEN, running=True)
        while not self._closed:
            async with self._turn:
                self._wake.clear()
                # Taken first: a clock that runs out during the step must still wake the table.
                running = self._clocks()
                self._polls.count()
                if self._polls.freezes:
                    self._flow.stop_clocks()
                moved = self._closed or (not self._polls.freezes and await self._flow.step())
                if not moved:
                    running = [clock for clock in running if clock.over] + self._clocks()
                if not moved or (not self._seating.people and unseen.over):
                    unseen = Countdown(LONGEST_UNSEEN, running=True)
                    await self._keep()
                    for connection in list(self._seating.connections):
                        await self._show(connection)
            if moved:
                self._wake.set()
                await asyncio.sleep(0)
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(min((clock.left for clock in running), default=None)):
                    await self._wake.wait()

    async def _show(self, connection: Connection) -> None:
        unsaved = self._saving.unsaved if self._saving else None
        await Framer(self._flow, connection).send(self._polls.shown(), unsaved)
        self._chatter.follow_curtain(connection)
        if not connection.greeted:
            connection.greeted = True
            self._seating.hear_from(connection)

    def _clocks(self) -> list[Countdown]:
        ballot = self._polls.ballot
        clocks = (*self._flow.countdowns(), *self._seating.away.values(), ballot and ballot.clock)
        return [clock for clock in clocks if clock and clock.running and not clock.over]

    async def _listen(self, connection: Connection) -> None:
        connections = self._seating.connections
        with suppress(LinkClosed):
            while connection in connections:
                intent = await connection.link.receive()
                if isinstance(intent, Chat):
                    if connection in connections:
                        self._chatter.say(connection, intent, self._flow.match.game.events)
                        self._seating.hear_from(connection)
                else:
                    self._seating.hear_from(connection)
                    async with self._turn:
                        if connection in connections:
                            self._serve(connection, intent)
                    self._wake.set()
                # A flood of intents must leave room for everyone else's.
                await asyncio.sleep(0)
        if connection in connections:
            connection.link.close()
            self._drop(connection)
            if connection.seats:
                self._seating.tell_all("table.dropped", who=connection.seats)

    def _serve(self, connection: Connection, intent: Intent) -> None:
        if not isinstance(intent, Recall):
            Request(self._flow, self._polls, connection, self._rematch).serve(intent)
        elif self.over:  # Until then a save is every secret of the game.
            connection.link.send(Recording(self.path.name if self.path else "", self.snapshot()))

    def _drop(self, connection: Connection) -> None:
        self._seating.leave(connection)
        if connection.seats and self._polls.freezes:
            self._polls.lapse()
        self._wake.set()

    async def _keep(self) -> None:
        """Comes before every frame, so that nothing is seen to happen until it is on the disk."""
        if not (self._saving and self._flow.unsaved) or self._closed:
            return
        if await self._saving.write(self._contents(), self._seating):
            self._flow.unsaved = self._stepped_back = False

    def _report(self, error: Exception) -> None:
        if is_worth_a_report(error, self.faults):
            self.faults.append(error)
            report_fault(error, self.snapshot, self._seating)

    def _shut(self, reason: str) -> None:
        self._closed = True
        for connection in self._seating.connections:
            connection.close(reason)
        self._seating.connections.clear()
        if self._saving:
            self._saving.file.close()
        self._wake.set()
