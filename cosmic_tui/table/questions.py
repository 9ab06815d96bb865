"""A question as it is put on a screen: its player's own, or one that everyone sees."""

from msgspec.structs import replace

from cosmic_tui.engine.decisions import Decision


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
