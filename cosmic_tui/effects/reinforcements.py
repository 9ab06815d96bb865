from functools import lru_cache
from itertools import groupby

from cosmic_tui.effects.shared.values import printed_value
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions.plays import add_to_total
from cosmic_tui.engine.advice.prospects import reinforcements_in_hand
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import Strength
from cosmic_tui.engine.timing.windows import Revealed

reinforcements = [Effects(f"reinforcement-{value}") for value in (2, 3, 4, 5, 8, "x")]


def amount(c: Context) -> int:
    """The one without a number adds its player's ships."""
    return printed_value(c) or c.own_ships


def worth(c: Context, _: Revealed) -> float:
    """Good where it turns the encounter, alone or as one of the cheapest few in hand that do."""
    if not combat.both_attack(c):
        return 0.0
    value, held = amount(c), reinforcements_in_hand(c)
    verdicts = combat.verdicts(c, (0, value, sum(held)), c.aimed_side)
    now, alone, together = (each.outcome == c.side for each in verdicts)
    if now or alone or not (together and held):
        return 2.0 * (alone - now)
    return 1.0 if value in cheapest_win(c, held) else 0.0


def cheapest_win(c: Context, held: list[int]) -> tuple[int, ...]:
    for _, group in groupby(_handfuls(tuple(sorted(held))), len):
        tries = list(group)
        verdicts = combat.verdicts(c, map(sum, tries), c.aimed_side)
        for few, verdict in zip(tries, verdicts, strict=True):
            if verdict.outcome == c.side:
                return few
    return ()


@lru_cache(maxsize=16)
def _handfuls(held: tuple[int, ...]) -> list[tuple[int, ...]]:
    """For each sum that can be made, the fewest cards that make it; the smallest handful first."""
    fewest: dict[int, tuple[int, ...]] = {0: ()}
    for value in held:
        for total, few in list(fewest.items()):
            more = (*few, value)
            known = fewest.get(total + value, more)
            fewest[total + value] = min(known, more, key=lambda each: (len(each), each))
    return sorted(filter(None, fewest.values()), key=lambda few: (len(few), sum(few)))


async def reinforce(c: Context, _: Revealed) -> None:
    strength = query(c.world, Strength(c.seat, "reinforcement", amount(c)))
    add_to_total(c, c.aimed_side, strength.value)


for card in reinforcements:
    card.play(Revealed, aims=lambda c, _: (c.side, other(c.side)), worth=worth)(reinforce)
