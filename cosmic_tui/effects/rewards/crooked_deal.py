from cosmic_tui.effects.rewards.negotiating import compensated_side, failing_sides
from cosmic_tui.engine.actions.plays import card_id
from cosmic_tui.engine.public.terms import Side, other
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Compensating, DealFailing

crooked_deal = Effects("crooked-deal")


def is_crooked(c: Context, side: Side) -> bool:
    """For a side that has revealed a negotiate. A morph is whatever it copies."""
    revealed = card_id(present(c.played(side)))
    if c.world.rules.cards[revealed].kind == "morph":
        revealed = card_id(present(c.played(other(side))))
    return revealed == crooked_deal.id


@crooked_deal.rule(Compensating)
async def take_more(c: Context, due: Compensating) -> None:
    side = compensated_side(c, due)
    if side is not None and is_crooked(c, side):
        due.count += c.number("cards")
        c.say("takes-more", who=due.seat, n=c.number("cards"))


@crooked_deal.rule(DealFailing)
async def shift_the_blame(c: Context, failing: DealFailing) -> None:
    for side in failing_sides(c, failing):
        if is_crooked(c, side):
            crook, victim = present(c.leader(side)), present(c.leader(other(side)))
            failing.penalties[crook] -= c.number("ships")
            failing.penalties[victim] += c.number("ships")
            c.say("shifts-loss", who=crook, target=victim, n=c.number("ships"))
