"""The board as a picture: each alien's sheet, and beside it planets with their ships."""

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.catalog.wrapping import wrap_text
from cosmic_tui.engine.terms import Seat
from cosmic_tui.engine.views import PlanetView, PlayerView
from cosmic_tui.ui.canvas import BOLD, DOT, Canvas, Spot, cut, join
from cosmic_tui.ui.game import card_text, telling
from cosmic_tui.ui.game.panes.board_parts import fleets, name_tag, planet_label, score, signs, slots
from cosmic_tui.ui.game.scene import Marks, Scene
from cosmic_tui.ui.game.space_art import disc_width, draw_planet

FLEET = 5  # cells for a letter and four ships
NARROWEST_SHEET = 25
WIDEST_SHEET = 46
LARGEST_PLANET = 6  # rows


Bands = dict[Seat, tuple[object, Canvas]]  # each system as last drawn, and what from


def draw_picture(scene: Scene, marks: Marks, width: int, height: int, drawn: Bands) -> Canvas:
    players = scene.view.players
    pitch = height // len(players)
    rows = min(pitch, LARGEST_PLANET)
    sheet = min(max(width * 28 // 100, NARROWEST_SHEET), WIDEST_SHEET)
    canvas = Canvas(width)
    y = (height - pitch * len(players) + pitch - rows) // 2
    for player in players:
        system = slots(scene, player)
        spots = [Spot("seat", player.seat), *(Spot("place", each.id) for each in system if each)]
        own = [(spot in marks.cursor, marks.picked.get(spot)) for spot in spots]
        source = (scene, width, rows, marks.lit, own)
        if player.seat not in drawn or drawn[player.seat][0] != source:
            band = Canvas(width)
            _draw_sheet(band, scene, marks, player, Region(0, 0, sheet, rows))
            band.reach(
                _draw_system(band, scene, marks, system, Region(sheet, 0, width - sheet, rows))
            )
            drawn[player.seat] = (source, band)
        band = drawn[player.seat][1]
        canvas.stamp(0, y, band)
        y += band.height + pitch - rows
    return canvas


def _draw_sheet(canvas: Canvas, scene: Scene, marks: Marks, player: PlayerView, at: Region) -> None:
    width = at.width - 3
    goal = scene.view.goal
    pips = Text.assemble(
        ("●" * min(player.score, goal), scene.ink(player.seat)),
        scene.inked("○" * (goal - player.score), "faint"),
    )
    hand = scene.text("cards", "muted", n=len(player.hand))
    standing = join(" ", [pips, score(scene, player), hand])
    held = join(DOT, telling.holdings(scene, player))
    summaries = [scene.summary(power.alien) for power in player.powers if power.alien]
    free = at.height - 2
    about = scene.inked(" / ".join(summaries), "muted")
    lines = wrap_text(held, width) if held else []
    rest = telling.presence(scene, player.seat)
    if len(lines) > free:
        rest = join(" ", [rest, telling.badges(scene, player)])
    if len(lines) < free:
        lines += wrap_text(about, width)
    for power in player.powers:
        timing = wrap_text(join(DOT, card_text.timing(scene, power.alien)), width)
        if power.alien and len(lines) + len(timing) <= free:
            lines += timing
    tag = name_tag(scene, marks, player, at.width - 1, rest=rest)
    if free == 1:  # The pips move up, so that the summary can start beside the score.
        gap = at.width - 1 - tag.cell_len - pips.cell_len
        tag += Text(" " * gap) + pips if gap > 0 else ""
        standing = join(" ", [score(scene, player), scene.text("cards", n=len(player.hand))])
        if not held and len(wrap_text(about, width)) > free:
            standing, *lines = wrap_text(join("  ", [standing, about]), width)
    if len(lines) > free > 0:
        lines[free - 1] = cut(lines[free - 1] + "…", width)
    top = at.y
    canvas.put(0, top, tag)
    canvas.lines(3, top + 1, [standing, *lines[:free]])
    for row in range(top + 1, at.bottom):
        canvas.put(1, row, "│", scene.ink(player.seat))
    canvas.spots[Spot("seat", player.seat)] = at


def _draw_system(
    canvas: Canvas, scene: Scene, marks: Marks, system: list[PlanetView | None], area: Region
) -> int:
    """Returns the row after it. A crowded system gets smaller planets, then a second band."""
    even = area.width // len(system)
    rows = area.height
    while rows > 2 and disc_width(rows) + 2 + (FLEET if rows > 3 else 3) > even:
        rows -= 1
    needs = [
        disc_width(rows) + 1 + sum(_widths(_columns(scene, planet, area.height))) if planet else 0
        for planet in system
    ]
    if max(needs) <= even:
        needs = [even] * len(needs)
    elif (spare := area.width - sum(needs)) > 0:
        needs = [need + spare // len(needs) for need in needs]
    x, y = area.offset
    for planet, need in zip(system, needs, strict=True):
        if x + need > area.right and x > area.x:
            x, y = area.x, y + area.height
        if planet:
            _draw_planet(canvas, scene, marks, planet, Region(x, y, need, area.height), rows)
        x += need
    return y + area.height


def _columns(
    scene: Scene, planet: PlanetView, rows: int, *, drawn: bool = False
) -> list[list[Text]]:
    things = [
        thing for thing in (*fleets(scene, planet, drawn=drawn), signs(scene, planet)) if thing
    ]
    return [things[start : start + rows] for start in range(0, len(things), rows)]


def _widths(columns: list[list[Text]]) -> list[int]:
    return [max(thing.cell_len for thing in column) + 1 for column in columns]


def _draw_planet(
    canvas: Canvas, scene: Scene, marks: Marks, planet: PlanetView, at: Region, rows: int
) -> None:
    spot = Spot("place", planet.id)
    canvas.spots[spot] = at
    colour, label = planet_label(scene, planet)
    top = at.y + (at.height - rows + 1) // 2
    middle = top + rows // 2
    disc = disc_width(rows)
    choosing = any(lit.kind == "place" for lit in marks.lit)
    bracketed = spot in marks.lit and len(label) + 2 <= disc and (rows > 2 or scene.outlines)
    shown = f"[{label}]" if bracketed else label
    faded = choosing and spot not in marks.lit
    draw_planet(canvas, scene, at.x + 1, top, rows, colour, shown, faded=faded)
    room = at.width - disc
    columns = _columns(scene, planet, at.height, drawn=True)
    if sum(_widths(columns)) > room:
        columns = _columns(scene, planet, at.height)
    x = at.x + 1 + disc + (room > FLEET + 3 and room - sum(_widths(columns)) > 1)
    for column, width in zip(columns, _widths(columns), strict=True):
        first = max(at.y, min(middle - (len(column) - 1) // 2, at.bottom - len(column)))
        canvas.lines(x, first, column)
        x += width
    encounter = scene.view.encounter
    aimed = encounter is not None and encounter.planet == planet.id
    if aimed:
        canvas.put(at.x, middle, scene.inked("►", "warning", BOLD))
    if spot in marks.cursor:
        canvas.centre(at.x + 1, middle, disc, scene.under_cursor(Text(f"▸{label}◂")))
    if (aimed or spot in marks.cursor) and not scene.outlines:
        canvas.tint(at, scene.palette["spotlight" if spot in marks.cursor else "button"])
    if count := marks.picked.get(spot):
        canvas.put(at.x, top, scene.under_cursor(Text(f"✓{count}")))
