"""After the game: each player's chance to win as it went, and where it turned."""

import math
from bisect import bisect_left

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.table.protocol import Review, TurningPoint
from cosmic_tui.ui.canvas import BOLD, DOT, Canvas, Spot, cut, join
from cosmic_tui.ui.game.forms.over import TURNING
from cosmic_tui.ui.game.panes.charts import bars, name_cells, ranked, spread, starred
from cosmic_tui.ui.game.scene import Scene

TOLD_OUTCOMES = ("offense", "defense", "both-lose", "deal", "no-deal")
MOST_ROWS = 4


def chances_legend(scene: Scene, review: Review) -> Text:
    first, last = review.chances[0], review.chances[-1]
    if len(review.chances) <= last.encounter - first.encounter:
        return scene.say(message("review.legend-gaps"), "muted")
    if scene.ascii:
        return scene.say(message("review.legend-tens"), "muted")
    return scene.say(message("review.legend", top=_top(review)), "muted")


def _top(review: Review) -> int:
    """The win itself goes off the chart, or it would flatten all that led to it."""
    highest = max((max(point.percent) for point in review.chances[:-1]), default=100)
    return math.ceil(highest / 10) * 10


def draw_chances(
    canvas: Canvas, scene: Scene, review: Review, cursor: frozenset[Spot], height: int
) -> None:
    width, players = canvas.width, ranked(scene)
    left = name_cells(width)
    percent = {point.encounter: point.percent for point in review.chances}
    columns = spread(range(min(percent), max(percent) + 1), width - left)
    told = [
        wrap_text(_turning_point(scene, point, percent), width - 4)
        for point in review.turning_points
    ]
    spare = height - 1 - sum(map(len, told))
    rows = min(max(spare // len(players), 1), MOST_ROWS)
    for player in players:
        y = canvas.height
        line = [percent[n][player.seat] if n in percent else None for n in columns]
        best = max(point.percent[player.seat] for point in review.chances)
        canvas.put(0, y + rows - 1, cut(starred(scene, player), left - 6))
        canvas.put(left - 5, y + rows - 1, scene.inked(f"{best:3}%", "muted"))
        canvas.lines(left, y, bars(scene, player.seat, line, _top(review), rows, unit=10))
    marks = canvas.height
    canvas.reach(marks + 1 + (spare > rows * len(players)))
    for number, (point, lines) in enumerate(zip(review.turning_points, told, strict=True), 1):
        spot, y = Spot(TURNING, number), canvas.height
        ink = scene.cursor_ink if spot in cursor else scene.palette["accent"] + BOLD
        x = min(bisect_left(columns, point.encounter), len(columns) - 1)
        canvas.put(left + x + columns.count(point.encounter) // 2, marks, str(number), ink)
        canvas.put(0, y, f"{'▸' if spot in cursor else ' '}{number} ", ink)
        canvas.lines(4, y, lines)
        canvas.spots[spot] = Region(0, y, width, len(lines))


def _turning_point(scene: Scene, point: TurningPoint, percent: dict[int, list[int]]) -> Text:
    """Who met, how it ended, and who gained and lost most by it."""
    before, after = percent[point.encounter - 1], percent[point.encounter]
    seats = sorted(range(len(after)), key=lambda seat: after[seat] - before[seat])
    key, leaders = "review.met" if len(point.leaders) == 2 else "review.encounter", point.leaders
    parts = [scene.say(message(key, n=point.encounter, who=leaders[:1], target=leaders[1:]))]
    if point.outcome in TOLD_OUTCOMES:
        parts.append(scene.say(Message(f"log.outcome-{point.outcome}")))
    swings = (
        scene.say(message("review.swing", who=seat, before=before[seat], after=after[seat]))
        for seat in (seats[-1], seats[0])
    )
    return join(DOT, [*parts, join(scene.comma, swings)])
