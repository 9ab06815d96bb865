"""Carrying out the outcome, and closing the encounter. Every way of ending one comes here."""

from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import alliances, deals, hands, payouts, plays, powers, ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.phases.turns import expire_marks
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Place, Seat, Ships, Side, other
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import check_win, offer, spend
from cosmic_tui.engine.timing.moments import Founded, Spending, Struck
from cosmic_tui.engine.timing.queries import Colonising, Unrevealed
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import (
    CardsDiscarded,
    Claim,
    EncounterEnded,
    EncounterEnding,
    Party,
    Payouts,
    Resolved,
    Resolving,
)

Warped = dict[tuple[Seat, Side], int]


async def resolution(c: Context) -> None:
    encounter = c.encounter
    warped: Warped = {}
    if encounter.outcome in ("talks", "deal"):
        for side in SIDES:
            for seat in list(encounter.allies[side]):
                await alliances.dismiss(c, seat, side)
    encounter.fought = {
        side: {seat: c.ships_in(seat, side) for seat in c.members(side)} for side in SIDES
    }
    if encounter.outcome == "talks":
        for seat, count in (await deals.attempt(c)).items():
            warped[seat, OFFENSE if seat == c.offense else DEFENSE] = count
    elif encounter.outcome != "none":
        c.world.log(f"log.outcome-{encounter.outcome}")
    encounter.successful |= encounter.outcome in (OFFENSE, "deal")
    if not encounter.interrupted:
        await _carry_out(c, warped)
    await _close(c)


def _parties(c: Context) -> list[Party]:
    encounter = c.encounter
    outcome = OFFENSE if encounter.resettling and encounter.outcome == "none" else encounter.outcome
    colonising = query(c.world, Colonising()).side
    parties = []
    for side in SIDES:
        if retreats := combat.retreats(c, side):
            c.world.log("log.retreats", who=present(c.leader(side)))
        for seat in c.members(side):
            party = Party(seat, side, seat == c.leader(side), "return", encounter.planet)
            if outcome in (other(side), "both-lose") and not retreats:
                party.fate, party.by = "lose", combat.winner(c)
            elif side == DEFENSE and party.leads:
                party.fate = "stay"
            elif outcome == side and (party.leads or side == colonising):
                party.fate = "land"
            elif outcome == side:
                party.rewarded = True
            parties.append(party)
    return parties


async def _carry_out(c: Context, warped: Warped) -> None:
    parties = _parties(c)
    # However its ships come to move, one outcome is one blow, and founds its colonies together.
    async with at_once(c, Struck, Founded):
        await offer(c, Resolving(parties))
        await _move_ships(c, parties, warped)
    await offer(c, Resolved(parties))
    await check_win(c)
    due = Payouts(_claims(c, parties, warped), warped)
    await offer(c, due)
    order = c.world.timing_order()
    claims = sorted(due.claims, key=lambda each: (each.late, order.index(each.seat)))
    for claim in claims:
        if claim.payer is not None:
            await payouts.compensate(c, claim)
    await payouts.reward_all(c, [claim for claim in claims if claim.payer is None])


def _ships_of(c: Context, party: Party) -> Ships:
    post = c.post(party.seat, party.side)
    return {post: c.world.count(party.seat, post)}


async def _move_ships(c: Context, parties: list[Party], warped: Warped) -> None:
    async with at_once(c):
        for party in parties:
            if party.fate == "lose":
                warped[party.seat, party.side] = await ships.lose(
                    c, party.seat, _ships_of(c, party), by=party.by, side=party.side
                )
    landings: dict[Place, dict[Seat, Ships]] = {}
    for party in parties:
        if party.fate == "land":
            landings.setdefault(present(party.planet), {})[party.seat] = _ships_of(c, party)
    async with at_once(c):
        for planet, landing in landings.items():
            await ships.land(c, planet, landing)
    await _send_home(c)


async def _send_home(c: Context) -> None:
    for seat in c.world.timing_order():
        there = c.world.moored[seat]
        if OFFENSE in there or DEFENSE in there:
            await ships.return_ships(c, seat, {side: c.world.count(seat, side) for side in SIDES})


def _claims(c: Context, parties: list[Party], warped: Warped) -> list[Claim]:
    faces = combat.faces(c)
    claims = []
    for party in parties:
        opposing = other(party.side)
        if party.rewarded:
            claims.append(Claim(party.seat, c.ships_in(party.seat, party.side)))
        elif (
            party.leads
            and c.encounter.outcome == opposing
            and faces[party.side].is_negotiate
            and faces[opposing].is_attack
        ):
            lost = warped.get((party.seat, party.side), 0)
            claims.append(Claim(party.seat, lost, c.leader(opposing), c.played(party.side)))
    return claims


async def _close(c: Context) -> None:
    world, encounter = c.world, c.encounter
    await _discard_played(c)
    await offer(c, EncounterEnding())
    await _send_home(c)
    for card in world.pile(piles.HAZARDS):
        if not world.entry(card).permanent:
            hands.discard_unowned(c, card)
    await powers.end_loans(c)
    if encounter.of_turn and not encounter.interrupted:
        world.state.turn.encounters += 1
        world.state.turn.successful = encounter.successful
    await offer(c, EncounterEnded())
    expire_marks(c)
    await settle_colonies(c)


async def _discard_played(c: Context) -> None:
    """The offense's first. A card that was never turned up goes back where it came from."""
    world = c.world
    for played in sorted(c.encounter.played, key=lambda each: each.side != OFFENSE):
        if world.where[played.card] != piles.TABLE:
            continue
        if played.face is None:
            if not query(world, Unrevealed()).spent:
                plays.take_back(c, played)
                continue
            hands.show(c, played.seat, [played.card])
        pile = piles.discards(world.state.backs[played.card])
        await spend(c, Spending(played.seat, played.card, pile, played=played))
    discarded = [
        each
        for each in c.encounter.played
        if each.main and piles.is_discards(world.where[each.card])
    ]
    if discarded:
        await offer(c, CardsDiscarded(discarded))
