"""What each connection may see now. Every secret that leaves the table passes through here."""

from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import PASS, Decision
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.flow import Flow
from cosmic_tui.table.interrupts.beats import Interlude
from cosmic_tui.table.interrupts.reminders import forewarn
from cosmic_tui.table.protocol import (
    Advice,
    Anyone,
    Ask,
    Clock,
    Curtain,
    Frame,
    Over,
    Poll,
    Prompt,
    Unsaved,
    Waiting,
)
from cosmic_tui.table.questions import hazards_to_mind, private_part, public_part
from cosmic_tui.table.seating import Connection

SECRETS_SHOWN = 20


class Framer:
    """Builds one frame for one connection, and draws its curtain where that is due."""

    def __init__(self, flow: Flow, connection: Connection) -> None:
        self._flow = flow
        self._connection = connection
        self._game = flow.match.game

    async def send(self, poll: Poll | None, unsaved: Unsaved | None) -> None:
        """Nothing is sent if nothing changed for it, since even a frame's arrival could tell."""
        flow, connection = self._flow, self._connection
        prompt = await self._prompt()
        seats, viewer, haggle = connection.seats, connection.viewer, flow.haggle
        claims = flow.interlude.claimed if flow.interlude and flow.interlude.shown else []
        holding = {*flow.stops.holds, *flow.stops.claims, *claims}
        party = haggle is not None and any(seat in haggle.decisions for seat in seats)
        frame = Frame(
            view=flow.match.view(viewer),
            seats=flow.seating.statuses(),
            mine=seats,
            unsaved=unsaved and replace(unsaved, local=connection.local),
            prompt=prompt,
            secrets=self._secrets(),
            talks=haggle.shown(to_party=party) if haggle else None,
            clock=self._clock(prompt),
            poll=poll,
            stops={} if viewer is None else dict(flow.stops.rules.get(viewer, {})),
            holding=[seat for seat in seats if seat in holding],
            can_undo=flow.trail.latest(seats) is not None,
            pace=flow.house.pace,
            laid={s: card if s == viewer else None for s, card in flow.stops.laid.items()},
        )
        events = self._game.events
        news = list(filter(connection.logs, events[connection.told :]))
        if news or _timeless(frame) != connection.frame:
            since = len(events) if connection.missed_from is None else connection.missed_from
            missed = sum(map(connection.logs, events[since:]))
            connection.link.send(
                replace(frame, log_from=connection.log_length, events=news, missed=missed)
            )
        connection.frame = _timeless(frame)
        connection.missed_from = None
        connection.told = len(events)
        connection.log_length += len(news)
        if not flow.seating.alone:
            forewarn(connection, flow.seating, flow.match, flow.stops)

    async def _prompt(self) -> Prompt:
        flow, connection = self._flow, self._connection
        connection.asked = None
        if self._game.over:
            connection.put_away()
            return Over(list(flow.match.past.race))
        seat, decision = self._turn()
        if connection.shared:
            private = seat is not None and (
                flow.interlude is not None or (decision and public_part(decision)) is None
            )
            wanted = seat if private and connection.peeking is None else connection.peeking
            if connection.lifted != wanted:
                connection.lifted = None
                if wanted is not None:
                    return Curtain(wanted, optional=not (private and wanted == seat))
            if connection.lifted is not None and seat not in (None, connection.lifted):
                return self._waiting()
        if decision:
            return await self._ask(decision)
        if flow.interlude and (flow.interlude.shown or seat is not None):
            return self._anyone(flow.interlude, looking=seat is not None)
        return self._waiting()

    def _turn(self) -> tuple[Seat | None, Decision | None]:
        """Which of its seats is to speak, and to what. An empty look has no question."""
        flow, connection = self._flow, self._connection
        asked: dict[Seat, Decision | None] = {decision.seat: decision for decision in flow.asking}
        if flow.interlude:
            asked = {seat: flow.interlude.chance(seat) for seat in flow.interlude.looks}
        accepted = flow.haggle.accepted if flow.haggle else []
        seat = min(
            (seat for seat in asked if seat in connection.seats),
            key=lambda s: (s != connection.peeking, s in accepted, s != connection.lifted),
            default=None,
        )
        return seat, None if seat is None else asked[seat]

    async def _ask(self, decision: Decision) -> Ask:
        flow, connection = self._flow, self._connection
        connection.asked = decision
        number = connection.number_for((decision.id, flow.interlude))
        if connection.viewer != decision.seat:
            # A bot's advice would tell of the hand, so the cursor is the default.
            public = public_part(decision)
            assert public
            return Ask(replace(public, id=number), public.default)
        if (real := private_part(decision)) is not decision:
            why = Advice(real.default, message("table.asked-for-cover"))
            return Ask(replace(real, id=number), real.default, advice=why)
        advice = await flow.thinkers.advice(decision, flow.haggle)
        return Ask(
            replace(decision, id=number),
            advice.picks,
            flow.thinkers.previews(decision),
            advice if connection.hinted == number else None,
            hazards_to_mind(flow.match.rules, decision, flow.match.view(decision.seat).hazards),
        )

    def _anyone(self, interlude: Interlude, *, looking: bool) -> Prompt:
        connection, seating = self._connection, self._flow.seating
        timed = not (looking or seating.one_keyboard)
        if not connection.seats or (timed and (interlude.timer.over or seating.absent)):
            return Waiting(seating.absent)
        return Anyone(
            connection.number_for((interlude, looking)),
            interlude.beat.prompt,
            interlude.timer.seconds if timed else None,
            [s for s in connection.seats if s in interlude.claimed or s in interlude.looks],
            [] if connection.viewer is None else interlude.playable(connection.viewer),
        )

    def _waiting(self) -> Waiting:
        flow = self._flow
        accepted = flow.haggle.accepted if flow.haggle else []
        seats = [asked.seat for asked in flow.asking if _known_to_be_asked(asked)]
        return Waiting(
            [seat for seat in seats if seat not in accepted], flow.reading.pause is not None
        )

    def _secrets(self) -> list[Event]:
        connection, read = self._connection, self._flow.seating.secrets_read
        seat, last, events = connection.lifted, connection.frame, self._game.events
        if connection.shared and last and last.view.seat not in (None, seat):
            read[last.view.seat] = connection.told
        if seat is None:
            return []
        unread = events[read.get(seat, 0) :]
        return [e for e in unread if e.audience is not None and seat in e.audience][-SECRETS_SHOWN:]

    def _clock(self, prompt: Prompt) -> Clock | None:
        flow = self._flow
        if flow.haggle:
            clock = flow.haggle.clock
            return Clock("deal", clock.left, not clock.running) if clock else None
        known = self._connection.seats + (prompt.seats if isinstance(prompt, Waiting) else [])
        clocks = [clock for seat, clock in flow.turn_clocks.by_seat.items() if seat in known]
        clock = min(clocks, key=lambda c: c.left, default=None)
        return Clock("turn", clock.left, not clock.running) if clock else None


def _known_to_be_asked(decision: Decision) -> bool:
    return not decision.window or any(
        option.id != PASS and not option.secret for option in decision.options
    )


def _timeless(frame: Frame) -> Frame:
    return replace(frame, clock=frame.clock and replace(frame.clock, left=0.0))
