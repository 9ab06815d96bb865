"""The board as a table, one row a system, for a small window."""

import re

from rich.text import Text
from textual.geometry import Region

from cosmic_tui.engine.public.views import PlanetView, PlayerView
from cosmic_tui.ui.canvas import BOLD, Canvas, Spot, join
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.panes.board_parts import (
    LIT,
    fleets,
    gap_mark,
    name_tag,
    on_the_grid,
    planet_label,
    score,
    signs,
    slots,
    tag_width,
)
from cosmic_tui.ui.game.scene import Highlights, Scene

NUMBERS = 7  # cells for the score and the size of the hand
CARDS = 8  # cells for the size of the hand, in words
NARROWEST_NAME = 12
WIDEST_NAME = 28
FOR_THE_HEADING = 1  # cell more for a name, without which "score" does not fit above
ONE_ROW = 56  # cells: with fewer, a system's planets go on a row below its player


def draw_table(scene: Scene, highlights: Highlights, width: int) -> tuple[Canvas, Text]:
    """The rows, and a heading for them."""
    if width < ONE_ROW:
        return _draw_upright(scene, highlights, width)
    players = scene.seated
    systems = [slots(scene, player) for player in players]
    own = scene.view.settings.planets
    room = width - 1 - NUMBERS - NARROWEST_NAME - 1
    for gap in (" ", ""):
        cells = [_cells(scene, player, gap) for player in players]
        columns = [max(row[n].cell_len for row in cells) + 1 for n in range(own)]
        newcomers = max(sum(cell.cell_len + 1 for cell in row[own:]) for row in cells)
        if sum(columns) + newcomers <= room - 5 * len(gap):
            break
    spare = room - sum(columns)
    aligned = spare >= 0
    spare -= newcomers if newcomers <= spare else 0
    if not gap and spare > FOR_THE_HEADING:
        columns, left_over = _with_room_for_marks(columns, spare - FOR_THE_HEADING)
        spare = left_over + FOR_THE_HEADING
    wish = max(5 + spare // 4, max(tag_width(scene, each) for each in players) - NARROWEST_NAME)
    name_width = NARROWEST_NAME + max(0, min(spare, WIDEST_NAME - NARROWEST_NAME, wish))
    columns = [n + (spare - name_width + NARROWEST_NAME) // len(columns) for n in columns]
    left = 1 + name_width + NUMBERS
    canvas, numbered = Canvas(width), columns
    for player, system, row in zip(players, systems, cells, strict=True):
        y = canvas.height
        _draw_name(canvas, scene, highlights, player, name_width)
        canvas.put(name_width + 5, y, f"{len(player.hand):3d}", scene.palette["muted"])
        canvas.spots[Spot("seat", player.seat)] = Region(0, y, left, 1)
        x = left
        fits = left + sum(columns) + sum(cell.cell_len + 1 for cell in row[own:]) <= width
        sizes = [cell.cell_len + 1 for cell in row]
        if aligned and fits:
            sizes[:own] = columns
            if _is_numbered(scene, system) and len(sizes) > len(numbered):
                numbered = sizes
        else:
            sizes, left_over = _with_room_for_marks(sizes, width - left - sum(sizes))
            sizes = _with_room_for_spaces(scene, system, sizes, left_over)
        for planet, cell, size in zip(system, row, sizes, strict=True):
            if planet and not gap and (spaced := _cell(scene, planet, " ")).cell_len + 1 < size:
                cell = spaced
            if x + size > width and x > left:
                x, y = left, y + 1
            _draw_cell(canvas, scene, highlights, planet, cell, Region(x, y, size, 1), x == left)
            x += size
    words = scene.words("screen.board-heading")
    numbers = "".join(f" {n + 1:<{size - 1}}" for n, size in enumerate(numbered) if aligned)
    indent = " " * (left - Text(words).cell_len)
    return canvas, scene.inked(indent + words + numbers, "muted")


def _is_numbered(scene: Scene, system: list[PlanetView | None]) -> bool:
    """No planet of it came from elsewhere."""
    return all(planet_label(scene, planet)[1].isdigit() for planet in system if planet)


def _draw_upright(scene: Scene, highlights: Highlights, width: int) -> tuple[Canvas, Text]:
    canvas, own = Canvas(width), scene.view.settings.planets
    even = (width - 1) // own
    for player in scene.seated:
        y, cards = canvas.height, scene.text("cards", "muted", n=len(player.hand))
        _draw_name(canvas, scene, highlights, player, width - NUMBERS - CARDS)
        canvas.put(width - cards.cell_len - 1, y, cards)
        canvas.spots[Spot("seat", player.seat)] = Region(0, y, width, 1)
        system = slots(scene, player)
        for gap in (" ", ""):
            cells = _cells(scene, player, gap)
            needs = [cell.cell_len + 1 for cell in cells]
            if (spare := width - 1 - sum(needs)) >= 0:
                needs = on_the_grid(needs, even, spare)
                break
        x, y = 1, y + 1
        for planet, cell, need in zip(system, cells, needs, strict=True):
            if x + need > width and x > 1:
                x, y = 1, y + 1
            _draw_cell(canvas, scene, highlights, planet, cell, Region(x, y, need, 1), x == 1)
            x += need
    return canvas, scene.inked(" " + "".join(f" {n + 1:<{even - 1}}" for n in range(own)), "muted")


def _with_room_for_marks(sizes: list[int], spare: int) -> tuple[list[int], int]:
    """A cell more for each planet but the first, as far as they go; and how many are left."""
    wider = [size + (0 < n <= spare) for n, size in enumerate(sizes)]
    return wider, spare - sum(wider) + sum(sizes)


def _with_room_for_spaces(
    scene: Scene, system: list[PlanetView | None], sizes: list[int], spare: int
) -> list[int]:
    sizes = sizes[:]
    for n, planet in enumerate(system):
        if planet and 0 < (more := _cell(scene, planet, " ").cell_len + 2 - sizes[n]) <= spare:
            sizes[n], spare = sizes[n] + more, spare - more
    return sizes


def _cells(scene: Scene, player: PlayerView, gap: str) -> list[Text]:
    return [
        _cell(scene, planet, gap) if planet else gap_mark(scene, player.seat, slot)
        for slot, planet in enumerate(slots(scene, player))
    ]


def _cell(scene: Scene, planet: PlanetView, gap: str) -> Text:
    colour, label = planet_label(scene, planet)
    stranger = Text() if label.isdigit() else scene.inked(f"({label})", colour)
    ships = join(gap, fleets(scene, planet)) or scene.inked("-", "muted")
    if not gap:
        # With no spaces, the letters must part the fleets; and R2O1 would read as R201.
        ships.plain = re.sub(r"(?<=\d)O", "o", ships.plain)
        ships.highlight_regex(r"[A-Za-z]", BOLD)
        if not (stranger or planet.ships[planet.system]):
            ships.pad_left(1)  # for a mark, which elsewhere takes the place of the owner's letter
    return stranger + join(gap, [ships, signs(scene, planet)])


def _draw_name(
    canvas: Canvas, scene: Scene, highlights: Highlights, player: PlayerView, width: int
) -> None:
    y = canvas.height
    badges = telling.reward_backs(scene, player) + telling.badges(scene, player)
    rest = join(" ", [telling.presence(scene, player.seat), badges])
    if scene.frame.mine == [player.seat] and tag_width(scene, player) + rest.cell_len > width:
        rest = badges
    canvas.put(0, y, name_tag(scene, highlights, player, width, rest=rest))
    canvas.put(width + 2, y, score(scene, player))


def _draw_cell(
    canvas: Canvas,
    scene: Scene,
    highlights: Highlights,
    planet: PlanetView | None,
    cell: Text,
    at: Region,
    is_first: bool,
) -> None:
    edge, mark = scene.inked("│", "faint"), Text()
    if planet:
        spot = Spot("place", planet.id)
        canvas.spots[spot] = at
        encounter = scene.view.encounter
        if encounter and encounter.planet == planet.id:
            mark = scene.inked("►", "warning", BOLD)
            cell.stylize_before(scene.palette["button"] + BOLD)
        if highlights.picked.get(spot):
            mark = scene.inked("✓", "accent", BOLD)
        if spot in highlights.cursor:
            mark, cell = scene.inked("▸", "accent", BOLD), scene.under_cursor(cell)
        elif spot in highlights.lit:
            cell.stylize(LIT + BOLD)
    canvas.reach(at.y + 1)
    # Two planets are always parted, by a line or a blank, so a mark goes wherever that allows.
    if not mark or is_first or canvas.rows[at.y][at.x - 1][0] == " ":
        canvas.put(at.x, at.y, (mark or edge) + cell)
    elif cell.cell_len + 1 < at.width:
        canvas.put(at.x, at.y, edge + mark + cell)
    else:
        spared = " (" + scene.letter(planet.system) if planet else ""
        canvas.put(at.x, at.y, edge + mark + cell[1:] if cell.plain[0] in spared else mark + cell)
