"""A condition that several cards share."""

from cosmic_tui.engine.context import Context


def won_or_dealt(c: Context) -> bool:
    """For a main player: the side that they lead has won, or they have made a deal."""
    return c.encounter.outcome == c.side or c.made_deal
