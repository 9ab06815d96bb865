"""After the game: the chances to win; or the race for colonies, and every hand."""

from rich.text import Text

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.table.protocol import Over
from cosmic_tui.ui.canvas import BOLD, Canvas, cut, join, wrapped
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.forms.over import TURNING
from cosmic_tui.ui.game.panes.board_parts import score
from cosmic_tui.ui.game.panes.chances import chances_legend, draw_chances
from cosmic_tui.ui.game.panes.charts import bars, name_cells, ranked, spread, starred
from cosmic_tui.ui.game.panes.pane import Pane, Picture
from cosmic_tui.ui.game.scene import Highlights, Scene


class End(Pane):
    KINDS = (TURNING,)
    page = "board"  # which hides it; or "chances" or "hands"

    def state(self) -> object:
        return self.page

    def draw(self, scene: Scene, highlights: Highlights, width: int, height: int) -> Picture:
        canvas = Canvas(width)
        over, view = scene.frame.prompt, scene.view
        if not isinstance(over, Over):
            return Picture(canvas)
        left, head = name_cells(width), []
        if view.ending and height >= 3 + 2 * len(view.players) + 5 * (self.page == "chances"):
            star = scene.inked("★", "warning", BOLD) if view.winners else Text()
            headline = join("  ", [star, telling.ending(scene), star])
            headline.stylize(BOLD)
            head = [*wrapped([headline], width), Text()]
            for line in head[:-1]:
                line.align("center", width)
        room = height - 1 - len(head)
        if over.review and self.page == "chances":
            draw_chances(canvas, scene, over.review, highlights.cursor, room)
            legend = chances_legend(scene, over.review)
            title, left = scene.say(Message("review.chances")), left - 5
        else:
            _draw_hands(canvas, scene, over, room)
            legend = scene.text("race", "muted", n=over.race[-1].encounter if over.race else 0)
            title = scene.text("standings")
        legend.pad_left(min(left, width - legend.cell_len))
        return Picture(canvas, title, head=[*head, legend])


def _draw_hands(canvas: Canvas, scene: Scene, over: Over, height: int) -> None:
    """Each under that player's score through the game."""
    players, left = ranked(scene), name_cells(canvas.width)
    band = height // len(players)
    gap = band > 3
    rows = min(max(band - 1 - gap, 1), 5)
    for player in players:
        y = canvas.height + (gap and player is not players[0])
        canvas.put(0, y + rows - 1, cut(starred(scene, player), left - 5))
        canvas.put(left - 4, y + rows - 1, score(scene, player))
        points = [point.scores[player.seat] for point in over.race] or [player.score]
        scores = spread(points, canvas.width - left)
        canvas.lines(left, y, bars(scene, player.seat, scores, max(scene.view.goal, *scores), rows))
        hand = telling.cards_in_brief(scene, player.hand) or scene.text("no-cards", "muted")
        names = hand.split(scene.comma, include_separator=True)
        canvas.flow(2, y + rows, ((None, name) for name in names), gap=0)
