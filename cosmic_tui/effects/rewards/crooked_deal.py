from cosmic_tui.effects.rewards.negotiating import failing_sides
from cosmic_tui.engine.actions.plays import card_id
from cosmic_tui.engine.model.state import Played
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Compensating, DealFailing

crooked_deal = Effects("crooked-deal")


def is_crooked(c: Context, played: Played | None) -> bool:
    """A morph is whatever it copies."""
    if played and c.world.rules.cards[card_id(played)].kind == "morph":
        played = c.played(other(played.side))
    return played is not None and card_id(played) == crooked_deal.id


@crooked_deal.rule(Compensating)
async def take_more(c: Context, due: Compensating) -> None:
    if is_crooked(c, due.played):
        due.count += c.number("cards")
        c.say("takes-more", who=due.seat, n=c.number("cards"))


@crooked_deal.rule(DealFailing)
async def shift_the_blame(c: Context, failing: DealFailing) -> None:
    for side in failing_sides(c, failing):
        if is_crooked(c, c.played(side)):
            crook, victim = present(c.leader(side)), present(c.leader(other(side)))
            failing.penalties[crook] -= c.number("ships")
            failing.penalties[victim] += c.number("ships")
            c.say("shifts-loss", who=crook, target=victim, n=c.number("ships"))
