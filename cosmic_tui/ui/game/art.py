"""Planets, the gate and cards, as pictures."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.geometry import Region
from textual.renderables.digits import DIGITS, DIGITS3X3

from cosmic_tui.catalog.wrapping import wrap
from cosmic_tui.engine.views import CardView
from cosmic_tui.ui.canvas import BOLD, REVERSE, Canvas
from cosmic_tui.ui.game.scene import Scene

CardState = Literal["plain", "grey", "picked", "cursor"]
EDGES: dict[CardState, str] = {
    "plain": "╭╮╰╯─│",
    "grey": "╭╮╰╯┄┆",
    "picked": "╔╗╚╝═║",
    "cursor": "┏┓┗┛━┃",
}
FADED = 3
VORTEX = (" ..... ", ".     +", ". **  +", ". *   +", ".  +++ ", " .     ")
Shade = Callable[[int, int], int | None]  # of a half cell: 0 lit, 1 plain, 2 shaded, or empty


def disc_width(rows: int) -> int:
    return max(4, 2 * rows - 1)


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
            left, label = x, f"({label})"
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
    if rows == 2:  # Too small for half cells to make it round.
        for row, glyphs in enumerate(("▗▆▆▖", "▝██▘")):
            globe.put(0, row, glyphs, Style(color=shades[FADED if faded else 1]))
        return globe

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
        canvas.box(Region(x, middle - 1, width - 2, 3), EDGES["plain"], ink)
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
    for row in range(region.height):
        for column in range(region.width):
            top, bottom = shade(column, 2 * row), shade(column, 2 * row + 1)
            if top is not None and top == bottom:
                # The background fills the gaps that some fonts leave between rows.
                glyph, ink = "█", f"{shades[top]} on {shades[top]}"
            elif top is not None:
                glyph, ink = "▀", shades[top] + ("" if bottom is None else f" on {shades[bottom]}")
            elif bottom is not None:
                glyph, ink = "▄", shades[bottom]
            else:
                continue
            canvas.put(region.x + column, region.y + row, glyph, Style.parse(ink))


def figure(scene: Scene, face: str) -> str:
    """The number that is all of the card's face, if it has one."""
    card = scene.catalog[face]
    match card.kind:
        case "attack":
            return f"{card.value:02d}"
        case "reinforcement":
            return f"+{card.value}"
    return ""


def short_name(scene: Scene, card: CardView) -> Text:
    """A card in few cells."""
    if card.face is None:
        return scene.inked("★" if card.back == "reward" else "?", "muted")
    alien = scene.catalog[card.face].alien
    name = f"✦{scene.words.card(alien)}" if alien else scene.words.card(card.face)
    return Text.assemble((figure(scene, card.face) or name, scene.card_ink(card.face)))


def card_width(scene: Scene, card: CardView) -> int:
    if card.face is None or figure(scene, card.face):
        return 9
    longest = max(map(cell_len, _name(scene, card.face).split()))
    return min(max(longest + 2, 10), 14 if scene.language == "ja" else 15)


def _name(scene: Scene, face: str) -> str:
    return scene.words.card(scene.catalog[face].alien or face).replace("・", " ")


def draw_card(
    canvas: Canvas,
    scene: Scene,
    region: Region,
    card: CardView,
    state: CardState = "plain",
    note: str = "",
) -> None:
    x, y, width, height = region
    inner = height - 2
    if card.face is None:
        ink = scene.palette["flare" if card.back == "reward" else "warp"]
        canvas.box(region, EDGES[state], ink)
        for row in range(inner):
            canvas.put(x + 1, y + 1 + row, "░" * (width - 2), ink)
        canvas.put(x + width // 2, y + height // 2, short_name(scene, card).plain, ink + BOLD)
    else:
        ink = scene.palette["muted"] if state == "grey" else scene.card_ink(card.face)
        canvas.box(region, EDGES[state], scene.palette["accent"] if state == "cursor" else ink)
        lines = _face(scene, card.face, width - 2, inner)
        for row, line in enumerate(lines, y + 1 + (inner - len(lines)) // 2):
            canvas.centre(x + 1, row, width - 2, Text(line, ink + BOLD))
        kind = scene.catalog[card.face].kind
        heading = Text(scene.words(f"reference.kind-{kind}"), ink)
        if heading.cell_len <= width - 2 and heading.plain not in lines[0]:
            canvas.centre(x + 1, y, width - 2, heading)
    if state == "cursor":
        canvas.centre(x, y + height - 1, width, Text(f"▸{note or '▲'}◂", scene.cursor_ink))
    elif note:
        canvas.centre(x, y + height - 1, width, Text(note, ink + REVERSE))


def _face(scene: Scene, face: str, width: int, rows: int) -> list[str]:
    number = figure(scene, face)
    if not number:
        name = _name(scene, face)
        words = name.split()  # Japanese would fill each line, and so break inside a word.
        by_word = len(words) <= rows and max(map(cell_len, words)) <= width < cell_len(name)
        return words if by_word else wrap(name, width)[:rows]
    if rows < 3 or scene.ascii or 3 * len(number) > width:
        return [number]
    return [
        "".join(DIGITS3X3[DIGITS.index(digit) * 3 + row].ljust(3) for digit in number)
        for row in range(3)
    ]
