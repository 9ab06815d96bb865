from functools import partial

from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.effects.shared.captives import captives, is_beaten, release, take_captive
from cosmic_tui.effects.shared.cards import others_with_cards
from cosmic_tui.effects.shared.fleets import saving_worth
from cosmic_tui.effects.shared.sparing import can_stay, hold_back, is_doomed
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING, adds_to_total
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.public.decisions import Option, Term
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, WARP, Phase, Seat
from cosmic_tui.engine.timing.authoring import Alien, Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Delivering, Losing, Lost
from cosmic_tui.engine.timing.queries import DealFavours
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import (
    DefenseNamed,
    EncounterEnded,
    EncounterStarts,
    Resolving,
    Revealed,
)

tyrant = Alien("tyrant")
subjugating = tyrant.flag("subjugating")
DUNGEON = tyrant.berth()
flare = Effects(flare_id(tyrant.id))
bled = flare.flag("bled")


def has_conquered(c: Context, resolving: Resolving) -> bool:
    if c.encounter.outcome != c.side or not combat.own_face(c).is_attack:
        return False
    doomed = (party for party in resolving.parties if party.fate == "lose")
    return any(party.seat != c.seat and c.ships_in(party.seat, party.side) for party in doomed)


@tyrant.power(Resolving, tier=Tier.LATE, when=has_conquered)
async def subjugate(c: Context, _: Resolving) -> None:
    c.leave(subjugating)


def can_subjugate(c: Context, loss: Losing) -> bool:
    return is_beaten(c, loss) and tyrant.id in c.world.power_of


@tyrant.lingering(Losing, subjugating, tier=Tier.EARLY, when=can_subjugate)
async def seize(_: Context, loss: Losing) -> None:
    loss.capture(1, DUNGEON, tyrant.id)


def hold_on_opponent(c: Context) -> int:
    return captives(c).get(c.opponent, 0)


@tyrant.power(
    DefenseNamed,
    role="defense",
    tier=Tier.LAST,
    when=lambda c, _: hold_on_opponent(c) and hands.hand(c, c.offense),
    harm=lambda c, _: 1.0 if c.is_offense else TRIFLING,
)
async def exact_tribute(c: Context, _: DefenseNamed) -> None:
    cards = await hands.at_random(c, c.offense, c.offense, hold_on_opponent(c))
    await hands.discard(c, c.offense, cards)


@tyrant.power(
    Revealed,
    role="offense",
    when=lambda c, _: hold_on_opponent(c) and combat.own_face(c).is_attack,
    harm=adds_to_total(hold_on_opponent),
)
async def conscript(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, OFFENSE, hold_on_opponent(c))


def can_substitute(c: Context, loss: Losing) -> bool:
    forced = is_doomed(c, loss) and loss.by != c.seat and DUNGEON not in loss.ships
    return forced and bool(captives(c)) and (can_stay(loss) or loss.refuge)


@tyrant.clause(
    Losing,
    mandatory=False,
    label="instead",
    when=can_substitute,
    worth=lambda c, m: saving_worth(c, 1.5 if m.side == DEFENSE and c.is_defense else 0.4),
)
async def send_others(c: Context, loss: Losing) -> None:
    held = captives(c)
    most = min(loss.to_warp, sum(held.values()))
    weakest_first = partial(sorted, held, key=partial(hints.threat, c))
    sent = await ask.among_players(
        c, c.seat, c.message("whose", n=most), held, 1, most, weakest_first
    )
    c.say("sacrifices", who=c.seat, n=sum(sent.values()))
    if can_stay(loss):
        await hold_back(c, loss, sum(sent.values()))
    else:
        loss.save(sum(sent.values()))
    async with at_once(c):
        for seat, count in sent.items():
            await ships.lose(c, seat, {DUNGEON: count})


@tyrant.adjusts(DealFavours, "power")
def offer_release(c: Context, favours: DealFavours) -> None:
    for seat, count in captives(c).items() if c.seat in favours.parties else ():
        if seat != c.seat and seat in favours.parties:
            term = Term("favour", c.seat, seat, tyrant.id)
            label = c.message("release", who=c.seat, target=seat)
            favours.options.append(Option(term.id, label, limit=count, term=term))


@tyrant.clause(Delivering, when=lambda _, m: (m.term.kind, m.term.what) == ("favour", tyrant.id))
async def set_free(c: Context, delivering: Delivering) -> None:
    await release(c, delivering.term.taker, delivering.count)


@flare.rule(
    Lost, tier=Tier.FIRST, when=lambda c, m: m.to_warp and c.world.state.phase is Phase.RESOLUTION
)
async def note_the_loss(c: Context, lost: Lost) -> None:
    c.leave(bled, seat=lost.seat)


def wounded(c: Context, _: Moment) -> list[Seat]:
    seats = {mark.seat for mark in c.marks(bled)}
    return [seat for seat in others_with_cards(c) if seat in seats]


@tyrant.wild(EncounterEnded, when=wounded, worth=1.2)
async def plunder(c: Context, ended: EncounterEnded) -> None:
    async with at_once(c):
        for seat in wounded(c, ended):
            await hands.take(c, c.seat, seat, 1)


def adrift(c: Context, _: Moment) -> list[Seat]:
    return [seat for seat in c.others if c.world.count(seat, WARP)]


@tyrant.super(EncounterStarts, when=adrift, worth=1.2)
async def press_gang(c: Context, starts: EncounterStarts) -> None:
    for seat in adrift(c, starts):
        await take_captive(c, seat, {WARP: 1})
