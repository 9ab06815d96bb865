"""The board as a table, one row a system, for a small window."""

from collections.abc import Iterator

from rich.style import Style
from rich.text import Text
from textual.geometry import Region

from cosmic_tui.engine.views import PlanetView, PlayerView
from cosmic_tui.ui.canvas import BOLD, Canvas, Spot, cut, join
from cosmic_tui.ui.game import telling
from cosmic_tui.ui.game.art import short_name
from cosmic_tui.ui.game.scene import LETTERS, Marks, Scene

NUMBERS = 7  # cells for the score and the size of the hand
NARROWEST_NAME = 12
WIDEST_NAME = 28
LIT = Style(underline=True)


def slots(scene: Scene, player: PlayerView) -> list[PlanetView | None]:
    """A system's own planets by number, with gaps for those that left; then any newcomers."""
    here = {planet.id: planet for planet in scene.view.planets if planet.system == player.seat}
    own = [f"{player.colour}-{n + 1}" for n in range(scene.view.settings.planets)]
    return [*(here.pop(place, None) for place in own), *here.values()]


def planet_label(scene: Scene, planet: PlanetView) -> tuple[str, str]:
    """Its colour, and its number; with that colour's letter if it stands in another system."""
    colour, _, number = planet.id.rpartition("-")
    if colour not in LETTERS:
        return "white", "✦"
    return colour, number if colour == scene.colours[planet.system] else LETTERS[colour] + number


def fleets(scene: Scene, planet: PlanetView, *, drawn: bool = False) -> Iterator[Text]:
    """The owner's ships first. A star marks a fleet with a named ship in it."""
    named = {ship.seat for ship in scene.view.named_ships if ship.place == planet.id}
    for seat in sorted(range(len(planet.ships)), key=lambda seat: seat != planet.system):
        if planet.ships[seat]:
            yield scene.ships(seat, planet.ships[seat], drawn=drawn) + "*" * (seat in named)


def signs(scene: Scene, planet: PlanetView) -> Text:
    """What lies beside a planet."""
    found = Text()
    for held in planet.piles:
        if len(held.cards) > 1:
            found += scene.inked(f"■{len(held.cards)}", "other")
        elif held.cards and held.cards[0].face:
            name = short_name(scene, held.cards[0]).plain
            found += scene.inked("■" + (name if name.isdigit() else name[0]), "other")
        elif held.cards:
            found += scene.inked("?", "other")
    if any(mark.planet == planet.id for mark in scene.view.marks):
        found += scene.inked("!", "warning")
    return found


def name_tag(scene: Scene, marks: Marks, player: PlayerView, width: int, *, rest: Text) -> Text:
    """The letter, the name and the alien, cut so that `rest` fits after them."""
    spot = Spot("seat", player.seat)
    ink = scene.ink(player.seat) + BOLD
    name = join(" ", [Text(scene.names[player.seat], ink), telling.aliens_of(scene, player)])
    tag = Text.assemble((scene.letter(player.seat), ink), " ", name or scene.who(player.seat))
    if rest:
        tag = cut(tag, max(width - rest.cell_len - 1, 4)) + " " + rest
    tag = cut(tag, width)
    if spot in marks.cursor:
        tag = scene.under_cursor(tag)
    elif spot in marks.lit:
        tag.stylize(LIT)
    turn = "►" if player.seat == scene.view.turn else " "
    return scene.inked("✓" if marks.picked.get(spot) else turn, "accent") + tag


def score(scene: Scene, player: PlayerView) -> Text:
    written = f"{player.score}/{scene.view.goal}"
    close = player.score >= scene.view.goal - 1
    return scene.inked(written, "warning", BOLD) if close else Text(written)


