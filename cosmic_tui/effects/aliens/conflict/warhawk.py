from cosmic_tui.effects.shared.cards import discard_one, spendable
from cosmic_tui.effects.shared.conditions import lost_or_failed_to_deal
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import decks, plays
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model.state import Face, Played
from cosmic_tui.engine.public.terms import SIDES, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Used
from cosmic_tui.engine.timing.queries import Faces
from cosmic_tui.engine.timing.windows import CardsTurned, Claim, EncounterStarts, Payouts, Revealed

warhawk = Alien("warhawk")
defiance = warhawk.flag("defiance")


def negotiating(c: Context) -> list[Side]:
    return [side for side, face in combat.faces(c).items() if face.is_negotiate]


def shows_negotiate(c: Context, played: Played) -> bool:
    return played.face is not None and combat.printed_face(c, plays.card_id(played)).is_negotiate


def came_late(c: Context, _: Revealed) -> bool:
    """A negotiate has been put in place of a revealed card."""
    return any(
        each.main and each.face and each.face.is_negotiate and shows_negotiate(c, each)
        for each in c.encounter.played
    )


async def refuse_peace(c: Context, _: Moment) -> None:
    sides = negotiating(c)
    if sides == [c.side]:
        plays.change_card(c, c.side, "morph", copy=True)
        return
    for side in sides:
        plays.change_card(c, side, "attack", c.number("attack"))


warhawk.power(CardsTurned, when=lambda c, _: negotiating(c))(refuse_peace)
warhawk.power(Revealed, when=came_late)(refuse_peace)


def calmed_by_the_offense(c: Context, used: Used) -> bool:
    """In timing order the defense acts after the offense's artifact, and before anyone else's."""
    card = used.use.ability.card
    changes_cards = any(
        each.card == card and each.event is Faces for each in c.world.rules.abilities
    )
    return (
        used.use.seat == c.offense
        and c.world.rules.cards[card].kind == "artifact"
        and changes_cards
    )


@warhawk.power(Used, role="defense", when=calmed_by_the_offense)
async def refuse_calm(c: Context, _: Used) -> None:
    c.leave(defiance)
    for side in SIDES:
        c.say("log.becomes-attack", who=present(c.leader(side)), n=c.number("attack"))


@warhawk.adjusts(Faces, defiance, tier=Tier.LAST)
def fight_on(c: Context, faces: Faces) -> None:
    for side, face in faces.of.items():
        if face.is_negotiate:
            faces.of[side] = Face("attack", c.number("attack"))


@warhawk.wild(EncounterStarts, when=lambda c, _: spendable(c, "negotiate"), worth=0.8)
async def trade_in(c: Context, _: EncounterStarts) -> None:
    if await discard_one(c, "negotiate"):
        await decks.draw(c, c.seat, c.number("wild_cards"))


def goes_unpaid(c: Context, due: Payouts) -> bool:
    played = c.played(c.side)
    return (
        lost_or_failed_to_deal(c)
        and due.warped.get((c.seat, c.side), 0) > 0
        and played is not None
        and shows_negotiate(c, played)
        and not any(claim.seat == c.seat and claim.payer is not None for claim in due.claims)
    )


@warhawk.super(Payouts, tier=Tier.EARLY, when=goes_unpaid, worth=1.5)
async def claim_compensation(c: Context, due: Payouts) -> None:
    due.claims.append(Claim(c.seat, due.warped[c.seat, c.side], c.opponent, c.played(c.side)))
