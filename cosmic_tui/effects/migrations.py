"""Brings old checkpoints up to date. A state holds what the cards keep, so this names cards.

Each migration changes the plain data of one version into that of the next. It spells out all that
it needs, so that no later change to the engine or to a card can alter what it does.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any
from zlib import crc32

Plain = dict[str, Any]
_EVERYONE = 0x1FF


def _nothing(_: Plain) -> None:
    return None


def _one(field: str) -> Callable[[Plain], Any]:
    return lambda mark: mark[field]


def _fields(**sources: str) -> Callable[[Plain], Plain]:
    return lambda mark: {name: mark[field] for name, field in sources.items()}


def _named(pile: str) -> str:
    return f"{pile}:pile" if pile.startswith("sheet:") else pile


def _set_aside(mark: Plain) -> Plain:
    return {"card": mark["card"], "origin": _named(mark["word"]) or f"hand:{mark['seat']}"}


_FOR_SIDE = _fields(side="side", amount="value")
# By the card and the old name: the new name, and how the data is made of the all-purpose fields.
_MARKS_OF_1: dict[str, tuple[str, Callable[[Plain], Any]] | None] = {
    "alliance/": ("pact", _nothing),
    "anti-matter/": ("negation", _one("side")),
    "calculator/bet": ("bet", _fields(side="side", parity="word")),
    "calculator/equalize": ("equalize", _nothing),
    "cavalry/extra": ("extra", _fields(side="side", card="card")),
    "cavalry/owed": ("owed", _one("value")),
    "cavalry/summons": ("summons", _one("side")),
    "chosen/": ("added", lambda mark: {**_FOR_SIDE(mark), "to": None}),
    "citadel/": ("active", _nothing),
    "emotion-control/": ("calm", _nothing),
    "empath/sweetener": ("sweetener", _nothing),
    "energy-cloak/": ("cloaked", _nothing),
    "filth/filthy": ("filthy", _nothing),
    "gambler/spread": ("spread", _FOR_SIDE),
    "gambler/unseen": ("unseen", _nothing),
    "graviton/call": (
        "call",
        lambda mark: {"place": mark["word"], "only": mark["side"], "wild": mark["value"] == 1},
    ),
    "grudge/": ("token", _one("value")),
    "hacker/": ("hacked", _nothing),
    "hidden-powers/": ("masked", _nothing),
    "human/boosted": ("boosted", _one("card")),
    "ionic-gas/": ("gas", _nothing),
    "loser/": ("upset", _nothing),
    "lunar-cannon/": ("in-range", _fields(cannon="card", system="value")),
    "machine/": ("waiting", _set_aside),
    "macron/": ("heavy", _nothing),
    "mind/": ("watching", _nothing),
    "mirror/": (
        "reversal",
        lambda mark: [mark["side"]] if mark["side"] else ["offense", "defense"],
    ),
    "miser/sheltered": ("sheltered", _set_aside),
    "mutant/refilled": ("refilled", _nothing),
    "pacifist/peace": ("peace", _nothing),
    "philanthropist/gift": (
        "gift",
        lambda mark: {"card": mark["card"], "playable": mark["value"] == 1},
    ),
    "philanthropist/insisted": ("insisted", _nothing),
    "prophet/how-many": (
        "how-many",
        lambda mark: {"count": ("one", "two")[mark["value"]], "flare": mark["card"]},
    ),
    "prophet/prediction": ("prediction", _one("side")),
    "quark-battery/": ("charge", _fields(battery="value", card="card")),
    "reincarnator/doomed": ("doomed", _nothing),
    "reserve/gleaning": ("gleaning", _nothing),
    "saboteur/hostages": ("hostages", _one("value")),
    "siren/lured": ("lured", _nothing),
    "siren/promise": ("promise", _nothing),
    "siren/song": ("song", _one("word")),
    "technology/order": ("order", lambda mark: ("automatic", "ask", "pause")[mark["value"]]),
    "the-claw/grab": ("grab", _fields(card="card")),
    "the-claw/stolen": ("stolen", _nothing),
    "the-qax/": ("conscripted", _one("side")),
    "trader/traded": ("traded", _nothing),
    "tripler/cut": ("cut", _one("side")),
    "tripler/thrice": ("thrice", _FOR_SIDE),
    "virus/allies": ("allies", _one("side")),
    "virus/multiply": (
        "multiply",
        lambda mark: {"side": mark["side"], "allies_too": mark["word"] == "all"},
    ),
    "visionary/vision": ("vision", _one("word")),
    "void/doomed": ("doomed", _one("side")),
    "vulch/flares": ("flares", _nothing),
    "warhawk/": ("defiance", _nothing),
    "zombie/promise": ("promise", _one("side")),
    # These only kept count of what happened at once, or of a duty that the card does not have.
    **dict.fromkeys(["mutant/shed", "remora/back", "remora/clinging", "saboteur/due"]),
    **dict.fromkeys(["sadist/gloating", "sadist/victim"]),
}
_MARK_FIELDS_OF_1 = ("lasts", "side", "card", "value", "word", "secret_among")


def _records_and_declarations(state: Plain) -> None:
    """Ships and planets become records; marks, piles and counters are as their cards declare."""
    _ships_as_records(state)
    state["planets"] = {
        name: {"system": seat, "in_warp": False} for name, seat in state["planets"].items()
    }
    state["order"] = list(range(len(state["players"])))
    for seat, player in enumerate(state["players"]):
        player["whims"] = crc32(f"{state['random']} {seat}".encode())
    for power in state["powers"]:
        tokens = power.pop("tokens")
        power["counters"] = {} if tokens is None else {"tokens": tokens}
    state["piles"] = {_named(pile): cards for pile, cards in state["piles"].items()}
    for played in state["encounter"]["played"]:
        played["origin"], played["was"] = _named(played["origin"]), None
    for encounter in (state["encounter"], *state["upcoming"]):
        encounter.setdefault("working", {})  # version 1 let it be left out
    _typed_marks(state)
    state["doubts"] = []
    state["settings"]["played"] = []


def _ships_as_records(state: Plain) -> None:
    named = state.pop("named_ships")
    state["ships"] = []
    for seat, player in enumerate(state["players"]):
        counts = Counter(player.pop("ships"))
        counts.subtract(ship["place"] for ship in named if ship["seat"] == seat)
        state["ships"] += [[seat, place, ""] for place in counts.elements()]
        del player["fleet"]
    state["ships"] += [[ship["seat"], ship["place"], ship["source"]] for ship in named]


def _typed_marks(state: Plain) -> None:
    kept, warped = [], state["encounter"]["warped"]
    for mark in state["marks"]:
        kind = f"{mark['source']}/{mark['name']}"
        if kind == "remora/back":
            warped[mark["seat"]] -= mark["value"]
        if renewed := _MARKS_OF_1[kind]:
            mark["name"], data = renewed
            mark["data"] = data(mark)
            mark["known"] = 1 << mark["seat"] if mark["secret_among"] else _EVERYONE
            for field in _MARK_FIELDS_OF_1:
                del mark[field]
            kept.append(mark)
    state["marks"] = kept
    for seat, count in warped.items():
        warped[seat] = min(count, state["ships"].count([seat, "warp", ""]))


MIGRATIONS = (_records_and_declarations,)
