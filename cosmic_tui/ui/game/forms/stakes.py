"""Whether sharing a side with a player would end the game, and in whose favour."""

from collections.abc import Iterable

from rich.text import Text

from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.public.terms import OFFENSE, SIDES, Place, Seat, Side
from cosmic_tui.ui.game.scene import Scene

PREPARATIONS = ("ask.wild", "ask.own-colour", "ask.planet", "ask.launch", "ask.invite")


def stakes(scene: Scene, asked: Decision, partners: Iterable[Seat]) -> Text:
    """One sentence, for all the partners who would win."""
    if cannot_fight(scene, asked):
        return scene.text("no-encounter-card", "warning")
    sides = {seat: side for seat in partners if (side := _side_shared(scene, asked, seat))}
    winners = sorted(seat for seat, side in sides.items() if _would_win(scene, seat, side))
    if not winners:
        return _left_to_others(scene, asked)
    side = sides[winners[0]]
    if _would_win(scene, asked.seat, side):
        return scene.text("shared-win", "good", who=[asked.seat, *winners], side=side)
    return scene.text("invite-warning", "warning", who=winners, side=side)


def _left_to_others(scene: Scene, asked: Decision) -> Text:
    """To defend or stay out is to let the offense try for the game."""
    encounter = scene.view.encounter
    if asked.prompt.key != "ask.ally" or encounter is None:
        return Text()
    winners = [seat for seat in sorted(encounter.offense.ships) if _would_win(scene, seat, OFFENSE)]
    return scene.text("game-at-stake", "warning", who=winners) if winners else Text()


def cannot_fight(scene: Scene, asked: Decision) -> bool:
    """It prepares an encounter that will end before the cards are laid."""
    encounter = scene.view.encounter
    return bool(encounter and encounter.lacks_card) and asked.prompt.key in PREPARATIONS


def hands_over_the_game(scene: Scene, asked: Decision, partner: Seat) -> bool:
    side = _side_shared(scene, asked, partner)
    if side is None:
        return False
    return _would_win(scene, partner, side) and not _would_win(scene, asked.seat, side)


def gives_up_the_win(scene: Scene, asked: Decision, lost: int) -> bool:
    """The colony that these ships go for would win the game, but not with this many fewer."""
    seat, values = asked.seat, asked.prompt.values
    if asked.prompt.key == "ask.colony-ships":
        wins = _is_the_last_colony(scene, seat, str(values["at"]))
    else:
        wins = _would_win(scene, seat, SIDES[values.get("side", OFFENSE) != OFFENSE])
    return wins and scene.view.players[seat].needs + lost > 1


def _side_shared(scene: Scene, asked: Decision, partner: Seat) -> Side | None:
    encounter, prompt = scene.view.encounter, asked.prompt
    if prompt.key == "ask.invite":
        return SIDES[prompt.values["side"] != OFFENSE]
    if prompt.key == "ask.ally" and encounter:
        return next((side for side in SIDES if encounter.side(side).leader == partner), None)
    return None


def _would_win(scene: Scene, seat: Seat, side: Side) -> bool:
    """The game, if it is on that side and that side wins the encounter."""
    encounter = scene.view.encounter
    if encounter is None or encounter.lacks_card:
        return False
    lands = side == (OFFENSE if encounter.side(side).leader == seat else encounter.colonising)
    return lands and _is_the_last_colony(scene, seat, encounter.planet)


def _is_the_last_colony(scene: Scene, seat: Seat, place: Place | None) -> bool:
    planet = scene.planets.get(place or "")
    return planet is not None and seat in planet.winners
