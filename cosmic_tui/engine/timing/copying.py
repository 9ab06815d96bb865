"""Carrying out another player's use again, as one's own."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import take_effect
from cosmic_tui.engine.timing.offers import aimed, allows, choice_among
from cosmic_tui.engine.timing.pauses import decide


def copies(c: Context, original: Use) -> list[Context]:
    """The ways in which this player could have made that use themselves."""
    copy = Context(c.world, c.seat, original.ability, c.own_card, own_use=c.own_use)
    if original.moment.closed or not allows(copy, original.ability, original.moment):
        return []
    return aimed(copy, original.ability, original.moment)


async def repeat_as_own(c: Context, original: Use) -> None:
    """Carry out another's use again, with this player's own aim. Their card is not touched."""
    ways = copies(c, original)
    if not ways:
        return
    prompt = message("ask.copy", card=original.ability.card)
    question, uses = choice_among(ways, original.moment, prompt, must=ways)
    question.decision.source = c.source
    way = uses[(await decide(question))[0]]
    c.world.log("log.copies", who=c.seat, card=original.ability.card)
    if isinstance(way.aim, int):
        c.world.log("log.aimed-on", card=original.ability.card, target=way.aim)
    # A use of its own, so that the copy cannot send either card somewhere else.
    way.own_use = Use(original.ability, c.seat, original.moment, way.aim, None)
    await take_effect(way, original.moment)
