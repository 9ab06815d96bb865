"""Names of the piles. Every card and token lies in exactly one, the top card last."""

from functools import cache

from cosmic_tui.engine.public.terms import MOST_SEATS, Place, Seat

Pile = str
# A card's back says which deck and discard pile are its own.
COSMIC = "cosmic"
DESTINY = "destiny"
HAZARD = "hazard"
REWARD = "reward"
TOKEN = "token"

TABLE = "table"  # being played
HAZARDS = "hazards"  # in play
UNUSED_FLARES = "unused-flares"  # stands for the unused aliens too
BOX = "box"  # not in this game, or not at present
OUT = "out"  # removed from the game

HANDS = tuple(f"hand:{seat}" for seat in range(MOST_SEATS))
FRONTS = tuple(f"front:{seat}" for seat in range(MOST_SEATS))
HAND_OWNER = {pile: seat for seat, pile in enumerate(HANDS)}
FRONT_OWNER = {pile: seat for seat, pile in enumerate(FRONTS)}
IN_PLAY = frozenset({HAZARDS, *FRONTS})
# Onlookers cannot tell which of its cards is taken from a pile whose name starts so.
HELD = ("hand:", "sheet:", "beside:")
FOLLOWED = frozenset({TABLE, *HANDS})  # where onlookers keep track of unseen cards
STACKED = "under:"
CAPTIVITY = ("aboard:", STACKED, "held:")  # how the places of captured ships start


@cache
def deck(back: str = COSMIC) -> Pile:
    return f"deck:{back}"


@cache
def discards(back: str = COSMIC) -> Pile:
    return f"discards:{back}"


def hand(seat: Seat) -> Pile:
    return HANDS[seat]


def front(seat: Seat) -> Pile:
    """On the table before a player: techs, and cards set aside or being looked at."""
    return FRONTS[seat]


def sheet(alien: str, name: str = "pile") -> Pile:
    return f"sheet:{alien}:{name}"


def sheet_owner(pile: Pile) -> str | None:
    """The alien on whose sheet that pile lies."""
    return pile.split(":")[1] if pile.startswith("sheet:") else None


def aboard(alien: str) -> Place:
    """The place of ships that stand on a sheet."""
    return f"aboard:{alien}"


@cache
def beside(planet: Place, alien: str) -> Pile:
    """What a power has put by a planet. It travels with the planet and belongs to the sheet."""
    return f"beside:{planet}:{alien}"


def lies_beside(pile: Pile) -> tuple[Place, str] | None:
    """The planet and the alien of a pile that `beside` names."""
    if not pile.startswith("beside:"):
        return None
    _, planet, alien = pile.split(":")
    return planet, alien


def on_card(card: int) -> Place:
    """The place of ships that stand on a card."""
    return f"on:{card}"


def card_under(place: Place) -> int | None:
    return int(place.removeprefix("on:")) if place.startswith("on:") else None


def under(ship: int) -> Place:
    """The place of captured ships that are stacked under a ship, and go where it goes."""
    return f"{STACKED}{ship}"


def carrier(place: Place) -> int | None:
    return int(place.removeprefix(STACKED)) if place.startswith(STACKED) else None


def held_by(seat: Seat) -> Place:
    """The place of ships that a player keeps captive without a sheet."""
    return f"held:{seat}"


def is_deck(pile: Pile) -> bool:
    return pile.startswith("deck:")


def is_discards(pile: Pile) -> bool:
    return pile.startswith("discards:")
