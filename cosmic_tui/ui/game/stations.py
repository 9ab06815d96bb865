"""Space stations, which reach a view as marks on planets."""

from rich.text import Text

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.public.views import MarkView, PlanetView
from cosmic_tui.ui.canvas import BOLD, DOT, join
from cosmic_tui.ui.game import card_text
from cosmic_tui.ui.game.scene import Scene

SIGN = "⌂"


def is_station(scene: Scene, mark: MarkView) -> bool:
    return scene.catalog[mark.source].kind == "station"


def at(scene: Scene, planet: PlanetView) -> list[MarkView]:
    return [m for m in scene.view.marks if m.planet == planet.id and is_station(scene, m)]


def of(scene: Scene, seat: Seat) -> list[tuple[PlanetView, MarkView]]:
    own = (planet for planet in scene.view.planets if planet.system == seat)
    return [(planet, mark) for planet in own for mark in at(scene, planet)]


def works(planet: PlanetView) -> bool:
    return planet.ships[planet.system] > 0


def sign(scene: Scene, planet: PlanetView) -> Text:
    return scene.inked(SIGN, "accent", BOLD) if works(planet) else scene.inked(f"{SIGN}✗", "muted")


def named(scene: Scene, planet: PlanetView, mark: MarkView) -> Text:
    return sign(scene, planet) + scene.say(mark.label)


def explained(scene: Scene, planet: PlanetView, mark: MarkView) -> Text:
    off = Text() if works(planet) else scene.text("station-off", "warning")
    return join(DOT, [named(scene, planet, mark), off, card_text.rule_text(scene, mark.source)])
