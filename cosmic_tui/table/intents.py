"""Checks what a screen asks for against what it was shown, and does it."""

from collections.abc import Callable

from msgspec.structs import replace

from cosmic_tui.engine.public.decisions import PASS, Decision, IllegalAnswer
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table import protocol
from cosmic_tui.table.flow import Flow
from cosmic_tui.table.polls import Polls
from cosmic_tui.table.protocol import Ask, Curtain, Intent, LastCall, NoChance
from cosmic_tui.table.seating import Connection


class Request:
    """One intent of one connection. What comes late is dropped without a word."""

    def __init__(
        self, flow: Flow, polls: Polls, connection: Connection, rematch: Callable[[], None]
    ) -> None:
        self._flow = flow
        self._polls = polls
        self._connection = connection
        self._rematch = rematch
        self._prompt = connection.frame.prompt if connection.frame else None

    def serve(self, intent: Intent) -> None:
        flow, connection = self._flow, self._connection
        if connection not in flow.seating.players:
            connection.tell("table.watching")
            return
        flow.talk.let_go(connection)
        match intent:
            case protocol.Hurry():
                connection.hurried = True
            case protocol.SetPace(pace):
                flow.house = replace(flow.house, pace=pace)
                flow.reading.pause = None
                flow.unsaved = True
            case protocol.SetTalk(volume) if volume != flow.house.talk:
                flow.house, flow.unsaved = replace(flow.house, talk=volume), True
                flow.seating.tell_all(f"talk.now-{volume}", "info")
            case protocol.Rematch() if flow.match.game.over:
                self._polls.move(connection, "rematch", self._rematch)
            case _ if connection.seats:
                self._serve_seated(intent)

    def _serve_seated(self, intent: Intent) -> None:
        flow, connection = self._flow, self._connection
        match intent:
            case protocol.Pick(number, picks):
                self._pick(number, picks)
            case protocol.Offer() | protocol.Accept() | protocol.Refuse():
                self._haggle(intent)
            case protocol.Say(remark):
                flow.talk.say(connection, remark)
            case protocol.Speaking(True):
                flow.talk.hold(connection)
            case protocol.Lift(seat):
                if isinstance(self._prompt, Curtain) and self._prompt.seat == seat:
                    connection.lifted = seat
            case protocol.Peek(seat) if connection.shared and seat in connection.seats:
                connection.peeking = seat
            case protocol.PutAway():
                self._put_away()
            case protocol.GoOn(number):
                self._go_on(number)
            case protocol.Wait(seat) if seat in connection.seats:
                self._wait(seat)
            case protocol.Arm(armed) if not connection.shared:
                flow.interrupts.arm(connection.seats[0], armed=armed)
                self._put_away()
            case protocol.Hush(number):
                self._hush(number)
            case protocol.Choose(seat, choices) if seat in connection.seats:
                flow.interrupts.choose(seat, choices)
                flow.unsaved = True
            case protocol.SetStop(card, rule) if card in flow.match.rules.catalog:
                if connection.viewer is not None:
                    flow.interrupts.set_rule(connection.viewer, card, rule)
                    flow.unsaved = True
            case protocol.Hint(number):
                self._hint(number)
            case protocol.Undo():
                self._undo()
            case protocol.Consent(agree):
                self._polls.vote(connection, agree=agree)
            case protocol.Lend(seat):
                self._lend(seat)

    def _open_question(self, number: int) -> Decision | None:
        flow, asked = self._flow, self._connection.asked
        if not (asked and isinstance(self._prompt, Ask) and self._prompt.decision.id == number):
            return None
        if self._prompt.past:
            look = asked.seat in flow.interrupts.looking and flow.interrupts.look(asked.seat)
            return asked if look and look.decision is asked else None
        return asked if any(asked is open_ for open_ in flow.match.game.decisions) else None

    def _commit(self) -> None:
        """Before a move: it can be undone, and it overtakes any undo being voted on."""
        if self._polls.freezes:
            self._polls.lapse()
        self._flow.trail.remember(self._connection.seats, self._flow.interrupts.put_by())
        self._connection.peeking = self._connection.asked = None

    def _pick(self, number: int, picks: list[str]) -> None:
        decision = self._open_question(number)
        if decision is None or not isinstance(self._prompt, Ask):
            return
        if decision.kind == "deal":
            self._haggle(protocol.Offer(number, picks))
        elif not self._prompt.decision.allows(picks):
            self._connection.tell("table.illegal")
        elif self._prompt.past:
            self._looked(decision.seat, picks)
        else:
            self._commit()
            if any(decision.option(pick).futile for pick in picks):
                self._connection.tell("table.futile", "info", who=decision.seat)
            self._flow.pick(decision, picks)

    def _hush(self, number: int) -> None:
        decision, shown = self._open_question(number), self._prompt
        if decision and isinstance(shown, Ask) and decision.default == [PASS]:
            self._pick(number, [PASS])
            self._flow.interrupts.hush(shown.decision)

    def _haggle(self, intent: protocol.Offer | protocol.Accept | protocol.Refuse) -> None:
        decision, haggle = self._open_question(intent.decision), self._flow.haggle
        if decision is None or haggle is None or haggle.agreed or haggle.failed:
            return
        try:
            match intent:
                case protocol.Offer(_, terms) if terms:
                    haggle.offer(decision.seat, terms)
                case protocol.Accept(_, number) if number and number == haggle.number:
                    haggle.accept(decision.seat)
                case protocol.Accept():
                    self._connection.tell("table.offer-changed")
                    return
                case _:
                    haggle.failed, haggle.remark = True, None
        except IllegalAnswer:
            self._connection.tell("table.bad-terms")
            return
        haggle.person_spoke()
        self._flow.unsaved = True
        self._flow.interrupts.close()  # An offer may name its cards.
        self._commit()

    def _wait(self, seat: Seat) -> None:
        flow, connection = self._flow, self._connection
        if not flow.match.game.over:
            flow.interrupts.call(seat)
            flow.unsaved = True
            connection.peeking = None

    def _looked(self, seat: Seat, picks: list[str] | None = None) -> None:
        self._flow.interrupts.looked(seat, picks)
        self._flow.unsaved = True
        self._connection.asked = self._connection.numbered = None

    def _go_on(self, number: int) -> None:
        flow, connection, prompt = self._flow, self._connection, self._prompt
        if not isinstance(prompt, LastCall | NoChance) or prompt.number != number:
            return
        if isinstance(prompt, NoChance):
            if connection.numbered and prompt.seat in flow.interrupts.looking:
                self._looked(prompt.seat)
        elif connection.numbered == (LastCall, flow.match.version):
            flow.go_on(connection.seats)

    def _put_away(self) -> None:
        flow, connection = self._flow, self._connection
        curtain = self._prompt.seat if isinstance(self._prompt, Curtain) else None
        seat = connection.viewer if curtain is None else curtain
        if seat is not None:
            flow.interrupts.give_up(seat, looked=curtain is None)
            flow.unsaved = True
        connection.put_away()

    def _hint(self, number: int) -> None:
        connection = self._connection
        if decision := self._open_question(number):
            connection.hinted = number
            if connection.viewer != decision.seat:
                connection.peeking = decision.seat

    def _undo(self) -> None:
        flow, connection = self._flow, self._connection
        point = flow.trail.latest(connection.seats)
        absent = flow.seating.absent
        if point is None:
            connection.tell("table.no-undo", "info")
        elif absent:
            connection.tell("table.undo-absent", who=absent)
        else:
            self._polls.move(connection, "undo", lambda: flow.undo(point))

    def _lend(self, seat: Seat) -> None:
        seating = self._flow.seating

        def lend() -> None:
            if seats := list(filter(seating.lendable, seating.people)):
                seating.lent.update(seats)
                seating.tell_all("table.lent", "info", who=seats)

        if seating.lendable(seat):
            self._polls.move(self._connection, "lend", lend, about=seat)
        else:
            self._connection.tell("table.no-lend")
