"""How to call Wait, and what it would be worth calling for."""

from rich.text import Text

from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.ui.game.card_text import has_role
from cosmic_tui.ui.game.scene import Scene

KEY = "w"


def keys(scene: Scene) -> str:
    """As the key line writes them."""
    numbers = [seat + 1 for seat in scene.frame.mine]
    if not scene.shared:
        return KEY
    unbroken = numbers == list(range(numbers[0], numbers[-1] + 1))
    return f"{numbers[0]}-{numbers[-1]}" if unbroken else ",".join(map(str, numbers))


def caller(scene: Scene, key: str) -> Seat | None:
    """Who calls Wait by that key, if it says."""
    if scene.view.winners is not None or not scene.frame.mine:
        return None
    if key == KEY:
        return scene.view.seat if scene.shared else scene.frame.mine[0]
    numbered = scene.shared and key.isdigit() and int(key) - 1 in scene.frame.mine
    return int(key) - 1 if numbered else None


def is_unstopped(scene: Scene) -> bool:
    """The game does not stop for the hidden cards of whoever reads this."""
    return scene.shared or any(not each.stops for each in scene.frame.choices.values())


def within_reach(scene: Scene) -> list[Text]:
    cards, seat = scene.frame.tempting, scene.view.seat
    if seat is not None:
        key = str(seat + 1) if scene.shared else KEY
        return [scene.text("within-reach", "good", cards=cards, key=key)] if cards else []
    return [
        scene.text("power-within-reach", "good", who=seat, card=power.alien, key=seat + 1)
        for seat in scene.frame.mine
        for power in scene.view.players[seat].powers
        if power.alien is not None and power.alien in scene.frame.within_reach
        if (bar := scene.catalog[power.alien].power) and has_role(scene, seat, bar.role or "")
    ]
