"""Every table of a server, and who is where. Nothing is shown until it is on the disk."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

import msgspec
from msgspec.structs import replace

from cosmic_tui.catalog.loading import Overlay
from cosmic_tui.catalog.refusals import worded
from cosmic_tui.catalog.text.plain import plain
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.hosting import messages as m
from cosmic_tui.hosting.limits import Limits
from cosmic_tui.server.booking import Booking, Party, Refused
from cosmic_tui.server.codes import new_code, read_code, same_code
from cosmic_tui.server.headcount import Guesses
from cosmic_tui.server.store import Store
from cosmic_tui.server.visitors import HOST, Pass, Spot, Visitor
from cosmic_tui.table.chat import over_a_limit
from cosmic_tui.table.protocol import Chat, Link, LinkClosed
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.saves.shelf import new_save_path
from cosmic_tui.table.setup import LONGEST_NAME
from cosmic_tui.table.table import Table
from cosmic_tui.table.timing import Timing

REFRESH_SECONDS = 1.0  # the hall learns this soon that a game has ended

log = logging.getLogger(__name__)


class Lobby:
    def __init__(
        self, store: Store, rules: Rulebook, cards: Overlay, limits: Limits, timing: Timing
    ) -> None:
        self.spots: dict[int, Spot] = {}
        self.visitors: list[Visitor] = []
        self.guesses = Guesses(limits)
        self._store, self._rules, self._cards = store, rules, cards
        self._limits, self._timing = limits, timing
        self._turn = asyncio.Lock()  # held by whatever changes a booking
        self._chatted = asyncio.Event()
        for number in store.numbers():
            try:
                self.spots[number] = self._reopen(number)
            except SaveError as error:
                log.warning(worded("server.table-skipped", n=number, reason=str(error)))
        self._refresher = asyncio.create_task(self._refresh())

    async def close(self) -> None:
        async with self._turn:
            self._refresher.cancel()
            for spot in self.spots.values():
                if spot.table:
                    await spot.table.close()
                    if loss := spot.table.loss:
                        log.warning(worded(loss.key, **loss.values))
            await self._keep_minutes()

    def is_seat_code(self, code: str) -> bool:
        parties = (party for spot in self.spots.values() for party in spot.booking.parties)
        return any(same_code(party.code, code) for party in parties)

    def way_back(self, proof: Pass) -> tuple[Spot, Party] | None:
        """Where a connection belongs, if that is beyond doubt. Two people may share a key."""
        claims = list(self._claims(proof))
        by_code = [(spot, party) for spot, party in claims if party.code == proof.code]
        idle = [(spot, party) for spot, party in claims if not spot.holder(party)]
        unfinished = [claim for claim in by_code or idle if claim[0].stage != "over"]
        found = unfinished or by_code
        return found[0] if len(found) == 1 else None

    async def receive(self, link: Link[m.News, m.Word], proof: Pass, profile: m.Profile) -> None:
        """Serves one visitor until the link closes. Raises `BadMessage`."""
        known = self.way_back(proof) or next(self._claims(proof), None)
        visitor = Visitor(link, proof, known[1].profile if known else profile)
        link.send(m.Welcome(visitor.profile, list(self._rules.variants), self._cards))
        try:
            async with self._turn:
                await self._mend()
                self.visitors.append(visitor)
                if proof.key != HOST and (back := self.way_back(proof)):
                    back[0].admit(visitor, back[1])
                self._publish()
            with suppress(LinkClosed):
                while True:
                    await self._hear(visitor, await link.receive())
                    # A flood of words must leave room for everyone else's.
                    await asyncio.sleep(0)
        finally:
            self.visitors = [other for other in self.visitors if other is not visitor]
            if visitor.spot:
                visitor.spot.release(visitor)
            if not self._turn.locked():
                self._publish()

    async def _hear(self, visitor: Visitor, word: m.Word) -> None:
        if not isinstance(word, m.Request):
            if visitor.end:
                visitor.end.put(word)
            if isinstance(word, Chat):
                self._hear_chat(visitor, word)
            return
        async with self._turn:
            reason = None
            try:
                await self._mend()
                await self._serve(visitor, word)
                await self._keep()
            except Refused as refused:
                reason = refused.reason
            except SaveError as error:
                reason = error.message
            self._publish()
            if reason:
                visitor.link.send(m.Refusal(reason))

    def _hear_chat(self, visitor: Visitor, chat: Chat) -> None:
        """At a table, the table has it; a room has no whispers."""
        if visitor.spot and visitor.end is None and chat.to is None:
            if why := over_a_limit(chat, visitor.chatted, self._timing.chat_window):
                visitor.link.send(m.Refusal(why))
            elif text := plain(chat.text):
                visitor.spot.say(visitor, text)
        self._chatted.set()

    async def _serve(self, visitor: Visitor, request: m.Request) -> None:
        """What comes too late for where the visitor now is does nothing."""
        spot = visitor.spot
        match request:
            case m.Introduce(profile):
                visitor.profile = replace(profile, name=plain(profile.name, LONGEST_NAME))
                if visitor.party:
                    visitor.party.profile = visitor.profile
            case m.Leave() if spot:
                if visitor.party and spot.table is None:
                    spot.booking.dismiss(visitor.party)
                spot.release(visitor)
                if not spot.booking.parties and spot.table is None:
                    await self._remove(spot)
            case _ if spot is None:
                await self._serve_in_hall(visitor, request)
            case _ if spot and spot.table is None:
                await self._serve_in_room(visitor, spot, request)

    async def _serve_in_hall(self, visitor: Visitor, request: m.Request) -> None:
        match request:
            case m.OpenTable():
                await self._make_space()
                used = {*self.spots, *self._store.numbers()}
                number = next(n for n in count(1) if n not in used)
                self.spots[number] = Spot(number, Booking())
                self._enter(visitor, self.spots[number], back=False)
            case m.Enter(number, back):
                self._enter(visitor, self._spot(number), back=back)
            case m.Reclaim(typed):
                self._reclaim(visitor, typed)
            case m.CloseTable(number):
                if not self._spot(number).may_close(visitor.proof):
                    raise Refused("server.cannot-close")
                await self._remove(self.spots[number])

    async def _serve_in_room(self, visitor: Visitor, spot: Spot, request: m.Request) -> None:
        match request:
            case m.Sit(seat, name, leaving):
                party = visitor.party or self._new_party(visitor)
                spot.booking.sit(party, seat, name, leaving)
                visitor.party = party
            case m.Stand(seat) if visitor.party and seat in visitor.party.seats:
                spot.booking.free(seat)
            case _ if isinstance(request, m.Arrangement | m.Start) and spot.owner is not visitor:
                raise Refused("server.not-owner")
            case m.Start():
                await self._start(spot)
            case _ if isinstance(request, m.Arrangement):
                spot.booking.arrange(self._rules, request)
        for each in spot.visitors:
            if each.party not in spot.booking.parties:
                each.party = None

    def _enter(self, visitor: Visitor, spot: Spot, *, back: bool) -> None:
        claims = spot.claims(visitor.proof)
        if back and claims:
            spot.admit(visitor, claims[0])
            return
        spot.admit(visitor, None)
        if spot.table is None and spot.booking.open:
            party, seat = self._new_party(visitor), spot.booking.open[0]
            spot.booking.sit(party, seat, "")
            visitor.party = party
            with suppress(Refused):  # Another has that name, so this seat goes by its colour.
                spot.booking.sit(party, seat, visitor.profile.name)

    def _reclaim(self, visitor: Visitor, typed: str) -> None:
        proof, code = visitor.proof, read_code(typed)
        if barred := self.guesses.barred(proof.origin):
            raise Refused(barred.key, **barred.values)
        if code is None or not self.is_seat_code(code):
            self.guesses.miss(proof.origin)
            raise Refused("server.no-such-seat")
        proof.shown.add(code)
        if back := self.way_back(Pass(code=code)):
            back[0].admit(visitor, back[1])

    def _new_party(self, visitor: Visitor) -> Party:
        proof = visitor.proof
        if visitor.spot and any(party.code == proof.code for party in visitor.spot.booking.parties):
            proof.shown.add(proof.code)
            proof.code = new_code()
        return Party(proof.code, proof.key, visitor.profile)

    async def _start(self, spot: Spot) -> None:
        if problem := spot.booking.problem(self._rules):
            raise Refused(problem.key, **problem.values)
        await self._keep()
        setup, save = spot.booking.setup(), new_save_path(self._store.games(spot.number))
        spot.table = table = await asyncio.to_thread(
            Table.new, self._rules, setup, None, save, cards=self._cards, timing=self._timing
        )
        table.start(spot.minutes)
        for visitor in spot.visitors:
            spot.attach(visitor, table)

    async def _make_space(self) -> None:
        """A game under way is never cleared."""
        deserted = [spot for spot in self.spots.values() if not spot.visitors]
        for stage in ("over", "waiting"):
            for spot in deserted:
                if spot.stage == stage and len(self.spots) >= self._limits.tables:
                    await self._remove(spot)
        if len(self.spots) >= self._limits.tables:
            raise Refused("server.tables-full", most=self._limits.tables)

    async def _remove(self, spot: Spot) -> None:
        del self.spots[spot.number]
        if spot.table:
            await spot.table.close()
        for visitor in list(spot.visitors):
            spot.release(visitor)
        await asyncio.to_thread(self._store.remove, spot.number)

    def _spot(self, number: int) -> Spot:
        if number not in self.spots:
            raise Refused("table.closed")
        return self.spots[number]

    def _claims(self, proof: Pass) -> Iterator[tuple[Spot, Party]]:
        return ((spot, party) for spot in self.spots.values() for party in spot.claims(proof))

    def _reopen(self, number: int) -> Spot:
        booking = self._store.read(number)
        spot = Spot(number, booking, written=msgspec.json.encode(booking))
        game = self._store.game_in_hand(number)
        summary = game.summary if game else None
        # A game under way has its own cards, so only its seats must agree with the booking.
        if not (booking.taken == summary.people if summary else booking.is_sound(self._rules)):
            raise SaveError("save-damaged", self._store.booking_file(number))
        try:
            spot.minutes = self._store.read_minutes(number, len(booking.seats))
        except SaveError as error:
            log.warning(worded("server.chat-lost", n=number, reason=str(error)))
        if game:
            spot.table = Table.resume(game.path, timing=self._timing)
            spot.table.start(spot.minutes)
        return spot

    async def _mend(self) -> None:
        """A table that a fault has shut opens again from its save."""
        for spot in self.spots.values():
            shut = spot.table
            if not (shut and shut.broken and shut.path):
                continue
            await shut.close()
            try:
                spot.table = await asyncio.to_thread(Table.resume, shut.path, timing=self._timing)
            except SaveError as error:
                log.warning(worded("server.table-skipped", n=spot.number, reason=str(error)))
            else:
                spot.table.faults = shut.faults  # so that the same fault is not reported again
                spot.table.start(spot.minutes)

    async def _keep(self) -> None:
        for spot in self.spots.values():
            if (booking := msgspec.json.encode(spot.booking)) != spot.written:
                await asyncio.to_thread(self._store.write, spot.number, booking)
                spot.written = booking

    async def _keep_minutes(self) -> None:
        """No game waits for these, and none stops if they cannot be written."""
        for spot in self.spots.values():
            if (minutes := msgspec.json.encode(spot.minutes)) != spot.minutes_written:
                try:
                    await asyncio.to_thread(self._store.write_minutes, spot.number, minutes)
                except SaveError as error:
                    if not spot.minutes_failing:
                        log.warning(worded("server.chat-lost", n=spot.number, reason=str(error)))
                    spot.minutes_failing = True
                else:
                    spot.minutes_written, spot.minutes_failing = minutes, False

    async def _refresh(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._chatted.wait(), REFRESH_SECONDS)
            self._chatted.clear()
            async with self._turn:
                await self._keep_minutes()
                self._publish()

    def _publish(self) -> None:
        spots = [self.spots[number] for number in sorted(self.spots)]
        for visitor in self.visitors:
            if visitor.spot is None:
                visitor.show(m.Hall([spot.listing(visitor.proof) for spot in spots]))
            elif visitor.spot.table is None:
                visitor.show(visitor.spot.room(visitor, self._rules))
