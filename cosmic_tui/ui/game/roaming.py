"""The cursor away from the question, looking at what is on the table."""

from dataclasses import dataclass

from rich.text import Text

from cosmic_tui.ui.canvas import DOT, Spot, join, step
from cosmic_tui.ui.game import card_text, explaining
from cosmic_tui.ui.game.history import worded
from cosmic_tui.ui.game.panes.log import Log
from cosmic_tui.ui.game.panes.pane import Pane
from cosmic_tui.ui.game.scene import Highlights, Scene
from cosmic_tui.ui.game.tabletop import Tabletop

PAGE = 8  # lines of the log


@dataclass
class Roaming:
    pane: Pane
    spot: Spot

    @classmethod
    def into(cls, pane: Pane) -> "Roaming | None":
        if isinstance(pane, Log):
            history = pane.history
            return cls(pane, Spot("line", history.start_reading())) if history.entries else None
        spot = next((spot for spot in pane.spots if spot.kind in pane.KINDS), None)
        return spot and cls(pane, spot)

    @classmethod
    def onward(cls, top: Tabletop, now: "Roaming | None", *, back: bool) -> "Roaming | None":
        """The next pane with something in it; after the last comes the question."""
        order = [top.hand, top.colonies, top.hazard, top.warp, top.encounter, top.log_pane]
        if back:
            order.reverse()
        rest = order[order.index(now.pane) + 1 :] if now else order
        return next(filter(None, map(cls.into, rest)), None)

    @property
    def lost(self) -> bool:
        """What it rested on has gone."""
        if isinstance(self.pane, Log):
            return int(self.spot.key) >= len(self.pane.history.entries)
        return self.spot not in self.pane.spots

    def move(self, key: str) -> None:
        if isinstance(self.pane, Log):
            by = {"up": -1, "left": -1, "pageup": -PAGE, "pagedown": PAGE}.get(key, 1)
            last = len(self.pane.history.entries) - 1
            self.spot = Spot("line", max(0, min(int(self.spot.key) + by, last)))
        else:
            self.spot = step(self.pane.spots, self.spot, key)

    def subjects(self, scene: Scene) -> list[str]:
        if isinstance(self.pane, Log):
            return self.pane.history.subjects(scene, int(self.spot.key))
        return explaining.subjects(scene, self.spot)

    def describe(self, scene: Scene, asked: Highlights) -> list[Text]:
        if isinstance(self.pane, Log):
            cards = self.subjects(scene)
            line = worded(scene, self.pane.history.entries[int(self.spot.key)])
            names = [join(DOT, [scene.card(c), Text(scene.summary(c))]) for c in cards]
            return [line, *names]
        lines = explaining.describe(scene, self.spot)
        if self.spot.kind == "hand":
            card = str(self.spot.key)
            if self.spot not in asked.lit and any(spot.kind == "hand" for spot in asked.lit):
                lines.insert(0, card_text.why_grey(scene, card))
            if rule := scene.frame.stops.get(card):
                lines.insert(0, scene.text(f"stop-{rule}", "accent", card=card))
        return lines
