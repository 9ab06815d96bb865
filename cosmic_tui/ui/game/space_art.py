"""Planets, the gate and the warp, as pictures."""

from collections.abc import Callable
from functools import cache

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.geometry import Region

from cosmic_tui.ui.canvas import BOLD, ROUNDED, Canvas
from cosmic_tui.ui.game.scene import Scene

FADED = 3
VORTEX = (" ..... ", ".     +", ". **  +", ". *   +", ".  +++ ", " .     ")
Shade = Callable[[int, int], int | None]  # of a half cell: 0 lit, 1 plain, 2 shaded, or empty


def disc_width(rows: int) -> int:
    return max(5, 2 * rows - 1)


def draw_planet(
    canvas: Canvas,
    scene: Scene,
    x: int,
    y: int,
    rows: int,
    colour: str,
    label: str,
    *,
    faded: bool = False,
) -> None:
    width = disc_width(rows)
    middle = y + rows // 2
    left = x + (width - cell_len(label)) // 2
    if scene.outlines:
        ink = scene.palette["muted" if scene.palette[colour].bgcolor else colour]
        if rows > 2:
            arc = "-" * (width - 4)
            outline = [f" .{arc}.", *[f"({' ' * (width - 2)})"] * (rows - 2), f" '{arc}'"]
            canvas.lines(x, y, (Text(line, ink) for line in outline))
        elif label.isalnum():
            left, label = left - 1, f"({label})"
        canvas.put(left, middle, label, ink + BOLD)
    else:
        canvas.stamp(x, y, _globe(rows, scene.palette.planets[colour], faded))
        ground = scene.palette.planets[colour][FADED]
        ink = scene.palette["text"] + Style(bgcolor=ground) if faded else _lettering(scene, colour)
        canvas.put(left, middle, label, ink)


@cache
def _globe(rows: int, shades: tuple[str, ...], faded: bool) -> Canvas:
    """Lit from the upper left. The top half row is empty, to part it from the planet above."""
    width = disc_width(rows)
    globe = Canvas(width)
    if rows == 2:
        return _small_globe((shades[FADED],) * 3 if faded else shades)

    def shade(across: int, down: int) -> int | None:
        u, v = (2 * across + 1) / width - 1, (2 * down - 1) / width - 1
        if u * u + v * v > 1.03:
            return None
        if faded:
            return FADED
        from_light = (u + 0.45) ** 2 + (v + 0.45) ** 2
        return 0 if from_light < 0.25 else 1 if from_light < 1.25 else 2

    _paint(globe, Region(0, 0, width, rows), shades, shade)
    return globe


def _small_globe(shades: tuple[str, ...]) -> Canvas:
    """Too small for half cells to make it round, so it is cut in eighths."""
    globe = Canvas(disc_width(2))
    for x, (glyph, shade) in enumerate(zip("▗▆▇▆▖", (0, 0, 1, 1, 1), strict=True)):
        globe.put(x, 0, glyph, Style(color=shades[shade]))
    for x, (glyph, shade) in enumerate(zip("▝▁█▁▘", (1, 1, 1, 2, 2), strict=True)):
        # Fonts have few blocks that hang from the top of a cell, so a low one is reversed.
        globe.put(x, 1, glyph, Style(color=shades[shade], reverse=glyph == "▁"))
    return globe


def draw_gate(canvas: Canvas, scene: Scene, region: Region, colour: str, ships: int) -> None:
    """A cone that points right, with the number of ships in it."""
    x, y, width, rows = region
    middle = y + rows // 2

    def shade(across: int, down: int) -> int | None:
        off_axis = abs(down + 0.5 - (2 * (rows // 2) + 1))
        if off_axis > 0.5 + (rows - 1) * (1 - across / (width + 1)) + 0.2:
            return None
        return 1 if off_axis < 1 else 0 if down < rows else 2

    if scene.outlines:
        ink = scene.palette[colour]
        canvas.box(Region(x, middle - 1, width - 2, 3), ROUNDED, ink)
        canvas.put(x + width - 2, middle, "══", ink)
        canvas.put(x + 2, middle, f"▲{ships}", ink + BOLD)
    else:
        _paint(canvas, region, scene.palette.planets[colour], shade)
        canvas.put(x + 2, middle, f"▲{ships}", _lettering(scene, colour))


def draw_vortex(canvas: Canvas, scene: Scene) -> None:
    """The warp, in the top left corner."""

    def shade(across: int, down: int) -> int | None:
        return {"*": 0, "+": 1, ".": 2}.get(VORTEX[down][across])

    if scene.outlines:
        canvas.lines(0, 0, (scene.inked(line, "warp") for line in (" .-.", "( @ )", " '-'")))
    else:
        _paint(canvas, Region(0, 0, len(VORTEX[0]), 3), scene.palette.planets["warp"], shade)


def _lettering(scene: Scene, colour: str) -> Style:
    return Style.parse(f"bold #000000 on {scene.palette.planets[colour][1]}")


def _paint(canvas: Canvas, region: Region, shades: tuple[str, ...], shade: Shade) -> None:
    def colour(across: int, down: int) -> str | None:
        return None if (dot := shade(across, down)) is None else shades[dot]

    canvas.dots(region, colour)
