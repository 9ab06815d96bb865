from functools import partial

from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.windows import EncounterStarts

plague = Effects("plague")


def worth(c: Context, _: EncounterStarts) -> float:
    ambitions = [each for each in query(c.world, Ambitions()).of if each.seat == c.target]
    if c.target == c.seat or any(c.target in each.per_ship for each in ambitions):
        return -3.0
    return (hints.threat(c, c.target) - 3) + len(hands.hand(c, c.target)) / 20


def is_of_kind(c: Context, kind: str, card: int) -> bool:
    return counts_as(c, card).kind == kind


@plague.play(EncounterStarts, aims=lambda c, _: [*c.others, c.seat], worth=worth)
async def infect(c: Context, _: EncounterStarts) -> None:
    victim = c.target
    await ships.lose_chosen(c, victim, c.number("ships"))
    doomed = []
    for kind in sorted({counts_as(c, card).kind for card in hands.hand(c, victim)}):
        fits = partial(is_of_kind, c, kind)
        card = await hands.choose_to_play(c, victim, c.message("which"), fits, hints.worst(c))
        if card is not None:
            doomed.append(card)
    await hands.discard(c, victim, doomed)
