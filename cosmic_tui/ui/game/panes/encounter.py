"""The two sides, with the gate and its target between them."""

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.engine.public.terms import DEFENSE, SIDES, Phase, Place
from cosmic_tui.engine.public.views import EncounterView
from cosmic_tui.ui.canvas import BOLD, DOT, Canvas, Spot, join
from cosmic_tui.ui.game.panes.board_parts import planet_label
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.panes.party import Party, Stage
from cosmic_tui.ui.game.scene import Highlights, Scene
from cosmic_tui.ui.game.space_art import disc_width, draw_gate, draw_planet

PICTURE_WIDTH = 74
GATE = 8


class Encounter(Pane):
    KINDS = ("side", "place")
    stage = Stage.ALL

    def state(self) -> object:
        return self.stage

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        encounter = scene.view.encounter
        canvas = Canvas(width)
        if encounter is None and self.folded:
            canvas.put(0, 0, scene.text("no-encounter"))
            return Picture(canvas)
        if encounter is None:
            goal = wrap_text(scene.text("goal", "muted", n=scene.view.goal), width)
            for y, line in enumerate(goal, max(height - len(goal), 0) // 2):
                canvas.centre(0, y, width, line)
            return Picture(canvas, scene.text("encounter"))
        sides = [Party(scene, highlights, encounter, side, self.stage) for side in SIDES]
        if self.folded:
            _write_one_line(canvas, scene, sides)
        elif width >= PICTURE_WIDTH and height >= 4:
            eyed = next((str(spot.key) for spot in highlights.cursor if spot.kind == "place"), "")
            aiming = scene.view.phase is Phase.LAUNCH and Spot("place", eyed) in highlights.lit
            _draw_picture(canvas, scene, encounter.planet or eyed * aiming, sides, height)
        else:
            for side in sides:
                side.write(canvas, 2 if height >= 4 else 1)
        title = scene.text("encounter")
        if encounter.planet:
            title = scene.text("encounter-at", at=encounter.planet)
        if encounter.of_turn > 1:
            title = join(DOT, [title, scene.text("of-turn", "muted", n=encounter.of_turn)])
        return Picture(canvas, title, self._news(scene, encounter))

    def _news(self, scene: Scene, encounter: EncounterView) -> Text:
        if self.stage < Stage.ALL:
            return Text()
        if scene.view.in_play:
            return join(" ◂ ", map(scene.card, scene.view.in_play))
        result, total = encounter.outcome or encounter.standing, encounter.offense.total
        tied = result == DEFENSE and total is not None and total == encounter.defense.total
        how = "screen.outcome-tie" if tied else f"screen.outcome-{result}"
        if encounter.outcome:
            return scene.inked(scene.words(how), "good", BOLD)
        if encounter.standing:
            return scene.text("as-it-stands", "text", how=how)
        return scene.card(encounter.destiny) if encounter.destiny else Text()


def _write_one_line(canvas: Canvas, scene: Scene, sides: list[Party]) -> None:
    arrow = scene.inked(" ► ", "warning", BOLD)
    room = (canvas.width - arrow.cell_len) // 2
    offense, defense = ((side.spot, side.in_brief(room)) for side in sides)
    canvas.flow(0, 0, [offense, (None, arrow), defense], gap=0)


def _draw_picture(
    canvas: Canvas, scene: Scene, target: Place, sides: list[Party], height: int
) -> None:
    rows = 3 if height < 5 else 4 if height < 6 else 5
    middle = GATE + 3 + disc_width(rows)
    half = min((canvas.width - middle - 4) // 2, 36)
    left = (canvas.width - 2 * half - middle - 4) // 2
    x = left + half + 2
    sides[0].draw(canvas, Region(left, 0, half, rows), rows)
    sides[1].draw(canvas, Region(x + middle + 2, 0, half, rows), rows)
    sums = half + middle // 2 + 1
    sides[0].draw_sum(canvas, Region(left, rows, sums, height - rows))
    sides[1].draw_sum(canvas, Region(left + sums + 2, rows, sums, height - rows))
    offense = sides[0].view
    if offense.leader is not None:
        colour, ships = scene.colours[offense.leader], sum(offense.ships.values())
        draw_gate(canvas, scene, Region(x, 0, GATE, rows), colour, ships)
    if planet := scene.planets.get(target):
        canvas.put(x + GATE, rows // 2, scene.inked("►►", "warning", BOLD))
        draw_planet(canvas, scene, x + GATE + 3, 0, rows, *planet_label(scene, planet))
