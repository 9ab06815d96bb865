from typing import cast

from cosmic_tui.effects.shared.fleets import on_other_colonies
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import SuperChance
from cosmic_tui.engine.timing.windows import Aimed, AlliancesFormed

dervish = Alien("dervish")
CLOCKWISE, COUNTERCLOCKWISE = "clockwise", "counterclockwise"


def dancers(c: Context) -> list[Seat]:
    """This player first. Each passes to the next, and the last to the first."""
    ring = [seat for seat in c.others if c.as_seat(seat).sides]
    return [c.seat, *(ring if c.aim == CLOCKWISE else reversed(ring))]


def gain(c: Context, source: Seat) -> float:
    """Of having that player's hand for one's own."""
    theirs = len(hands.hand(c, source))
    if c.is_offense and theirs < 3:
        return -1.0  # too likely to hold no encounter card
    own = sum(hints.card_worth(c, card) for card in c.hand if card != c.own_card)
    return min(2.0, (theirs * hints.ORDINARY_CARD - own) / 15)


@dervish.power(
    AlliancesFormed,
    aims=lambda c, _: (CLOCKWISE, COUNTERCLOCKWISE)[: 1 + (len(dancers(c)) > 2)],
    worth=lambda c, _: gain(c, dancers(c)[-1]),
)
async def whirl(c: Context, _: AlliancesFormed) -> None:
    world, ring = c.world, dancers(c)
    c.say("calls", who=c.seat, way=c.message(str(c.aim)).key)
    held = [hands.hand(c, seat) for seat in ring]
    for giver, taker, cards in zip(ring, [*ring[1:], c.seat], held, strict=True):
        for card in cards:
            world.put(card, piles.hand(taker), None)
        world.learn(cards, eyes(taker))
        world.log("log.passes", who=giver, target=taker, n=len(cards))
    await play_super(c, ring[-1])


def sites(c: Context, chance: SuperChance) -> list[Place]:
    """The whole hand is new, so a flare that is in it has just been passed."""
    passed = chance.power is c.power and c.card in c.hand
    if not passed or not on_other_colonies(c):
        return []
    return ships.open_planets(c, c.seat, c.world.system(cast(Seat, chance.about)))


@dervish.super(SuperChance, when=sites, worth=2.5, harm=leads_to_a_colony, then="discard")
async def spin_off(c: Context, chance: SuperChance) -> None:
    await ships.found_colony(c, c.seat, c.world.system(cast(Seat, chance.about)))


@dervish.wild(
    Aimed,
    when=lambda c, _: c.planet in c.world.system(c.seat),
    aims=lambda c, _: c.others,
    worth=lambda c, _: gain(c, c.target),
)
async def change_partners(c: Context, _: Aimed) -> None:
    await hands.swap_hands(c, c.seat, c.target)
