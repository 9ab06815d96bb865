from cosmic_tui.engine import ask, hints
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.authoring import Effects
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.context import Context, query
from cosmic_tui.engine.phase_windows import EncounterStarts
from cosmic_tui.engine.queries import Ambitions

plague = Effects("plague")


def worth(c: Context, _: EncounterStarts) -> float:
    ambitions = [each for each in query(c.world, Ambitions()).of if each.seat == c.target]
    if c.target == c.seat or any(c.target in each.per_ship for each in ambitions):
        return -3.0
    return (hints.threat(c, c.target) - 3) + len(hands.hand(c, c.target)) / 20


@plague.play(EncounterStarts, aims=lambda c, _: [*c.others, c.seat], worth=worth)
async def infect(c: Context, _: EncounterStarts) -> None:
    victim = c.target
    await ships.lose_chosen(c, victim, c.number("ships"))
    doomed = []
    for kind in sorted({counts_as(c, card).kind for card in hands.hand(c, victim)}):
        if among := hands.of_kind(c, hands.hand(c, victim), kind):
            doomed.append(await ask.card(c, victim, c.message("which"), among, hands.worst(c)))
    await hands.discard(c, victim, doomed)
