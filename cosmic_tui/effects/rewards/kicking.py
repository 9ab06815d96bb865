"""What all kickers share."""

from collections.abc import Callable

from cosmic_tui.effects.rewards.negotiating import compensated_side, failing_sides
from cosmic_tui.effects.shared.values import printed_value
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice.prospects import attacks_in_hand, low_total_wins
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Side, other
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import reach
from cosmic_tui.engine.timing.moments import Compensating, DealFailing
from cosmic_tui.engine.timing.queries import Faces, Strength
from cosmic_tui.engine.timing.windows import BeforeCards

WORTHWHILE_GAIN = 8


def kicked_sides(c: Context) -> list[Side]:
    """Those that have revealed this kicker."""
    return [each.side for each in c.encounter.played if each.shown == c.source and not each.main]


def has_laid_none(c: Context, _: BeforeCards) -> bool:
    own = [each.card for each in c.encounter.played if each.seat == c.seat]
    return not hands.of_kind(c, own, "kicker")


def worth(c: Context, _: BeforeCards) -> float:
    attacks, factor = attacks_in_hand(c), printed_value(c)
    scores = [-value for value in attacks] if low_total_wins(c) else attacks
    gain = max((factor * each for each in scores), default=0) - max(scores, default=0)
    if gain >= WORTHWHILE_GAIN:
        return 1 + gain / 40
    # A kicker of 0 has no better chance to wait for.
    return -1.0 if gain <= 0 else 0.3 if factor else 0.7


async def lay(c: Context, _: BeforeCards) -> None:
    if await reach(c, c.seat, c.card):
        # Its source would say which kicker lies face down.
        plays.lay(c, c.seat, c.side, c.card).source = None


def factor_for(c: Context, side: Side) -> int:
    return query(c.world, Strength(present(c.leader(side)), "kicker", printed_value(c))).value


def multiply_attack(c: Context, faces: Faces) -> None:
    for side in kicked_sides(c):
        if faces.of[side].is_attack:
            faces.of[side].value *= factor_for(c, side)


async def multiply_compensation(c: Context, due: Compensating) -> None:
    if (side := compensated_side(c, due)) and side in kicked_sides(c):
        due.count *= factor_for(c, side)
        due.ships *= factor_for(c, side)  # so that what is paid by the ship is multiplied too


async def multiply_penalty(c: Context, failing: DealFailing) -> None:
    for side in kicked_sides(c):
        if side in failing_sides(c, failing):
            failing.penalties[present(c.leader(other(side)))] *= factor_for(c, side)


def as_kicker(card: Effects, hint: Callable[[Context, BeforeCards], float] = worth) -> None:
    card.play(BeforeCards, announced=False, when=has_laid_none, worth=hint)(lay)


def as_multiplier(card: Effects) -> None:
    card.adjusts(Faces, "rule", tier=Tier.LATE)(multiply_attack)
    card.rule(Compensating, tier=Tier.EARLY)(multiply_compensation)
    card.rule(DealFailing, tier=Tier.EARLY)(multiply_penalty)
