from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.effects.shared.marks import SetAside, bring_back, set_aside
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import attacks_in_hand
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import chance
from cosmic_tui.engine.public.terms import DEFENSE, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import AlliancesFormed, BeforeInvitations, EncounterEnding

laser = Alien("laser")
blinded = laser.mark("blinded", SetAside)


async def dazzle(c: Context, victim: Seat, most: int) -> None:
    most = min(most, len(hands.hand(c, victim)))
    count = await ask.number(c, c.seat, c.message("how-many", who=victim), 0, most, lambda: most)
    if victim == c.seat:
        cards = chance.sample(c.world.state, c.hand, count)
    else:
        cards = await hands.at_random(c, c.seat, victim, count)
    set_aside(c, blinded, victim, cards)
    c.say("blinds", who=victim, n=count)


async def blind(c: Context, victim: Seat) -> None:
    side = c.as_seat(victim).side
    if side == DEFENSE:
        await decks.ensure_encounter_card(c, victim)
    await dazzle(c, victim, c.ships_in(victim, side))
    if not (
        c.played(side) or combat.has_enough_cards(c, victim) or plays.encounter_cards(c, victim)
    ):
        c.say("helpless", who=victim)
        plays.end_encounter(c, other(side))


@laser.power(BeforeInvitations)
async def blind_the_opponent(c: Context, _: BeforeInvitations) -> None:
    await blind(c, c.opponent)


@laser.super(
    AlliancesFormed,
    aims=lambda c, _: (c.offense, c.defense),
    worth=lambda c, _: 1.0 if c.target == c.opponent else -2.0,
)
async def blind_as_an_ally(c: Context, _: AlliancesFormed) -> None:
    await blind(c, c.target)


@laser.lingering(EncounterEnding, blinded, tier=Tier.LAST)
async def see_again(c: Context, _: EncounterEnding) -> None:
    bring_back(c, c.read(blinded))


def wild_worth(c: Context, _: Window) -> float:
    poor = sum(hints.worst(c)(card) > 0 for card in c.hand)
    return poor / 3 - 0.2 if c.target == c.opponent and len(attacks_in_hand(c)) > poor else -1.0


async def flash(c: Context, _: Window) -> None:
    most = c.number("wild_cards")
    cards = await ask.cards(c, c.seat, c.message("fuel", n=most), c.hand, 1, most, hints.worst(c))
    await hands.discard(c, c.seat, cards)
    await dazzle(c, c.target, len(cards))


for window in (BeforeInvitations, AlliancesFormed):
    laser.wild(
        window,
        when=lambda c, _: set(c.hand) - {c.card},
        aims=lambda c, _: [*others_with_cards(c), c.seat],
        worth=wild_worth,
    )(flash)
