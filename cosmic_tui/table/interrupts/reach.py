"""What a Wait can still reach: the chances that have gone by since the last point of no return.

A card that a player at a shared keyboard draws is not seen until their curtain lifts, so it closes
nothing by itself. It begins a new *stage*. Once they have seen it, the stages before are closed for
everyone, or going back could deal that card to someone else. So callers look in turns, and nobody
looks past a card of their own until the other callers are done with what came before it.
"""

from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.terms import Seat


class Chance(Struct, frozen=True):
    """A question in a window, which the table answered for a person."""

    id: int  # of the decision; ids rise through the game
    seat: Seat
    stage: int
    cards: list[str]
    anytime: bool = False  # all of them can be played at any safe point
    tempting: list[str] = []  # those of them that might do their player good


class Call(Struct):
    """How far a player who has called Wait has got."""

    stage: int = 0  # they are done with those before it
    passed: int = 0  # the id of the last chance that they passed


class Taken(Struct, frozen=True, forbid_unknown_fields=True):
    chance: Chance
    pick: str


class Reach(Struct):
    """Only `chances` and `taken` depend on who holds what. No key and no curtain hangs on them."""

    windows: list[str] = []  # that have opened, whoever could play in them
    moment: Message | None = None  # the last of those
    waved: list[Seat] = []  # who has said to go on since then
    missed: list[Seat] = []  # who goes on by key, and was away as a window opened
    chances: list[Chance] = []
    sights: list[list[Seat]] = []  # between each stage and the next: who was dealt a secret
    floor: int = 0  # the first stage that is still open
    calls: dict[Seat, Call] = {}
    taken: Taken | None = None  # the earliest so far; it waits for the other callers

    # As the game runs

    def open(self, window: str, moment: Message, absent: list[Seat], excused: list[Seat]) -> None:
        """The excused owe no key for this window, but still do for an earlier one."""
        self.waved = [seat for seat in excused if seat in self.waved or not self.windows]
        if window not in self.windows:
            self.windows.append(window)
        self.moment = moment
        self.missed = sorted({*self.missed, *absent})

    def pass_by(
        self, decision: int, seat: Seat, cards: list[str], tempting: list[str], *, anytime: bool
    ) -> None:
        if all(chance.id != decision for chance in self.chances):
            self.chances.append(Chance(decision, seat, len(self.sights), cards, anytime, tempting))

    def deal_to(self, seats: list[Seat]) -> None:
        self.sights.append(seats)

    def wave(self, seats: list[Seat]) -> None:
        self.waved = sorted({*self.waved, *seats})
        self.missed = [seat for seat in self.missed if seat not in seats]

    def close(self) -> None:
        """A point of no return."""
        self.windows, self.waved, self.missed, self.chances, self.sights = [], [], [], [], []
        self.moment, self.taken, self.floor = None, None, 0
        self.calls = {seat: Call() for seat in self.calls}

    def show(self, seat: Seat, stage: int | None = None) -> None:
        """That player has seen their cards as they were at that stage, or as they are."""
        seen = [at + 1 for at, seats in enumerate(self.sights[:stage]) if seat in seats]
        self._close_before(max(seen, default=0))

    def after_an_undo(self) -> None:
        """Anyone may have seen their new cards since this was put by."""
        self.calls, self.taken = {}, None
        self._close_before(len(self.sights))

    def keep(self, decisions: set[int], people: list[Seat]) -> None:
        """Forgets all other chances, and everyone else."""
        self.chances = [c for c in self.chances if c.id in decisions and c.seat in people]
        self.missed = [seat for seat in self.missed if seat in people]
        self.calls = {seat: call for seat, call in self.calls.items() if seat in people}
        if self.taken and self.taken.chance not in self.chances:
            self.taken = None

    def _close_before(self, stage: int) -> None:
        self.floor = max(self.floor, stage)
        self.chances = [chance for chance in self.chances if chance.stage >= self.floor]
        if self.taken and self.taken.chance.stage < self.floor:
            self.taken = None

    # Once Wait is called

    def call(self, seat: Seat) -> None:
        self.calls.setdefault(seat, Call())

    @property
    def looking(self) -> list[Seat]:
        """The callers who need not wait for another, in the order of their calls."""
        return [seat for seat, call in self.calls.items() if call.stage <= self.horizon(seat)]

    def horizon(self, seat: Seat) -> int:
        """The last stage that this caller may see now."""
        others = (max(call.stage, self.floor) for who, call in self.calls.items() if who != seat)
        slowest = min(others, default=self._last_stage)
        stages = range(slowest, self._last_stage)
        return next((at for at in stages if seat in self.sights[at]), self._last_stage)

    def hides_hand(self, seat: Seat) -> bool:
        """The hand as it is now holds something that this caller may not see yet."""
        return any(seat in seats for seats in self.sights[self.horizon(seat) :])

    def next_chance(self, seat: Seat) -> Chance | None:
        """Oldest first. What is good at any time is offered at its first chance and its last."""
        call, horizon = self.calls[seat], self.horizon(seat)
        own = [
            chance
            for chance in self.chances
            if chance.seat == seat
            and chance.stage <= horizon
            and (self.taken is None or chance.id < self.taken.chance.id)
        ]

        def repeats(chance: Chance) -> bool:
            alike = [each for each in own if set(chance.cards) <= set(each.cards)]
            return chance.anytime and chance not in (alike[0], alike[-1])

        return next((each for each in own if each.id > call.passed and not repeats(each)), None)

    def pass_on(self, seat: Seat) -> None:
        """The caller has passed the chance on show, or seen that there is none."""
        if chance := self.next_chance(seat):
            self.calls[seat].passed = chance.id
        if self.next_chance(seat) is None:
            horizon = self.horizon(seat)
            self.show(seat, horizon)
            call = self.calls.pop(seat)
            if horizon < self._last_stage:
                self.calls[seat] = Call(horizon + 1, call.passed)

    def take(self, chance: Chance, pick: str) -> None:
        self.taken = Taken(chance, pick)
        self.calls = {
            seat: call
            for seat, call in self.calls.items()
            if seat != chance.seat and call.stage <= chance.stage
        }

    def give_up(self, seat: Seat, *, looked: bool) -> None:
        if seat in self.calls:
            if looked:
                self.show(seat, self.horizon(seat))
            del self.calls[seat]

    @property
    def _last_stage(self) -> int:
        return self.taken.chance.stage if self.taken else len(self.sights)
