"""What the charts of the results share."""

from collections.abc import Sequence

from rich.text import Text

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import PlayerView
from cosmic_tui.ui.canvas import BOLD, join
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.scene import Scene

EIGHTHS = " ▁▂▃▄▅▆▇█"


def ranked(scene: Scene) -> list[PlayerView]:
    winners = scene.view.winners or []
    return sorted(scene.view.players, key=lambda each: (each.seat not in winners, -each.score))


def name_cells(width: int) -> int:
    return min(max(width // 3 + 2, 24), 36)


def starred(scene: Scene, player: PlayerView) -> Text:
    won = scene.inked("★" if player.seat in (scene.view.winners or ()) else " ", "warning", BOLD)
    return join(" ", [won, scene.who(player.seat), telling.aliens_of(scene, player)])


def spread(points: Sequence[int], width: int) -> list[int]:
    """One for each column."""
    return [points[((x + 1) * len(points) - 1) // width] for x in range(width)]


def bars(
    scene: Scene, seat: Seat, values: Sequence[int | None], top: int, rows: int, unit: int = 1
) -> list[Text]:
    """In ASCII, a digit for so many units, wherever it changes. None leaves a gap."""
    ink = scene.stroke(seat)
    if scene.ascii:
        digits = [" " if now is None else str(min(now // unit, 9)) for now in values]
        steps = zip([None, *digits], digits, strict=False)
        line = "".join("-" if now == before != " " else now for before, now in steps)
        return [*[Text()] * (rows - 1), Text(line, ink)]
    heights = [0 if now is None else max(1, round(now * rows * 8 / top)) for now in values]
    return [
        Text("".join(EIGHTHS[max(0, min(8, high - 8 * row))] for high in heights), ink)
        for row in reversed(range(rows))
    ]
