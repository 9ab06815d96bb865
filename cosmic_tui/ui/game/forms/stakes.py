"""Whether sharing an attack with a player would end the game, and in whose favour."""

from rich.text import Text

from cosmic_tui.engine.decisions import Decision
from cosmic_tui.engine.terms import OFFENSE, Seat
from cosmic_tui.ui.game.scene import Scene


def stakes(scene: Scene, asked: Decision, partner: Seat | None) -> Text:
    if partner is None or not _would_win(scene, asked, partner, partner):
        return Text()
    if _would_win(scene, asked, asked.seat, partner):
        return scene.text("shared-win", "good", who=asked.seat, partner=partner)
    return scene.text("invite-warning", "warning", who=partner)


def hands_over_the_game(scene: Scene, asked: Decision, partner: Seat) -> bool:
    theirs, mine = (_would_win(scene, asked, seat, partner) for seat in (partner, asked.seat))
    return theirs and not mine


def _would_win(scene: Scene, asked: Decision, seat: Seat, partner: Seat) -> bool:
    """It is one colony short, and the attack shared with `partner` would land it a new one."""
    view, prompt = scene.view, asked.prompt
    if view.encounter is None or view.encounter.planet not in scene.planets:
        return False
    planet = scene.planets[view.encounter.planet]
    inviting = prompt.key == "ask.invite" and prompt.values["side"] == OFFENSE
    joining = prompt.key == "ask.ally" and view.encounter.offense.leader == partner
    foreign = planet.system != seat and not planet.ships[seat]
    return (inviting or joining) and foreign and view.players[seat].score >= view.goal - 1
