"""The table's own prompts: the curtain, "Anyone?", waiting, a poll and the end."""

from collections.abc import Iterator

from rich.text import Text

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.table.protocol import (
    Anyone,
    Claim,
    Consent,
    Curtain,
    GoOn,
    Hurry,
    Lend,
    Lift,
    Poll,
    PutAway,
    Rematch,
    Waiting,
)
from cosmic_tui.ui.canvas import Spot, join
from cosmic_tui.ui.game import card_text, telling
from cosmic_tui.ui.game.forms.form import Desk, Form, Item, strong
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.panes.party import is_revealed
from cosmic_tui.ui.game.scene import Highlights, Scene

BEFORE_CARDS = ("window.AlliancesFormed", "window.BeforeCards")
KICKER_VARIANTS = {"reward-deck", "common-rewards"}
# A claim at one of these ends with it.
RESPONSES = ("window.Announced", "window.Announced-on", "window.SuperChance")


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
        return [self.scene.text("look-away", "muted")]

    def keys(self) -> list[KeyHint]:
        return [hint("Enter", "lift"), *[hint("Esc", "back")][: self.curtain.optional]]

    def activate(self, item_id: str) -> None:
        self.desk.send(Lift(self.curtain.seat) if item_id == "lift" else PutAway())


class Interrupt(Form):
    """The same words and buttons whether or not anyone holds something to play."""

    HELP = "anyone"

    def __init__(self, scene: Scene, desk: Desk, beat: Anyone) -> None:
        super().__init__(scene, desk)
        self.beat = beat
        self.looking = scene.view.seat in beat.claimed and beat.seconds is None

    @property
    def takes_turn(self) -> bool:
        return self.beat.seconds is None

    def title(self) -> Text:
        return join(" ", [strong(self.scene.text("anyone")), self.scene.say(self.beat.prompt)])

    def list_items(self) -> Iterator[Item]:
        scene = self.scene
        if self.beat.seconds is None:
            yield Item("on", scene.text("go-on"))
        for seat in () if self.looking else scene.frame.mine:
            label = Text(f"{seat + 1} ") + scene.who(seat) if scene.shared else scene.text("claim")
            if seat not in self.beat.claimed:
                yield Item(str(seat), label)

    def foot(self) -> list[Text]:
        scene, playable = self.scene, self.beat.playable
        if playable:
            return [scene.text("could-play", "good", cards=playable)]
        if self.looking:
            stands = scene.shared and self.beat.prompt.key not in RESPONSES
            how = scene.text("claim-stands", "muted") if stands else Text()
            return [scene.text("nothing-to-play"), how]
        if not scene.shared:
            asked = [scene.text("claimed", "muted")] if self.beat.claimed else []
            return asked or card_text.about_use(scene, self.beat.prompt)
        how = scene.text("anyone-shared", "muted")
        if self.beat.claimed:
            # The same whether they chose a card or passed.
            how = scene.text("has-looked", "accent", who=self.beat.claimed)
        return [how, self._last_call(), *card_text.about_use(scene, self.beat.prompt)]

    def _last_call(self) -> Text:
        """For kickers, in any game that has them."""
        scene, encounter = self.scene, self.scene.view.encounter
        kickers = KICKER_VARIANTS.intersection(scene.view.settings.variants)
        if encounter and kickers and self.beat.prompt.key in BEFORE_CARDS:
            leaders = (encounter.offense.leader, encounter.defense.leader)
            if here := [seat for seat in scene.frame.mine if seat in leaders]:
                return scene.text("kicker-now", "warning", who=here)
        return Text()

    def highlights(self) -> Highlights:
        lit = frozenset(Spot("hand", card) for card in self.beat.playable)
        return Highlights(super().highlights().cursor, lit)

    def keys(self) -> list[KeyHint]:
        if self.beat.seconds is not None:
            return [hint("Enter", "claim")]
        mine = self.scene.frame.mine
        if not self.scene.shared or self.looking:
            return [hint("Enter", "go-on")]
        return [hint("Enter", "go-on"), hint(f"{min(mine) + 1}-{max(mine) + 1}", "claim")]

    def activate(self, item_id: str) -> None:
        number = self.beat.number
        self.desk.send(GoOn(number) if item_id == "on" else Claim(number, int(item_id)))

    def press(self, key: str) -> bool:
        if key.isdigit() and (seat := str(int(key) - 1)) in self.items:
            self.activate(seat)
            return True
        return super().press(key)


class Wait(Form):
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
        held = self.scene.frame.mine and not self.waiting.hurry
        return self.scene.text("thinking" if held else "playing")

    def list_items(self) -> Iterator[Item]:
        if self.peeking:
            yield Item("away", self.scene.text("put-away"))
        if (seats := lendable(self.scene)) and self.scene.frame.mine:
            yield Item(str(seats[0]), self.scene.text("lend", who=seats))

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


class GameOver(Form):
    """The cursor starts where one more Enter does no harm."""

    HELP = "over"

    def __init__(self, scene: Scene, desk: Desk) -> None:
        super().__init__(scene, desk)
        self.shows_results = not is_revealed(scene.view.encounter)  # The last cards stay on show.

    def title(self) -> Text:
        return strong(self.scene.text("game-over", "warning"))

    def lead(self) -> list[Text]:
        return [strong(telling.ending(self.scene))]

    def list_items(self) -> Iterator[Item]:
        yield Item("turn", self.scene.text("see-board" if self.shows_results else "see-results"))
        if self.scene.frame.mine:
            yield Item("rematch", self.scene.text("rematch"))
        yield Item("leave", self.scene.text("leave"))

    def keys(self) -> list[KeyHint]:
        return [*super().keys(), *[hint("r", "rematch")][: "rematch" in self.items]]

    def activate(self, item_id: str) -> None:
        if item_id == "rematch":
            self.desk.send(Rematch())
        elif item_id == "leave":
            self.desk.leave()
        else:
            self.shows_results = not self.shows_results
            self.relist()

    def press(self, key: str) -> bool:
        if key == "r" and "rematch" in self.items:
            self.activate("rematch")
            return True
        return key not in ("up", "down") and super().press(key)