def draw_table(scene: Scene, marks: Marks, width: int) -> tuple[Canvas, Text]:
    """The rows, and a heading for them."""
    players = scene.view.players
    systems = [slots(scene, player) for player in players]
    own = scene.view.settings.planets
    room = width - 1 - NUMBERS - NARROWEST_NAME - 1
    for gap in (" ", ""):
        cells = [[_cell(scene, planet, gap) for planet in system] for system in systems]
        columns = [max(row[n].cell_len for row in cells) + 1 for n in range(own)]
        newcomers = max(sum(cell.cell_len + 1 for cell in row[own:]) for row in cells)
        if sum(columns) + newcomers <= room - 5 * len(gap):
            break
    spare = room - sum(columns)
    aligned = spare >= 0
    spare -= newcomers if newcomers <= spare else 0
    name_width = NARROWEST_NAME + max(0, min(spare, WIDEST_NAME - NARROWEST_NAME, 5 + spare // 4))
    columns = [n + (spare - name_width + NARROWEST_NAME) // len(columns) for n in columns]
    left = 1 + name_width + NUMBERS
    canvas = Canvas(width)
    for player, system, row in zip(players, systems, cells, strict=True):
        y = canvas.height
        _draw_player(canvas, scene, marks, player, name_width)
        x = left
        fits = left + sum(columns) + sum(cell.cell_len + 1 for cell in row[own:]) <= width
        for n, (planet, cell) in enumerate(zip(system, row, strict=True)):
            size = columns[n] if aligned and fits and n < own else cell.cell_len + 1
            if x + size > width and x > left:
                x, y = left, y + 1
            _draw_cell(canvas, scene, marks, planet, cell, Region(x, y, size, 1))
            x += size
    words = scene.words("screen.board-heading")
    numbers = "".join(f" {n + 1:<{size - 1}}" for n, size in enumerate(columns) if aligned)
    indent = " " * (left - Text(words).cell_len)
    return canvas, scene.inked(indent + words + numbers, "muted")


def _cell(scene: Scene, planet: PlanetView | None, gap: str) -> Text:
    if planet is None:
        return Text(" ")
    colour, label = planet_label(scene, planet)
    stranger = Text() if label.isdigit() else scene.inked(f"({label})", colour)
    ships = join(gap, fleets(scene, planet)) or scene.inked("-", "muted")
    return stranger + join(gap, [ships, signs(scene, planet)])


def _draw_player(
    canvas: Canvas, scene: Scene, marks: Marks, player: PlayerView, width: int
) -> None:
    y = canvas.height
    rest = join(" ", [telling.presence(scene, player.seat), telling.badges(scene, player)])
    named = len(scene.names[player.seat]) + telling.aliens_of(scene, player).cell_len + 3
    if scene.frame.mine == [player.seat] and named + rest.cell_len > width:
        rest = telling.badges(scene, player)
    canvas.put(0, y, name_tag(scene, marks, player, width, rest=rest))
    canvas.put(width + 2, y, score(scene, player))
    canvas.put(width + 5, y, f"{len(player.hand):3d}", scene.palette["muted"])
    canvas.spots[Spot("seat", player.seat)] = Region(0, y, width + 1 + NUMBERS, 1)


def _draw_cell(
    canvas: Canvas, scene: Scene, marks: Marks, planet: PlanetView | None, cell: Text, at: Region
) -> None:
    edge = scene.inked("│", "faint")
    if planet:
        spot = Spot("place", planet.id)
        canvas.spots[spot] = at
        encounter = scene.view.encounter
        if encounter and encounter.planet == planet.id:
            edge = scene.inked("►", "warning", BOLD)
            cell.stylize(scene.palette["button"] + BOLD)
        if marks.picked.get(spot):
            edge = scene.inked("✓", "accent", BOLD)
        if spot in marks.cursor:
            edge, cell = scene.inked("▸", "accent", BOLD), scene.under_cursor(cell)
        elif spot in marks.lit:
            cell.stylize(LIT + BOLD)
    canvas.put(at.x, at.y, edge + cell)
