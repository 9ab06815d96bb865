"""What to tell a learner now: a line for each kind of question and surprise, the first time."""

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.wording import Message, message, messages_in
from cosmic_tui.engine.decisions import Decision
from cosmic_tui.engine.events import Event
from cosmic_tui.engine.views import View
from cosmic_tui.table.protocol import Ask, Frame, Over


class Coach:
    """A kind has a line if `messages/learn.toml` has one for it, so a new kind is merely silent.

    A surprise may pass faster than it is read, so it stays until a question has been answered.
    """

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._lines = messages_in("learn")
        self._first_met: dict[str, int] = {}  # by line, the number of the encounter
        self._surprises: list[str] = []  # not yet read, the latest last
        self._shown: tuple[int, str] | None = None  # with which question, and which surprise
        self._arranged = True  # not so in a rematch

    def line(self, frame: Frame) -> Message | None:
        prompt, view = frame.prompt, frame.view
        if isinstance(prompt, Over):
            self._arranged, self._surprises, self._shown = False, [], None
            return message("learn.won" if view.seat in (view.winners or ()) else "learn.lost")
        number = view.encounter.number if view.encounter else 0
        asked = prompt.decision if isinstance(prompt, Ask) else None
        if self._shown and (asked is None or asked.id != self._shown[0]):
            self._surprises.remove(self._shown[1])
            self._shown = None
        for event in frame.events:
            surprise = self._surprise(event, view)
            if surprise in self._lines and surprise not in self._first_met:
                self._first_met[surprise] = number
                self._surprises.append(surprise)
        lines = self._surprises[-1:]
        if asked:
            self._shown = (asked.id, lines[0]) if lines else None
            topic = self._topic(asked, view, first=self._arranged and number == 1)
            # All through that encounter, so that it is there again after an undo.
            if topic in self._lines and self._first_met.setdefault(topic, number) == number:
                lines.append(topic)
        keys = [f"learn.{line}" for line in lines]
        if len(keys) > 1:
            return message("learn.both", surprise=keys[0], question=keys[1])
        return Message(keys[0]) if keys else None

    def _surprise(self, event: Event, view: View) -> str:
        kind, values = event.message.key.removeprefix("log."), event.message.values
        mine = values.get("who") == view.seat
        if kind in ("turn", "uses-power", "uses-hand") and mine:
            return ""
        if kind in ("ships-lost", "defense", "lands"):
            return f"on-my-{kind}" if mine else ""
        return f"on-{kind}"

    def _topic(self, asked: Decision, view: View, *, first: bool) -> str:
        if asked.window:
            kinds = {self._catalog[option.card].kind for option in asked.options if option.card}
            if "reinforcement" in kinds:
                return "first-reinforcement" if first and _turns_it(asked) else "use-reinforcement"
            return "use-power" if "alien" in kinds else "use-card"
        topic = asked.prompt.key.replace(".", "-")
        if topic == "ask-card" and first:
            return "first-card"
        defending = view.encounter is not None and view.encounter.defense.leader == view.seat
        if topic == "ask-invite" and defending:
            return "ask-invite-defense"
        return topic if topic in self._lines else "ask-other"


def _turns_it(asked: Decision) -> bool:
    return any(option.worth > 0 for option in asked.options)
