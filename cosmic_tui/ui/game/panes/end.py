"""After the game: the race for colonies, and every hand."""

from rich.text import Text

from cosmic_tui.engine.public.views import PlayerView
from cosmic_tui.table.protocol import Over
from cosmic_tui.ui.canvas import BOLD, Canvas, cut, join, wrapped
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.panes.board_parts import score
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene

EIGHTHS = " ▁▂▃▄▅▆▇█"


class End(Pane):
    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        canvas = Canvas(width)
        over, view = scene.frame.prompt, scene.view
        if not isinstance(over, Over):
            return Picture(canvas)
        winners = view.winners or []
        ranked = sorted(view.players, key=lambda p: (p.seat not in winners, -p.score))
        left = min(max(width // 3 + 2, 24), 36)
        chart = width - left
        head = []
        if view.ending and height >= 3 + 2 * len(ranked):
            star = scene.inked("★", "warning", BOLD) if winners else Text()
            headline = join("  ", [star, telling.ending(scene), star])
            headline.stylize(BOLD)
            head = [*wrapped([headline], width), Text()]
            for line in head[:-1]:
                line.align("center", width)
        band = (height - 1 - len(head)) // len(ranked)
        gap = band > 3
        rows = min(max(band - 1 - gap, 1), 5)
        for player in ranked:
            y = canvas.height + (gap and player is not ranked[0])
            won = scene.inked("★" if player.seat in winners else " ", "warning", BOLD)
            name = join(" ", [won, scene.who(player.seat), telling.aliens_of(scene, player)])
            canvas.put(0, y + rows - 1, cut(name, left - 5))
            canvas.put(left - 4, y + rows - 1, score(scene, player))
            canvas.lines(left, y, _race(scene, over, player, chart, rows))
            hand = telling.cards_in_brief(scene, player.hand) or scene.text("no-cards", "muted")
            names = hand.split(scene.comma, include_separator=True)
            canvas.flow(2, y + rows, ((None, name) for name in names), gap=0)
        encounters = over.race[-1].encounter if over.race else 0
        legend = scene.text("race", "muted", n=encounters)
        legend.pad_left(min(left, width - legend.cell_len))
        return Picture(canvas, scene.text("standings"), head=[*head, legend])


def _race(scene: Scene, over: Over, player: PlayerView, width: int, rows: int) -> list[Text]:
    """The player's score through the game, as bars; in ASCII as digits, where it changes."""
    points = [point.scores[player.seat] for point in over.race] or [player.score]
    scores = [points[((x + 1) * len(points) - 1) // width] for x in range(width)]
    ink = scene.stroke(player.seat)
    if scene.ascii:
        steps = zip([None, *scores], scores, strict=False)
        line = "".join("-" if now == before else str(min(now, 9)) for before, now in steps)
        return [*[Text()] * (rows - 1), Text(line, ink)]
    top = max(scene.view.goal, *scores)
    heights = [max(1, round(now * rows * 8 / top)) for now in scores]
    return [
        Text("".join(EIGHTHS[max(0, min(8, high - 8 * row))] for high in heights), ink)
        for row in reversed(range(rows))
    ]
