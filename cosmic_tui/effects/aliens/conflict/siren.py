from functools import partial

from cosmic_tui.catalog.schema import HAND_CARDS
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import defaults, hints, prospects
from cosmic_tui.engine.advice.stopping import leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model.state import EVERYONE
from cosmic_tui.engine.public.terms import DEFENSE, Place, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.moments import Drawing, Receiving
from cosmic_tui.engine.timing.windows import (
    BeforeInvitations,
    BeforeNewHand,
    DefenseNamed,
    Party,
    Payouts,
    Resolving,
)

siren = Alien("siren")
lured = siren.flag("lured")
promised = siren.flag("promise")
song = siren.mark("song", str)  # the card named for the present draw


def colonies_in(c: Context, system: Seat) -> list[Place]:
    return [planet for planet in c.world.system(system) if c.world.count(c.seat, planet)]


def lure_worth(c: Context, _: DefenseNamed) -> float:
    if c.is_defense:
        return 2.0
    if not ships.open_planets(c, c.seat, c.world.system(c.offense)):
        return -1.0
    return (max(prospects.attacks_in_hand(c), default=0) - 12) / 6


def safety(c: Context, planet: Place) -> float:
    """Well defended, and at best of no use to the offense."""
    return c.world.count(c.seat, planet) - 2 * hints.colony_worth(c, c.offense, planet)


def has_lured(c: Context) -> bool:
    return any(mark.seat == c.seat for mark in c.marks(lured))


@siren.power(
    DefenseNamed,
    when=lambda c, _: (
        c.offense != c.partner and colonies_in(c, c.defense) and colonies_in(c, c.seat)
    ),
    worth=lure_worth,
    harm=leads_to_a_colony,
    declares=True,
)
async def lure(c: Context, _: DefenseNamed) -> None:
    if homes := colonies_in(c, c.seat):
        planet = await ask.planet(c, c.seat, c.message("lure"), homes, partial(safety, c))
        await declare(c, planet=planet)
        c.leave(lured)
        c.encounter.defense, c.encounter.targets = c.seat, [planet]
        c.say("lured", who=c.seat, at=planet)
        c.world.log("log.defense", who=c.seat)


# Before any ship goes home, so that allies can still follow with those that they sent.
@siren.clause(
    Resolving,
    role="defense",
    tier=Tier.LATE,
    when=lambda c, _: c.encounter.outcome == DEFENSE and has_lured(c),
)
async def claim_colony(c: Context, resolving: Resolving) -> None:
    among = ships.open_planets(c, c.seat, c.world.system(c.offense))
    spare = ships.on_colonies(c, c.seat)
    if not among or not spare:
        return
    appeal = partial(hints.colony_worth, c, c.seat)
    planet = await ask.planet(c, c.seat, c.message("ask.colony-where"), among, appeal)
    prompt = c.message("ask.colony-ships", at=planet, n=ships.COLONY_SHIPS)
    settlers = {
        c.seat: await ask.ships(
            c, c.seat, prompt, spare, 1, ships.COLONY_SHIPS, usual=defaults.SETTLERS
        )
    }
    for party in resolving.parties if c.marks(promised) else ():
        if party.side == DEFENSE and not party.leads and await follows(c, party, planet):
            party.rewarded = False
            settlers[party.seat] = {DEFENSE: c.world.count(party.seat, DEFENSE)}
    await ships.land(c, planet, settlers)


async def follows(c: Context, party: Party, planet: Place) -> bool:
    if not c.world.count(party.seat, DEFENSE):
        return False

    def usual() -> str:
        return "settle" if hints.colony_worth(c, party.seat, planet) > 0 else "rewards"

    prompt = c.message("settle-or-rewards", at=planet)
    return await ask.word(c, party.seat, prompt, ("settle", "rewards"), usual) == "settle"


def promise_worth(c: Context, _: BeforeInvitations) -> float:
    if not has_lured(c):
        return -1.0
    onlookers = [seat for seat in c.others if seat != c.offense]
    helps_a_win = any(hints.near_win(c, seat) for seat in onlookers)
    return -1.0 if helps_a_win and not hints.near_win(c, c.seat) else 0.7


@siren.super(BeforeInvitations, worth=promise_worth)
async def promise(c: Context, _: BeforeInvitations) -> None:
    label = c.proclaim("promise", who=c.seat)
    c.leave(promised, target=c.seat, label=label)


def wild_worth(c: Context, window: Window) -> float:
    if isinstance(window, BeforeNewHand) and window.seat != c.seat:
        return 1.0
    claims = window.claims if isinstance(window, Payouts) else []
    return 0.4 if any(each.payer is None and each.seat != c.seat for each in claims) else -0.1


@siren.wild(Window, worth=wild_worth)
async def listen(c: Context, _: Window) -> None:
    c.leave(song, "", target=c.seat, label=c.message("listening", who=c.seat))


@siren.lingering(Drawing, song, tier=Tier.LAST)
async def name_card(c: Context, drawing: Drawing) -> None:
    c.mark.data = ""
    prompt = c.message("will-name", who=drawing.seat)
    if drawing.seat != c.seat and await ask.yes_no(c, c.seat, prompt):
        among = hands.nameable(c, HAND_CARDS)
        c.mark.data = await ask.name_card(
            c, c.seat, c.message("name"), among, lambda: prospects.commonest_attack(c)
        )
        c.say("named", who=c.seat, card=c.read(song))


@siren.lingering(Receiving, song, tier=Tier.EARLY, when=lambda c, _: c.read(song))
async def collect(c: Context, drawn: Receiving) -> None:
    for card in hands.still_in(c, drawn.cards, drawn.into):
        if hands.answers_to(c, card, c.read(song)):
            c.world.learn([card], EVERYONE)
            hands.pick_up(c, c.seat, card)
