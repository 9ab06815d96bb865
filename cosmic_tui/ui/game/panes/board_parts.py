"""What the board is made of, whether it is drawn as a table or as a picture."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.public.views import PlanetView, PlayerView
from cosmic_tui.ui.canvas import BOLD, Spot, cut, join
from cosmic_tui.ui.game import stations, telling
from cosmic_tui.ui.game.card_art import short_name
from cosmic_tui.ui.game.scene import LETTERS, Highlights, Scene

LIT = Style(underline=True)
SHORTEST_NAME = 5  # cells


def slots(scene: Scene, player: PlayerView) -> list[PlanetView | None]:
    """A system's own planets by number, with gaps for those that left; then any newcomers."""
    here = {planet.id: planet for planet in scene.view.planets if planet.system == player.seat}
    own = [f"{player.colour}-{n + 1}" for n in range(scene.view.settings.planets)]
    return [*(here.pop(place, None) for place in own), *here.values()]


def gap_mark(scene: Scene, seat: Seat, slot: int, room: int = 0) -> Text:
    """What became of the planet that stood there. With room, in a word too."""
    if planet := scene.planets.get(f"{scene.colours[seat]}-{slot + 1}"):
        return scene.inked(f"→{scene.letter(planet.system)}", "muted")
    mark = scene.inked("✗", "danger", BOLD)
    worded = join(" ", [mark, scene.text("destroyed", "danger")])
    return worded if worded.cell_len <= room else mark


def planet_label(scene: Scene, planet: PlanetView) -> tuple[str, str]:
    """Its colour, and its number; with that colour's letter if it stands in another system."""
    colour, _, number = planet.id.rpartition("-")
    if colour not in LETTERS:
        return "white", "✦"
    at_home = colour == scene.colours[planet.system]
    return colour, number if at_home else f"{LETTERS[colour]}#{number}"  # B4 would be four ships


def fleets(scene: Scene, planet: PlanetView, *, drawn: bool = False) -> Iterator[Text]:
    """The owner's ships first."""
    for seat in sorted(range(len(planet.ships)), key=lambda seat: seat != planet.system):
        if planet.ships[seat]:
            yield scene.ships(seat, planet.ships[seat], drawn=drawn) + extras(
                scene, seat, planet.id
            )


def extras(scene: Scene, seat: Seat, place: Place) -> Text:
    """After a fleet: a star for a special ship in it, and how many are stacked under it."""
    special = [ship for ship in scene.view.named_ships if (ship.seat, ship.place) == (seat, place)]
    stacked = sum(sum(ship.cargo.values()) for ship in special)
    star = "*" * any(ship.source for ship in special)
    return scene.inked(star + (f"+{stacked}" if stacked else ""), "other")


def signs(scene: Scene, planet: PlanetView) -> Text:
    """What lies beside a planet."""
    found = scene.inked("~" * planet.in_warp, "other", BOLD)
    for held in planet.piles:
        if len(held.cards) > 1:
            found += scene.inked(f"■{len(held.cards)}", "other")
        elif held.cards and held.cards[0].face:
            name = short_name(scene, held.cards[0]).plain
            found += scene.inked("■" + (name if name.isdigit() else name[0]), "other")
        elif held.cards:
            found += scene.inked("?", "other")
    if fixed := stations.at(scene, planet):
        found += stations.sign(scene, planet)
    if not planet.in_warp and any(
        m.planet == planet.id and m not in fixed for m in scene.view.marks
    ):
        found += scene.inked("!", "warning")
    return found


def _partner(scene: Scene, player: PlayerView) -> Text:
    seat = player.partner
    return Text() if seat is None else Text(f"&{scene.letter(seat)}", scene.ink(seat))


def tag_width(scene: Scene, player: PlayerView) -> int:
    told = join(" ", [telling.aliens_of(scene, player), _partner(scene, player)])
    return cell_len(scene.names[player.seat]) + told.cell_len + 3


def name_tag(
    scene: Scene, highlights: Highlights, player: PlayerView, width: int, *, rest: Text
) -> Text:
    """The letter, the name and the alien, with `rest` after them. The name is cut first."""
    spot = Spot("seat", player.seat)
    ink = scene.ink(player.seat) + BOLD
    aliens = telling.aliens_of(scene, player)
    rest = join(" ", [_partner(scene, player), rest])
    room = width - len("R  ") - aliens.cell_len - (rest.cell_len + 1 if rest else 0)
    person = cut(Text(scene.names[player.seat], ink), max(room, SHORTEST_NAME))
    name = join(" ", [person, aliens])
    tag = Text.assemble((scene.letter(player.seat), ink), " ", name or scene.who(player.seat))
    if rest:
        tag = cut(tag, max(width - rest.cell_len - 1, 4)) + " " + rest
    tag = cut(tag, width)
    if spot in highlights.cursor:
        tag = scene.under_cursor(tag)
    elif spot in highlights.lit:
        tag.stylize(LIT)
    turn = "►" if player.seat == scene.view.turn else " "
    return scene.inked("✓" if highlights.picked.get(spot) else turn, "accent") + tag


def score(scene: Scene, player: PlayerView) -> Text:
    written = f"{player.score}/{player.goal}"
    close = player.needs <= 1
    return scene.inked(written, "warning", BOLD) if close else Text(written)


def on_the_grid(needs: list[int], even: int, spare: int) -> list[int]:
    """Widths that keep each planet under those of the other systems, as far as its ships allow."""
    widths: list[int] = []
    for need in needs:
        extra = max(min(even * (len(widths) + 1) - sum(widths) - need, spare), 0)
        widths.append(need + extra)
        spare -= extra
    return widths
