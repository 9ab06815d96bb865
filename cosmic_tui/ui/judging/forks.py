"""The lines on which powers are used, cards played and their questions answered."""

from collections import Counter
from collections.abc import Callable

from textual.content import Content

from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.schema import Text
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.judge import hearing
from cosmic_tui.judge.hearing import Fork, Way
from cosmic_tui.ui.pages.fields import Select
from cosmic_tui.ui.pages.picker import Choice
from cosmic_tui.ui.pages.words import NOTHING, in_both, words


class ForkField(Select[hearing.Choice | None]):
    """It is given another fork after each change, and so keeps the focus."""

    def __init__(self) -> None:
        super().__init__(NOTHING, NOTHING, [Choice(None, NOTHING)], None)
        self.taken: hearing.Choice | None = None

    def show(self, fork: Fork, catalog: Catalog, colours: list[str]) -> None:
        def both(word: Callable[[Wording], str]) -> Text:
            return in_both(word, catalog, colours)

        def topic(say: Wording) -> str:
            return say("judge.fork", who=fork.seat, what=say.text(fork.topic))

        def choice(way: Way) -> Choice[hearing.Choice | None]:
            label, when = both(lambda say: _label(say, way)), both(lambda say: _when(say, way))
            return Choice(way.choice, label, when)

        self.label = both(topic)
        unused = [Choice[hearing.Choice | None](None, words("judge.not-used"))] * fork.optional
        self.choices = [*unused, *map(choice, fork.ways)]
        self.value = self.taken = fork.taken
        self.refresh()

    def line(self) -> Content:
        """Where both do not fit, the answer matters more than the question."""
        shown, width = self.shown(), self.size.width - 2
        room = max(width - shown.cell_length - 1, width // 3)
        label = Content(self.read(self.label)).truncate(room, ellipsis=True, pad=True)
        return Content.assemble(label, " ", shown)


def _when(say: Wording, way: Way) -> str:
    if way.when is None:
        return ""
    phase, _, _, earlier = way.choice.occasion
    key = "judge.when-again" if earlier else "judge.when"
    return say(key, phase=f"term.{phase}", what=say.text(way.when), n=earlier + 1)


def _label(say: Wording, way: Way) -> str:
    picks = Counter(map(say.text, way.labels))
    counted = [f"{pick} x{times}" if times > 1 else pick for pick, times in picks.items()]
    return say("term.comma").join(counted) or say("judge.nothing")
