"""The board as a picture: each alien's sheet, and beside it planets with their ships."""

from collections.abc import Mapping

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import PlanetView
from cosmic_tui.ui.canvas import BOLD, Canvas, Spot
from cosmic_tui.ui.game.panes.board_parts import (
    fleets,
    gap_mark,
    on_the_grid,
    planet_label,
    signs,
    slots,
)
from cosmic_tui.ui.game.panes.sheet import draw_sheet
from cosmic_tui.ui.game.scene import Highlights, Scene
from cosmic_tui.ui.game.space_art import disc_width, draw_planet

GAP = 3  # cells for the mark of a planet that has gone
FLEET = 5  # cells for a letter and four ships
NARROWEST_SHEET = 25
SUMMARY_SHEET = 30  # two lines of it hold any alien's summary
WIDEST_SHEET = 46
SMALL_SYSTEM = 55  # cells for five small planets, each with a fleet
MOST_IN_A_BAND = 7  # planets
LARGEST_PLANET = 6  # rows

Bands = dict[Seat, tuple[object, Canvas]]  # each system as last drawn, and what from
Columns = list[list[Text]]  # what stands beside a planet


def draw_picture(
    scene: Scene,
    highlights: Highlights,
    width: int,
    height: int,
    drawn: Bands,
    said: Mapping[Seat, Message],
) -> Canvas:
    players = scene.seated
    bands = sum(1 + (len(slots(scene, player)) > MOST_IN_A_BAND) for player in players)
    pitch = height // bands
    rows = min(pitch, LARGEST_PLANET)
    sheet = min(max(width * 28 // 100, NARROWEST_SHEET), WIDEST_SHEET)
    if rows > 2:
        sheet = max(sheet, min(SUMMARY_SHEET, width - SMALL_SYSTEM))
    canvas = Canvas(width)
    y = (height - pitch * bands + pitch - rows) // 2
    for player in players:
        system = slots(scene, player)
        spots = [Spot("seat", player.seat), *(Spot("place", each.id) for each in system if each)]
        own = [(spot in highlights.cursor, highlights.picked.get(spot)) for spot in spots]
        source = (scene, width, rows, highlights.lit, own, said.get(player.seat))
        if player.seat not in drawn or drawn[player.seat][0] != source:
            band = Canvas(width)
            draw_sheet(
                band, scene, highlights, player, Region(0, 0, sheet, rows), said.get(player.seat)
            )
            area = Region(sheet, 0, width - sheet, rows)
            band.reach(_draw_system(band, scene, highlights, player.seat, area))
            drawn[player.seat] = (source, band)
        band = drawn[player.seat][1]
        canvas.stamp(0, y, band)
        y += band.height + pitch - rows
    return canvas


def _draw_system(
    canvas: Canvas, scene: Scene, highlights: Highlights, seat: Seat, area: Region
) -> int:
    """Returns the row after it. A crowded system gets smaller planets, then a second band."""
    system = slots(scene, scene.view.players[seat])
    even = area.width // len(system)
    rows = area.height
    while rows > 3 and disc_width(rows) + 2 + FLEET > even:
        rows -= 1
    needs = [
        disc_width(rows) + _width(_columns(scene, planet, area.height)) if planet else GAP
        for planet in system
    ]
    if (spare := area.width - sum(needs)) >= 0:
        needs = on_the_grid(needs, even, spare)
    x, y = area.offset
    for slot, (planet, need) in enumerate(zip(system, needs, strict=True)):
        if x + need > area.right and x > area.x:
            x, y = area.x, y + area.height
        if planet:
            _draw_planet(canvas, scene, highlights, planet, Region(x, y, need, area.height), rows)
        else:
            middle = y + (area.height - rows + 1) // 2 + rows // 2
            canvas.put(x + 1, middle, gap_mark(scene, seat, slot, need - 1))
        x += need
    return y + area.height


def _columns(scene: Scene, planet: PlanetView, rows: int, *, drawn: bool = False) -> Columns:
    things = [
        thing for thing in (*fleets(scene, planet, drawn=drawn), signs(scene, planet)) if thing
    ]
    return [things[start : start + rows] for start in range(0, len(things), rows)]


def _width(columns: Columns) -> int:
    """With a cell before each column; before the first, that is the cell for the target's arrow."""
    return sum(max(thing.cell_len for thing in column) + 1 for column in columns) or 1


def _clearest_columns(scene: Scene, planet: PlanetView, rows: int, room: int) -> Columns:
    """A free row parts these ships from the next system's, and is worth more than drawing them."""
    for height in (max(rows - 1, 2), rows):
        for drawn in (True, False):
            columns = _columns(scene, planet, height, drawn=drawn)
            if _width(columns) <= room:
                return columns
    return columns


def _draw_planet(
    canvas: Canvas, scene: Scene, highlights: Highlights, planet: PlanetView, at: Region, rows: int
) -> None:
    spot = Spot("place", planet.id)
    canvas.spots[spot] = at
    colour, label = planet_label(scene, planet)
    top = at.y + (at.height - rows + 1) // 2
    middle = top + rows // 2
    disc = disc_width(rows)
    choosing = any(lit.kind == "place" for lit in highlights.lit)
    bracketed = spot in highlights.lit and (rows > 2 or scene.outlines)
    shown = f"[{label}]" if bracketed else label
    faded = choosing and spot not in highlights.lit
    draw_planet(canvas, scene, at.x + 1, top, rows, colour, shown, faded=faded)
    room = at.width - disc
    columns = _clearest_columns(scene, planet, at.height, room)
    x = at.x + 1 + disc + (room > FLEET + 3 and room - _width(columns) > 1)
    for column in columns:
        first = max(at.y, min(middle - (len(column) - 1) // 2, at.bottom - len(column)))
        canvas.lines(x, first, column)
        x += _width([column])
    encounter = scene.view.encounter
    aimed = encounter is not None and encounter.planet == planet.id
    if aimed:
        canvas.put(at.x, middle, scene.inked("►", "warning", BOLD))
    if spot in highlights.cursor:
        canvas.centre(at.x + 1, middle, disc, scene.under_cursor(Text(f"▸{label}◂")))
    if (aimed or spot in highlights.cursor) and not scene.outlines:
        canvas.tint(at, scene.palette["spotlight" if spot in highlights.cursor else "button"])
    if count := highlights.picked.get(spot):
        canvas.put(at.x, top, scene.under_cursor(Text(f"✓{count}")))
