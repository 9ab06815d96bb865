"""Questions that take one pick: a thing, a number or a card's name."""

from collections.abc import Iterable

from rich.text import Text

from cosmic_tui.table.protocol import Ask
from cosmic_tui.ui.canvas import Spot
from cosmic_tui.ui.game.forms.form import Desk, Item
from cosmic_tui.ui.game.forms.question import Question
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene


class PickOne(Question):
    def __init__(self, scene: Scene, desk: Desk, ask: Ask) -> None:
        super().__init__(scene, desk, ask)
        self.at = next(iter(self.start), "")

    def list_items(self) -> Iterable[Item]:
        return self.option_items(on_table=True)

    def activate(self, item_id: str) -> None:
        self.answer([item_id])

    def is_final(self, item_id: str) -> bool:
        return True


class PickNumber(PickOne):
    """Typing digits moves the cursor to that number."""

    HELP = "number"
    typed = ""

    def caption(self, item: Item) -> Text:
        """All as wide, so that they stand in columns."""
        widest = max(each.label.cell_len for each in self.items.values())
        return Text(" " * (widest - item.label.cell_len)) + item.label

    def press(self, key: str) -> bool:
        if not key.isdigit():
            self.typed = ""
            return super().press(key)
        self.typed = self.typed + key if self.typed + key in self.items else key
        if self.typed in self.items:
            self.at = self.typed
        return True


class NameCard(PickOne):
    HELP = "name"

    def list_items(self) -> Iterable[Item]:
        return [
            Item(option.id, self.scene.say(option.label), (Spot("card", option.card or ""),))
            for option in self.decision.options
        ]

    def needs(self, width: int) -> int:
        return 3

    def keys(self) -> list[KeyHint]:
        return [*super().keys(), hint("f", "find")]

    def press(self, key: str) -> bool:
        if key != "f":
            return super().press(key)
        ids = {option.card: option.id for option in self.decision.options if option.card}
        self.desk.find_card(list(ids), lambda card: setattr(self, "at", ids[card]))
        return True
