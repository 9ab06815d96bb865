from cosmic_tui.effects.shared.values import printed_value
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions.plays import add_to_total
from cosmic_tui.engine.authoring import Effects
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.phase_windows import Revealed
from cosmic_tui.engine.terms import other

reinforcements = [Effects(f"reinforcement-{value}") for value in (2, 3, 5)]


def worth(c: Context, _: Revealed) -> float:
    """Good where it turns the encounter, alone or with the others in hand."""
    entries = [c.world.entry(card) for card in c.hand]
    held = sum(entry.value for entry in entries if entry.kind == "reinforcement")
    if not combat.both_attack(c):
        return 0.0
    verdicts = combat.verdicts(c, (0, printed_value(c), held), c.aimed_side)
    now, alone, together = (each.outcome == c.side for each in verdicts)
    return 2.0 * (alone - now) or together - now


async def reinforce(c: Context, _: Revealed) -> None:
    add_to_total(c, c.aimed_side, printed_value(c))


for card in reinforcements:
    card.play(Revealed, aims=lambda c, _: (c.side, other(c.side)), worth=worth)(reinforce)
