"""A question as it is put on a screen: its player's own, or one that everyone sees."""

from msgspec.structs import replace

from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.engine.timing.moments import Announced, Losing
from cosmic_tui.engine.timing.queries import Comparison, CountsAs, Verdict

# What a card counts as, whether a power adds to it, who wins, and what a loss costs.
DECIDING = (CountsAs, Announced, Comparison, Verdict, Losing)


def hazards_to_mind(rules: Rulebook, decision: Decision, in_play: list[str]) -> list[str]:
    """Those that bear on the choice of an encounter card."""
    if decision.prompt.key != "ask.card":
        return []
    deciding = {ability.card for ability in rules.abilities if ability.event in DECIDING}
    return [hazard for hazard in in_play if hazard in deciding]


def private_part(decision: Decision) -> Decision:
    """Without the options that are there only to mislead the others."""
    options = [option for option in decision.options if not option.futile]
    if len(options) == len(decision.options):
        return decision
    real = replace(decision, options=options)
    return real if real.allows(real.default) else replace(real, default=[options[0].id])


def public_part(decision: Decision) -> Decision | None:
    """What may be asked with everyone looking; None where it takes a curtain."""
    if decision.secret and not decision.window and decision.kind != "deal":
        return None
    options = [replace(o, worth=0.0, futile=False) for o in decision.options if not o.secret]
    if not {option.id for option in options}.issuperset(decision.default):
        return None
    return replace(decision, options=options, secret=False)
