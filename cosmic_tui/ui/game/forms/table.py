"""The table's own prompts: the curtain, waiting and a poll."""

from collections.abc import Iterator

from rich.text import Text

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import (
    Consent,
    Curtain,
    Hurry,
    Lend,
    Lift,
    Poll,
    PutAway,
    Waiting,
)
from cosmic_tui.ui.game import calling
from cosmic_tui.ui.game.forms.form import Desk, Form, Item
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene


class LiftCurtain(Form):
    HELP = "curtain"

    def __init__(self, scene: Scene, desk: Desk, curtain: Curtain) -> None:
        super().__init__(scene, desk)
        self.curtain = curtain

    def title(self) -> Text:
        return self.scene.text("curtain", who=self.curtain.seat)

    def list_items(self) -> Iterator[Item]:
        yield Item("lift", self.scene.text("lift", who=self.curtain.seat))
        if self.curtain.optional:
            yield Item("back", self.scene.text("never-mind"))

    def foot(self) -> list[Text]:
        scene, callers = self.scene, self.curtain.callers
        if callers:
            return [scene.text("called-wait", "accent", who=callers)]
        return [scene.text("look-away", "muted"), *calling.within_reach(scene)]

    def keys(self) -> list[KeyHint]:
        back = [hint("Esc", "back")] if self.curtain.optional else []
        return [hint("Enter", "lift"), *back]

    def activate(self, item_id: str) -> None:
        self.desk.send(Lift(self.curtain.seat) if item_id == "lift" else PutAway())


class Idle(Form):
    HELP = "wait"

    def __init__(self, scene: Scene, desk: Desk, waiting: Waiting) -> None:
        super().__init__(scene, desk)
        self.waiting = waiting
        self.peeking = scene.shared and scene.view.seat is not None

    @property
    def takes_turn(self) -> bool:
        return False

    def title(self) -> Text:
        if self.waiting.seats:
            return self.scene.text("waiting-for", who=self.waiting.seats)
        people = any(seat.bot is None for seat in self.scene.frame.seats)
        held = people and not self.waiting.hurry
        return self.scene.text("thinking" if held else "playing")

    def list_items(self) -> Iterator[Item]:
        if self.peeking:
            yield Item("away", self.scene.text("put-away"))
        if (seats := lendable(self.scene)) and self.scene.frame.mine:
            yield Item(str(seats[0]), self.scene.text("lend", who=seats))

    def foot(self) -> list[Text]:
        return calling.within_reach(self.scene)

    def keys(self) -> list[KeyHint]:
        if self.items:
            return [hint("Enter", "choose")]
        return [hint("Enter", "hurry")] if self.waiting.hurry else []

    def activate(self, item_id: str) -> None:
        self.desk.send(PutAway() if item_id == "away" else Lend(int(item_id)))

    def press(self, key: str) -> bool:
        if self.waiting.hurry and (key == "space" or (key == "Enter" and not self.items)):
            self.desk.send(Hurry())
            return True
        return super().press(key)


class Vote(Form):
    def __init__(self, scene: Scene, desk: Desk, poll: Poll) -> None:
        super().__init__(scene, desk)
        self.poll = poll

    def title(self) -> Text:
        return motion(self.scene, self.poll)

    def list_items(self) -> Iterator[Item]:
        for answer in ("agree", "disagree"):
            yield Item(answer, self.scene.text(answer))

    def activate(self, item_id: str) -> None:
        self.desk.send(Consent(item_id == "agree"))


def lendable(scene: Scene) -> list[Seat]:
    return [n for n, status in enumerate(scene.frame.seats) if status.lendable and not status.lent]


def motion(scene: Scene, poll: Poll) -> Text:
    about = poll.by if poll.about is None else lendable(scene) or poll.about
    return scene.text(f"poll-{poll.motion}", who=poll.by, about=about)
