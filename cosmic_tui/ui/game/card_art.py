"""Cards, as pictures and in few cells."""

from typing import Literal

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Region
from textual.renderables.digits import DIGITS, DIGITS3X3

from cosmic_tui.catalog.text.wrapping import wrap
from cosmic_tui.engine.public.views import CardView
from cosmic_tui.ui.canvas import BOLD, REVERSE, ROUNDED, Canvas
from cosmic_tui.ui.game.scene import Scene

CardState = Literal["plain", "grey", "picked", "cursor"]
EDGES: dict[CardState, str] = {
    "plain": ROUNDED,
    "grey": "╭╮╰╯┄┆",
    "picked": "╔╗╚╝═║",
    "cursor": "┏┓┗┛━┃",
}


def figure(scene: Scene, face: str) -> str:
    """The number that is all of the card's face, if it has one."""
    card = scene.catalog[face]
    match card.kind:
        case "attack" if "warned" in card.numbers:
            return f"{card.value:02d}/{card.numbers['warned']:02d}"
        case "attack":
            return f"{card.value:02d}"
        case "reinforcement":
            return f"+{card.value or 'X'}"
    return ""


def copies(count: int) -> str:
    """Not ×2, which is what a kicker does."""
    return f"({count})"


def short_name(scene: Scene, card: CardView) -> Text:
    """A card in few cells."""
    if card.face is None:
        return scene.inked("★" if card.back == "reward" else "?", "muted")
    alien = scene.catalog[card.face].alien
    name = f"✦{scene.words.card(alien)}" if alien else scene.words.card(card.face)
    return Text.assemble((figure(scene, card.face) or name, scene.card_ink(card.face)))


def card_width(scene: Scene, card: CardView, rows: int) -> int:
    """A low card is wider, so that its name is whole."""
    if card.face is None or figure(scene, card.face):
        return 9
    name = _name(scene, card.face)
    width = min(max(max(map(cell_len, name.split())) + 2, 10), 14 if scene.language == "ja" else 15)
    while len(wrap(name, width - 2)) > max(rows - 2, 1):
        width += 1
    return width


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
