"""The title's picture: the name, and behind it stars and planets that fit any window."""

import math
import random
from itertools import product
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip

from cosmic_tui.ui.canvas import BOLD, Canvas, strip
from cosmic_tui.ui.pages.words import Worded
from cosmic_tui.ui.palette import Palette

NAME = (
    "▄███████ ▄██████▄ ▄███████ ███▄  ▄███ ██ ▄███████",
    "██       ██    ██ ██       ██▀████▀██ ██ ██      ",
    "██       ██    ██ ▀██████▄ ██  ▀▀  ██ ██ ██      ",
    "██       ██    ██       ██ ██      ██ ██ ██      ",
    "▀███████ ▀██████▀ ███████▀ ██      ██ ██ ▀███████",
)
SURNAME = "     ".join("ENCOUNTER")
DUSK = ("#5fd7ff", "#5fafff", "#8787ff", "#af87ff", "#d787ff")
DAWN = ("#0087d7", "#005fd7", "#5f5fd7", "#875fd7", "#8700d7")
CELLS_A_STAR = 45
STARS = (*[("·", "faint")] * 6, *[("·", "muted")] * 3, ("+", "faint"), ("✦", "flare"))
RING = (1.25, 1.9)  # its edges, in radii
RING_TILT, RING_FLATNESS = -0.4, 0.33


class Planet(NamedTuple):
    """Its place is a share of the window, and its radius a share of the window's smaller side."""

    colour: str
    x: float
    y: float
    radius: float
    ringed: bool = False


PLANETS = (
    Planet("blue", 0.02, 0.92, 0.29),
    Planet("red", 0.08, 0.2, 0.08),
    Planet("orange", 0.9, 0.5, 0.09, ringed=True),
    Planet("green", 0.94, 0.1, 0.04),
    Planet("purple", 0.86, 0.86, 0.06),
)


class Logo(Worded):
    def render(self) -> Content:
        palette = self.cosmic.palette
        shades = DUSK if self.app.current_theme.dark else DAWN
        inks = [Style.parse(shade) if palette.planets else palette["accent"] for shade in shades]
        rows = [Text.assemble(row) for row in zip(NAME, inks, strict=True)]
        rows.append(Text.assemble((SURNAME, palette["flare"] + BOLD)))
        return Content.from_rich_text(Text("\n").join(rows))


class Sky(Worded):
    _drawn_for: object = None

    def render_line(self, y: int) -> Strip:
        app = self.cosmic
        if self._drawn_for != (now := (self.size, app.palette, app.ascii)):
            self._drawn_for = now
            self._canvas = _draw(*now)
        return strip(self._canvas.rows[y], self.rich_style)


def _draw(size: Size, palette: Palette, ascii: bool) -> Canvas:
    canvas = Canvas(size.width)
    canvas.reach(size.height)
    dice = random.Random(5)
    for _ in range(size.area // CELLS_A_STAR):
        star, ink = dice.choice(STARS)
        x, y = int(dice.random() * size.width), int(dice.random() * size.height)
        canvas.put(x, y, star, palette[ink])
    for planet in PLANETS:
        _draw_planet(canvas, size, planet, palette, filled=bool(palette.planets) and not ascii)
    return canvas


def _draw_planet(
    canvas: Canvas, size: Size, planet: Planet, palette: Palette, *, filled: bool
) -> None:
    """A cell is two square dots, one above the other."""
    radius = round(planet.radius * min(size.height * 2, size.width * 0.6))
    # A centre between dots makes the roundest disc.
    middle_x, middle_y = int(planet.x * size.width) + 0.5, int(planet.y * size.height * 2) + 0.5
    reach = radius * (RING[1] if planet.ringed else 1) + 1

    def shade(x: int, y: int) -> int | None:
        return _shade((x - middle_x) / radius, (y - middle_y) / radius, planet.ringed)

    corner = (int(middle_x - reach), int(middle_y - reach) // 2)
    far_corner = (int(middle_x + reach) + 1, int(middle_y + reach) // 2 + 1)
    box = Region.from_corners(*corner, *far_corner).intersection(size.region)

    def colour(across: int, down: int) -> str | None:
        inks = (*palette.planets[planet.colour][:3], palette.inks["muted"])
        return None if (dot := shade(box.x + across, 2 * box.y + down)) is None else inks[dot]

    if filled:
        canvas.dots(box, colour)
        return
    for y, x in product(box.line_range, box.column_range):
        if dots := [dot for dot in (shade(x, 2 * y), shade(x, 2 * y + 1)) if dot is not None]:
            canvas.put(x, y, "@o:="[dots[0]], palette[planet.colour])


def _shade(x: float, y: float, ringed: bool) -> int | None:
    """0 to 2 from lit to shaded, 3 on the ring, None in space. The planet's radius is 1."""
    on_planet = math.hypot(x, y) <= 1
    along = x * math.cos(RING_TILT) + y * math.sin(RING_TILT)
    across = y * math.cos(RING_TILT) - x * math.sin(RING_TILT)
    on_ring = RING[0] <= math.hypot(along, across / RING_FLATNESS) <= RING[1]
    if ringed and on_ring and (across > 0 or not on_planet):
        return 3
    from_light = math.hypot(x + 0.3, y + 0.45)
    return (from_light > 0.55) + (from_light > 1.1) if on_planet else None
