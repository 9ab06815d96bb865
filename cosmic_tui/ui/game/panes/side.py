"""The two small panes beside the board."""

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.engine.public.terms import WARP
from cosmic_tui.ui.canvas import BOLD, Canvas, Spot, at_most, cut, join, wrapped
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene
from cosmic_tui.ui.game.space_art import VORTEX, draw_vortex


def _name(scene: Scene, hazard: str) -> Text:
    return scene.inked(scene.words.card(hazard), "warning", BOLD)


def _about_hazard(scene: Scene, hazard: str, width: int) -> list[Text]:
    marks = [
        label if mark.seat is None else telling.attributed(scene, mark.seat, label)
        for mark in scene.view.marks
        if mark.source == hazard
        for label in [scene.say(mark.label)]
    ]
    return wrapped(marks or [Text(scene.summary(hazard))], width)


class Hazard(Pane):
    KINDS = ("card",)

    @classmethod
    def rows(cls, scene: Scene, outer_width: int) -> int:
        width = outer_width - cls.FRAME.width
        return sum(
            len(wrap_text(_name(scene, hazard), width) + _about_hazard(scene, hazard, width))
            for hazard in scene.view.hazards
        )

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        canvas = Canvas(width)
        hazards = scene.view.hazards[::-1]
        title, subtitle = scene.text("hazard"), Text()
        cramped = len(hazards) <= height < self.rows(scene, width + self.FRAME.width)
        for position, hazard in enumerate(hazards):
            spot, y = Spot("card", hazard), canvas.height
            spare = height - y - (len(hazards) - position)
            name = wrap_text(_name(scene, hazard), width)
            if cramped and not position:
                # The newest has its name on the border, which leaves its rows for what it does.
                named = _name(scene, hazard)
                subtitle, name = title, []
                title = scene.under_cursor(named) if spot in highlights.cursor else named
            elif len(name) - 1 > spare:
                name = [cut(_name(scene, hazard), width)]
            canvas.lines(0, y, map(scene.under_cursor, name) if spot in highlights.cursor else name)
            spare -= len(name) - 1
            about = at_most(_about_hazard(scene, hazard, width), spare, width)
            canvas.lines(0, y + len(name), about)
            canvas.spots[spot] = Region(0, y, width, canvas.height - y)
        if not hazards:
            off = scene.view.settings.hazards == "off"
            canvas.put(0, 0, scene.text("hazards-off" if off else "no-hazard", "muted"))
        self.set_class(bool(hazards), "-alert")
        return Picture(canvas, title, subtitle)


class Warp(Pane):
    KINDS = ("place",)

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        players = scene.view.players
        roomy = width >= 24 and height >= 3
        left = len(VORTEX[0]) + 1 if roomy else 0
        spot = Spot("place", WARP)
        gone = join(" ", (scene.ships(p.seat, p.removed) for p in players if p.removed))
        for drawn, gap in ((roomy, 1), (False, 1), (False, 0)):
            canvas = Canvas(width)
            fleets = [scene.ships(p.seat, p.warp, drawn=drawn) for p in players if p.warp]
            fleets = fleets or [scene.text("empty", "muted")]
            if spot in highlights.cursor:
                fleets = [scene.under_cursor(fleet) for fleet in fleets]
            below = canvas.flow(left, 0, ((None, fleet) for fleet in fleets), gap=gap)
            if gone:
                words = [scene.text("removed", "muted"), *gone.split(" ")]
                canvas.flow(left, below, ((None, word) for word in words), gap=gap)
            if canvas.height <= height:
                break
        if roomy:
            draw_vortex(canvas, scene)
        canvas.spots[spot] = Region(0, 0, width, canvas.height)
        picked = highlights.picked.get(spot)
        return Picture(canvas, scene.text("warp"), Text(f"✓{picked}" if picked else ""))
