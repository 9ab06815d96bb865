"""How one bot's taste differs from another's."""

from typing import NamedTuple

from cosmic_tui.bots.dice import mix
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.talk.cast import CAST, Character


class Temperament(NamedTuple):
    """Each trait runs from -1 to 1."""

    name: str
    daring: float = 0.0  # attacks rather than defends, and sends more ships
    warmth: float = 0.0  # invites more, shares a win, and bargains softly
    guile: float = 0.0  # bluffs with a negotiate


TEMPERAMENTS = (
    Temperament("steady"),
    Temperament("bold", daring=1.0, guile=-0.5),
    Temperament("wary", daring=-1.0, warmth=-0.5),
    Temperament("friendly", warmth=1.0),
    Temperament("sly", warmth=-1.0, guile=1.0),
)


def temperament_of(seat: Seat, seed: int) -> Temperament:
    """Any five seats in a row have one of each."""
    return TEMPERAMENTS[(mix(seed, 0) + seat) % len(TEMPERAMENTS)]


def character_of(seat: Seat, seed: int) -> Character:
    """One of that seat's temperament. No two seats have the same."""
    temperament = temperament_of(seat, seed)
    alike = [each for each in CAST.values() if each.temperament == temperament.name]
    first = mix(seed, 1 + TEMPERAMENTS.index(temperament))
    return alike[(first + seat // len(TEMPERAMENTS)) % len(alike)]


def temperament_in(character: Character) -> Temperament:
    return next(each for each in TEMPERAMENTS if each.name == character.temperament)
