"""What each connection may see now. Every secret that leaves the table passes through here."""

from msgspec.structs import replace

from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.flow import Flow
from cosmic_tui.table.interrupts.waits import Look
from cosmic_tui.table.protocol import (
    Advice,
    Ask,
    Clock,
    Curtain,
    Frame,
    LastCall,
    NoChance,
    Over,
    Poll,
    Prompt,
    Unsaved,
    Waiting,
)
from cosmic_tui.table.questions import hazards_to_mind, private_part, public_part
from cosmic_tui.table.seating import ADVISER, STAND_IN, Connection
from cosmic_tui.talk.script import woven

SECRETS_SHOWN = 20


class Framer:
    """Builds one frame for one connection, and draws its curtain where that is due."""

    def __init__(self, flow: Flow, connection: Connection) -> None:
        self._flow = flow
        self._connection = connection
        self._game = flow.match.game
        self._interrupts = flow.interrupts
        self._look: Look | None = None  # the past chance that the frame shows

    async def send(self, poll: Poll | None, unsaved: Unsaved | None) -> None:
        """Nothing is sent if nothing changed for it, since even a frame's arrival could tell."""
        flow, connection = self._flow, self._connection
        prompt = await self._prompt()
        seats, viewer, haggle = connection.seats, connection.viewer, flow.haggle
        interrupts, look = self._interrupts, self._look
        if viewer is not None and look is None and interrupts.hides_hand(viewer):
            viewer = None
        if viewer is not None:
            interrupts.show_hand(viewer, look)
        laid = {} if look else interrupts.laid
        party = haggle is not None and any(seat in haggle.decisions for seat in seats)
        frame = Frame(
            view=look.game.view(viewer) if look else flow.match.view(viewer),
            seats=flow.seating.statuses(flow.thinkers.cast),
            mine=seats,
            unsaved=unsaved and replace(unsaved, local=connection.local),
            prompt=prompt,
            secrets=self._secrets(None if look else viewer),
            talks=haggle.shown(to_party=party) if haggle else None,
            nameable=[card.id for card in self._game.rules.of_kind(*HAND_CARDS)] if party else [],
            talk=flow.talk.status(seats, flow.house.talk),
            clock=self._clock(prompt),
            poll=poll,
            stops={} if viewer is None else interrupts.rules(viewer),
            choices={seat: interrupts.choices(seat) for seat in seats},
            armed=any(map(interrupts.is_armed, seats)),
            within_reach=[] if look else interrupts.within_reach(viewer, seats),
            tempting=[] if look else interrupts.tempting(viewer),
            can_undo=flow.trail.latest(seats) is not None,
            pace=flow.house.pace,
            laid={seat: card if seat == viewer else None for seat, card in laid.items()},
        )
        events, lines = self._game.events, flow.talk.lines
        untold = woven(events, connection.told, lines[connection.lines_told :])
        news = list(filter(connection.logs, untold))
        if news or _timeless(frame) != connection.frame:
            since = len(events) if connection.missed_from is None else connection.missed_from
            missed = sum(map(connection.logs, events[since:]))
            missed += sum(line.at > since for line in lines)
            connection.link.send(
                replace(frame, log_from=connection.log_length, events=news, missed=missed)
            )
        connection.frame = _timeless(frame)
        connection.missed_from = None
        connection.told, connection.lines_told = len(events), len(lines)
        connection.log_length += len(news)

    async def _prompt(self) -> Prompt:
        flow, connection = self._flow, self._connection
        connection.asked = None
        if self._game.over:
            connection.put_away()
            return Over(list(flow.match.past.race), await flow.thinkers.review())
        callers = [seat for seat in self._interrupts.callers if seat in connection.seats]
        if callers:
            return await self._after_a_call(callers)
        key_due = not set(flow.keys_due).isdisjoint(connection.seats)
        decision = None if key_due else self._question()
        if connection.shared:
            private = decision.seat if decision and public_part(decision) is None else None
            wanted = private if connection.peeking is None else connection.peeking
            self._hide_all_but(wanted)
            if wanted is not None and connection.lifted is None:
                return Curtain(wanted, optional=wanted != private)
            if wanted is not None and not (decision and decision.seat == wanted):
                return self._waiting()
        if decision:
            return await self._ask(decision)
        if key_due and (moment := self._interrupts.moment):
            return self._last_call(moment)
        return self._waiting()

    def _last_call(self, moment: Message) -> LastCall:
        cards = self._interrupts.closing()
        kinds = dict.fromkeys(card.kind for card in cards if card.kind != "artifact")
        return LastCall(
            self._connection.number_for((LastCall, self._flow.match.version)),
            moment,
            artifacts=[card.id for card in cards if card.kind == "artifact"],
            kinds=sorted(kinds, key=lambda kind: kind == "flare"),
        )

    def _hide_all_but(self, seat: Seat | None) -> None:
        if self._connection.lifted != seat:
            self._connection.lifted = None

    def _question(self) -> Decision | None:
        flow, connection = self._flow, self._connection
        accepted = flow.haggle.accepted if flow.haggle else []
        return min(
            (asked for asked in flow.asking if asked.seat in connection.seats),
            key=lambda d: (
                d.seat != connection.peeking,
                d.seat in accepted,
                d.seat != connection.lifted,
            ),
            default=None,
        )

    async def _after_a_call(self, callers: list[Seat]) -> Prompt:
        """Every caller gets a curtain and one screen at least, whatever they hold."""
        connection, interrupts = self._connection, self._interrupts
        looking = [seat for seat in interrupts.looking if seat in callers]
        seat = connection.lifted if connection.lifted in looking else next(iter(looking), None)
        self._hide_all_but(seat)
        if seat is None:
            return Waiting()
        if connection.viewer is None:
            return Curtain(seat, optional=True, callers=callers)
        look = self._look = interrupts.look(seat)
        if look is None:
            return NoChance(connection.number_for((NoChance, seat)), seat)
        connection.asked = look.decision
        number = connection.number_for(look.chance.id)
        lines = [line for line in self._flow.talk.lines if line.at > look.told]
        since = sum(map(connection.logs, woven(self._game.events, look.told, lines)))
        ask = await self._weighed(look.game, look.decision, number)
        return replace(ask, past=True, lines_since=since)

    def _level(self, number: int) -> str:
        return ADVISER if self._connection.hinted == number else STAND_IN

    async def _weighed(self, game: Game, window: Decision, number: int) -> Ask:
        advice, stakes = await self._flow.thinkers.weigh(game, window, self._level(number))
        hint = advice if self._connection.hinted == number else None
        return Ask(replace(window, id=number), advice.picks, advice=hint, stakes=stakes)

    async def _ask(self, decision: Decision) -> Ask:
        flow, connection = self._flow, self._connection
        connection.asked = decision
        number = connection.number_for((Ask, decision.id))
        if connection.viewer != decision.seat:
            # A bot's advice would tell of the hand, so the cursor is the default.
            public = public_part(decision)
            assert public
            return Ask(replace(public, id=number), public.default)
        if (real := private_part(decision)) is not decision:
            why = Advice(real.default, message("table.asked-for-cover"))
            return Ask(replace(real, id=number), real.default, advice=why)
        if decision.window:
            return await self._weighed(self._game, decision, number)
        advice = await flow.thinkers.advice(decision, flow.haggle, self._level(number))
        return Ask(
            replace(decision, id=number),
            advice.picks,
            flow.thinkers.previews(decision),
            advice if connection.hinted == number else None,
            hazards_to_mind(flow.match.rules, decision, flow.match.view(decision.seat).hazards),
        )

    def _waiting(self) -> Waiting:
        flow = self._flow
        accepted = flow.haggle.accepted if flow.haggle else []
        seats = [asked.seat for asked in flow.asking if self._interrupts.is_asked_openly(asked)]
        return Waiting(
            [seat for seat in dict.fromkeys(seats + flow.keys_due) if seat not in accepted],
            flow.reading.pause is not None,
        )

    def _secrets(self, seat: Seat | None) -> list[Event]:
        """`seat` has the present hand on show. A past one comes with none of what was told."""
        connection, read = self._connection, self._flow.seating.secrets_read
        last = connection.frame
        if not connection.shared:
            return []
        was_past = last is not None and isinstance(last.prompt, Ask) and last.prompt.past
        if last and last.view.seat not in (None, seat) and not was_past:
            read[last.view.seat] = connection.told
        if seat is None:
            return []
        unread = self._game.events[read.get(seat, 0) :]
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


def _timeless(frame: Frame) -> Frame:
    return replace(frame, clock=frame.clock and replace(frame.clock, left=0.0))
