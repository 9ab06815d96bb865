"""Where only some of the ships at a place move, and they are not all alike: which ones?"""

from collections.abc import Sequence
from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.context import Context


async def which_ships(
    c: Context,
    seat: Seat,
    source: Place,
    target: Place,
    count: int,
    chooser: Seat,
    but: Sequence[str],
) -> list[int]:
    """The special ships among them, settled a sort at a time. Ordinary ones make up the rest."""
    world = c.world
    there = [
        ship
        for ship in world.moored[seat].get(source, ())
        if world.state.ships[ship].kind not in but
    ]
    sorts: dict[tuple[str, int], list[int]] = {}
    for ship in there:
        if ship in world.special_ships:
            sorts.setdefault(world.sort_of(ship), []).append(ship)
    going: list[int] = []
    others = len(there)
    for (kind, size), alike in sorts.items():
        others -= len(alike)
        wanted = count - len(going)
        least, most = max(0, wanted - others), min(wanted, len(alike))
        keen = defaults.sends_special_ship(chooser != seat, target)
        if least == most:
            taken = most
        elif size == 1 and not _is_plural(c, kind):
            prompt = message("ask.named-ship", card=kind, at=source, to=target)
            taken = await ask.yes_no(c, chooser, prompt, partial(bool, keen))
        else:
            prompt = (
                message("ask.which-stacks", n=size, at=source, to=target)
                if size > 1
                else message("ask.which-ships", card=kind, at=source, to=target)
            )
            usual = partial(int, most if keen else least)
            taken = await ask.number(c, chooser, prompt, least, most, usual)
        going += alike[:taken]
    return going


def _is_plural(c: Context, kind: str) -> bool:
    """An alien or a flare marks a sort of ship; any other card, one ship."""
    return c.world.rules.cards[kind].kind in ("alien", "flare")
