"""Questions that take several picks: tick some, or share out a number of ships."""

from collections import Counter
from collections.abc import Iterable

from rich.text import Text

from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.table.protocol import Ask
from cosmic_tui.ui.canvas import BOLD, Spot
from cosmic_tui.ui.game.card_art import copies
from cosmic_tui.ui.game.forms.form import Desk, Item, strong
from cosmic_tui.ui.game.forms.question import Question
from cosmic_tui.ui.game.forms.stakes import gives_up_the_win, hands_over_the_game
from cosmic_tui.ui.game.hints import KeyHint, hint
from cosmic_tui.ui.game.scene import Scene

DONE = "\0done"  # no option has this id


class PickSeveral(Question):
    """It starts filled in, with the cursor on Done."""

    HELP = "several"

    def __init__(self, scene: Scene, desk: Desk, ask: Ask) -> None:
        super().__init__(scene, desk, ask)
        self.picks = list(self.start)
        self.at = DONE

    def list_items(self) -> Iterable[Item]:
        return [Item(DONE, strong(self.scene.text("done"))), *self.option_items(on_table=True)]

    def caption(self, item: Item) -> Text:
        if item.id == DONE:
            return item.label + f" {len(self.picks)}/{self.decision.most}"
        option, count = self.options[item.id], self.picks.count(item.id)
        return self.counted(item.label, option, count)

    def counted(self, label: Text, option: Option, count: int) -> Text:
        scene = self.scene
        if option.seat is not None and hands_over_the_game(scene, self.decision, option.seat):
            label = label + scene.inked(" !", "warning", BOLD)
        if option.limit > 1:
            label = label + scene.inked(f" {count}/{option.limit}", "accent" if count else "muted")
        return scene.inked("✓ " if count else "○ ", "good" if count else "muted", BOLD) + label

    def picked(self) -> dict[Spot, int]:
        return Counter(spot for pick in self.picks for spot in self.items[pick].points_at)

    def foot(self) -> list[Text]:
        scene = self.scene
        notes = []
        if short := max(self.decision.least - len(self.picks), 0):
            notes.append(scene.text("pick-more", "warning", n=short))
        notes += super().foot()
        if self.at == DONE and not all(item.listed for item in self.items.values()):
            notes.append(scene.text("pick-on-table", "muted"))
        return notes

    def keys(self) -> list[KeyHint]:
        enter = hint("Enter", "confirm" if self.at == DONE else "tick")
        return [enter, *self.chore_keys(), hint("←→", "move")]

    def activate(self, item_id: str) -> None:
        if item_id == DONE:
            if len(self.picks) >= self.decision.least:
                self.answer(self.picks)
        elif not self.add(item_id):
            self.picks = [pick for pick in self.picks if pick != item_id]

    def add(self, option_id: str) -> bool:
        """With no room left, the earliest other pick makes way."""
        if self.picks.count(option_id) >= min(self.options[option_id].limit, self.decision.most):
            return False
        if len(self.picks) >= self.decision.most:
            self.picks.remove(next(pick for pick in self.picks if pick != option_id))
        self.picks.append(option_id)
        return True

    def press(self, key: str) -> bool:
        return super().press("Enter" if key == "space" and self.at != DONE else key)


class Distribute(PickSeveral):
    """Up and down, or a digit, set the number at the cursor; on Done they set the total."""

    HELP = "distribute"

    def list_items(self) -> Iterable[Item]:
        return [Item(DONE, strong(self.scene.text("done"))), *self.option_items(on_table=False)]

    def counted(self, label: Text, option: Option, count: int) -> Text:
        many = f"▲{count}" if option.place else copies(count)
        return label + (
            self.scene.inked(f" {many}", "accent", BOLD)
            if count
            else self.scene.inked(" --", "muted")
        )

    def _drawbacks(self) -> list[Text]:
        """Sending away a colony's last ship gives the colony up."""
        if self.decision.prompt.key not in ("ask.launch", "ask.commit", "ask.colony-ships"):
            return []
        emptied = [
            place
            for pick, count in Counter(self.picks).items()
            if (place := self.options[pick].place) in self.scene.planets
            and count >= self.scene.planets[place].ships[self.decision.seat]
        ]
        scene = self.scene
        foreign = [
            at
            for at in emptied
            if scene.planets[at].scores_for(scene.view.players[self.decision.seat])
        ]
        if gives_up_the_win(scene, self.decision, len(foreign)):
            return [scene.text("abandons-the-win", "warning", at=foreign)]
        return [scene.text("abandons", "warning", at=emptied)] if emptied else []

    def foot(self) -> list[Text]:
        return self._drawbacks() + super().foot()

    def keys(self) -> list[KeyHint]:
        enter = hint("Enter", "confirm" if self.at == DONE else "add")
        return [enter, *self.chore_keys(), hint("←→", "move"), hint("↑↓", "more-fewer")]

    def press(self, key: str) -> bool:
        now = len(self.picks) if self.at == DONE else self.picks.count(self.at)
        if key.isdigit():
            wanted = int(key)
        elif key in ("up", "down", "plus", "minus"):
            wanted = now + (1 if key in ("up", "plus") else -1)
        else:
            return super().press(key)
        if self.at == DONE:
            self._set_total(max(self.decision.least, min(wanted, self.decision.most)))
            return True
        for _ in range(now, wanted):
            self.add(self.at)
        for _ in range(max(wanted, 0), now):
            self.picks.remove(self.at)
        return True

    def _set_total(self, total: int) -> None:
        del self.picks[total:]
        while len(self.picks) < total:
            free = [o for o in self.options.values() if self.picks.count(o.id) < o.limit]
            if not free:
                return
            self.picks.append(max(free, key=self._to_spare).id)

    def _to_spare(self, option: Option) -> int:
        planet = self.scene.planets.get(option.place or "")
        there = planet.ships[self.decision.seat] if planet else option.limit + 1
        return there - self.picks.count(option.id)
