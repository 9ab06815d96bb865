"""What to tell a learner now: a line for each kind of question and surprise, the first time."""

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Card
from cosmic_tui.catalog.text.wording import Message, message, messages_in
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.events import Event
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.coaching.plan import lesson_plan
from cosmic_tui.table.protocol import Ask, Frame, Over, Waiting
from cosmic_tui.talk.script import is_speech
from cosmic_tui.ui.game.speech import promises_at_stake

POWER = "on-uses-power"
MORPH = "on-morph"  # the deck has one, so it is told even late, and never pushed aside
# These make sense above a question too, which is all that a learner in a hurry sees.
LASTING = ("on-my-", "on-hazard", "on-talk", "on-uses-wild", "on-uses-super", POWER, MORPH)
HURRY = "on-turn"
TAUGHT = "attack-12"  # a resumed rematch may not hold it


class Coach:
    """A kind has a line if `messages/learn.toml` has one for it, so a new kind is merely silent.

    A surprise is told as it happens. One that had no time to be read is told when it next happens.
    """

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._lines = messages_in("learn")
        self._first_met: dict[str, int] = {}  # by a question's line, the number of the encounter
        self._read: set[str] = set()  # surprises
        self._telling = ""  # a surprise
        self._since: tuple[int, int | None] = (0, None)  # the last frame's encounter and question
        self._arranged = True  # not so in a rematch

    def line(self, frame: Frame) -> Message | None:
        prompt, view = frame.prompt, frame.view
        if isinstance(prompt, Over):
            self._arranged, self._telling = False, ""
            return message("learn.won" if view.seat in (view.winners or ()) else "learn.lost")
        number = view.encounter.number if view.encounter else 0
        asked = prompt.decision if isinstance(prompt, Ask) else None
        self._follow(frame, number, asked)
        lines = [self._telling] if self._telling else []
        if asked:
            topic = self._politics(frame, asked) or self._topic(
                asked, view, first=self._arranged and number == 1
            )
            # All through that encounter, so that it is there again after an undo.
            if topic in self._lines and self._first_met.setdefault(topic, number) == number:
                lines.append(topic)
        keys = [f"learn.{line}" for line in lines]
        if len(keys) > 1:
            return message("learn.both", surprise=keys[0], question=keys[1])
        return Message(keys[0]) if keys else None

    def _follow(self, frame: Frame, number: int, asked: Decision | None) -> None:
        """Keep the surprise while it suits the moment, or else take up a new one."""
        hurries = isinstance(frame.prompt, Waiting) and frame.prompt.hurry

        def suits(line: str) -> bool:
            return hurries if line == HURRY else asked is None or line.startswith(LASTING)

        (encounter, question), self._since = self._since, (number, asked.id if asked else None)
        stays = encounter == number and question in (None, self._since[1]) and suits(self._telling)
        if stays or question is not None:
            self._read.add(self._telling)
        if not stays:
            self._telling = ""
        keys = [event.message.key for event in frame.events]
        start = max((n for n, key in enumerate(keys) if key == "log.encounter"), default=0)
        surprises = [self._surprise(event, frame.view) for event in frame.events]
        news = [line for n, line in enumerate(surprises) if n >= start or line == MORPH]
        if frame.view.turn != frame.view.seat:
            news.insert(0, HURRY)
        for line in news:
            fresh = line in self._lines and line not in self._read and suits(line)
            if fresh and _may_replace(line, self._telling):
                self._read.discard(self._telling)  # It was pushed aside, so it is told again.
                self._telling = line

    def _surprise(self, event: Event, view: View) -> str:
        kind, values = event.message.key.removeprefix("log."), event.message.values
        mine = values.get("who") == view.seat
        if is_speech(event.message):
            return "" if mine or view.turn == view.seat else "on-talk"
        if kind.startswith("talk.broke-"):
            return "on-talk-broken"
        if kind.startswith("talk.kept-"):
            return "on-my-word-kept" if mine else ""
        if kind in ("reveals", "destiny"):
            return _of_a_card(self._catalog[str(values["card"])])
        if mine and (kind == "turn" or kind.startswith("uses-")):
            return ""
        if kind in ("ships-lost", "defense", "lands"):
            return f"on-my-{kind}" if mine else ""
        return f"on-{kind.removesuffix('-on')}"

    def _politics(self, frame: Frame, asked: Decision) -> str:
        """A Wait, a promise or the plan's flare, where one of them is the thing to learn now."""
        prompt, view, plan = frame.prompt, frame.view, lesson_plan()
        if not isinstance(prompt, Ask) or view.encounter is None or view.seat is None:
            return ""
        if prompt.past:
            return "use-past"
        if asked.prompt.key != "ask.card":
            return ""
        if any(each.answers == "negotiate" for each in frame.talk.choices):
            return "first-proposal"
        if any(each.deed == "negotiate" for each in promises_at_stake(frame)):
            return "first-promise"
        if view.encounter.defense.leader != view.seat:
            return ""
        if plan.waits_with in frame.within_reach and len(view.encounter.offense.ships) > 1:
            return "first-wait"
        holds = any(card.face == plan.flare for card in view.players[view.seat].hand)
        return "first-flare" if holds and prompt.cursor == ["negotiate"] else ""

    def _topic(self, asked: Decision, view: View, *, first: bool) -> str:
        if asked.window:
            kinds = {self._catalog[option.card].kind for option in asked.options if option.card}
            if "flare" in kinds:
                return "use-flare"
            if "reinforcement" in kinds:
                return "first-reinforcement" if first and _turns_it(asked) else "use-reinforcement"
            return "use-power" if "alien" in kinds else "use-card"
        topic = asked.prompt.key.replace(".", "-")
        if topic == "ask-card" and first and any(each.card == TAUGHT for each in asked.options):
            return "first-card"
        if topic == "ask-card" and any(each.card == "morph" for each in asked.options):
            return "use-morph"
        defending = view.encounter is not None and view.encounter.defense.leader == view.seat
        if topic == "ask-invite" and defending:
            return "ask-invite-defense"
        return topic if topic in self._lines else "ask-other"


def _may_replace(line: str, told: str) -> bool:
    """Talk comes in every encounter, so it can wait for what may not come again."""
    if told == MORPH or (line == "on-talk" and told == "on-hazard"):
        return False
    return not told or line.startswith(LASTING)


def _of_a_card(card: Card) -> str:
    if card.kind == "destiny" and card.colour is None:
        return "on-wild-destiny" if card.names == "wild" else "on-special-destiny"
    return MORPH if card.kind == "morph" else ""


def _turns_it(asked: Decision) -> bool:
    return any(option.worth > 0 for option in asked.options)
