from functools import partial
from math import ceil

from msgspec import Struct

from cosmic_tui.effects.shared.captives import captives, release
from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.effects.shared.fleets import losses
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, payouts, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Seat, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Losing, Rewarding
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import EncounterStarts, Party, Resolving


class Haul(Struct):
    side: Side  # on which Pirate has won
    each: int  # captives for a ship that goes home
    taken: int = 0


pirate = Alien("pirate")
HOLD = pirate.berth()
prize = pirate.mark("prize", int)  # so many of its target's beaten ships
haul = pirate.mark("haul", Haul)


def beaten(c: Context, resolving: Resolving) -> dict[Seat, int]:
    losers = (party for party in resolving.parties if party.fate == "lose" and party.seat != c.seat)
    return {party.seat: count for party in losers if (count := c.ships_in(party.seat, party.side))}


def crew(c: Context, resolving: Resolving) -> Party | None:
    winners = (party for party in resolving.parties if party.side == c.encounter.outcome)
    own = (party for party in winners if party.seat == c.seat)
    return next((party for party in own if c.world.count(c.seat, party.side)), None)


def spare_crew(c: Context, party: Party) -> int:
    """One ship stays for a colony. A captive is worth the reward that a ship would have had."""
    return c.world.count(c.seat, party.side) - (party.fate == "land")


@pirate.power(
    Resolving,
    when=lambda c, m: crew(c, m) and beaten(c, m),
    worth=lambda c, m: spare_crew(c, present(crew(c, m))) / 2,
)
async def raid(c: Context, resolving: Resolving) -> None:
    each = c.number("super_captives") if await play_super(c) else 1
    party, among = crew(c, resolving), beaten(c, resolving)
    if party is None or not among:
        return
    most = min(sum(among.values()), each * c.world.count(c.seat, party.side))
    usual = partial(int, each * spare_crew(c, party))
    count = await ask.number(c, c.seat, c.message("how-many"), 1, most, usual)
    prompt = c.message("whose", n=count)
    taken = await ask.among_players(c, c.seat, prompt, among, count, count, lambda: among)
    c.leave(haul, Haul(party.side, each))
    for seat, share in taken.items():
        c.leave(prize, share, target=seat)


pirate.super_on_request(worth=1.0)


@pirate.lingering(
    Losing,
    prize,
    tier=Tier.EARLY,
    when=lambda c, m: (
        m.seat == c.mark.target
        and m.side not in (None, c.encounter.outcome)
        and pirate.id in c.world.power_of
    ),
)
async def take_captives(c: Context, loss: Losing) -> None:
    """Ships go home only for those that are really taken: another effect may have come first."""
    raided = c.marks(haul)[0].data
    sent_home = ceil(raided.taken / raided.each)
    affordable = (sent_home + c.world.count(c.seat, raided.side)) * raided.each - raided.taken
    count = min(loss.to_warp, c.read(prize), affordable)
    if count < c.read(prize):
        c.say("out-of-reach", who=c.seat, target=loss.seat, n=c.read(prize) - count)
    loss.capture(count, HOLD, pirate.id)
    raided.taken += count
    escorts = ceil(raided.taken / raided.each) - sent_home
    c.encounter.fought[raided.side][c.seat] -= escorts
    await ships.return_ships(c, c.seat, {raided.side: escorts})


@pirate.clause(
    EncounterStarts,
    mandatory=False,
    label="cash",
    when=lambda c, _: captives(c),
    worth=lambda c, _: 1.0 if c.is_offense else 0.0,
)
async def cash_in(c: Context, _: EncounterStarts) -> None:
    among = captives(c)
    most = min(c.number("most"), sum(among.values()))
    sent = await ask.among_players(
        c, c.seat, c.message("plank", n=most), among, 1, most, lambda: among
    )
    async with at_once(c):
        for seat, count in sent.items():
            await ships.lose(c, seat, {HOLD: count})
    await payouts.reward(c, c.seat, sum(sent.values()))


async def hear_offer(c: Context, owner: Seat, count: int) -> tuple[list[int], bool]:
    """The cards that the owner would pay, and whether they would give a colony."""
    held, prompt = hands.hand(c, owner), c.message("offer-cards", who=c.seat, n=count)

    def cheapest(card: int) -> float:
        return 1.0 if card in sorted(held, key=hints.worst(c), reverse=True)[: count // 2] else -1.0

    cards = await ask.cards(c, owner, prompt, held, 0, len(held), cheapest)
    if cards:
        hands.show(c, owner, cards, c.seat)

    def is_desperate() -> bool:
        return losses(c, owner) > c.world.fleet_size(owner) / 2 and not hints.near_win(c, c.seat)

    has_site = bool(ships.open_planets(c, c.seat, c.world.colonies(owner)))
    return cards, has_site and await ask.yes_no(
        c, owner, c.message("offer-colony", who=c.seat), is_desperate
    )


async def bargain(c: Context, owner: Seat) -> None:
    held = captives(c).get(owner, 0)
    count = await ask.number(
        c, c.seat, c.message("release", who=owner), min(1, held), held, lambda: held
    )
    cards, colony = await hear_offer(c, owner, count)

    def pays_well() -> bool:
        return (
            colony
            or sum(hints.card_worth(c, card) for card in cards) >= count * hints.ORDINARY_CARD
        )

    prompt = c.message(
        "accept-colony" if colony else "accept", who=owner, cards=sorted(c.world.ids(cards))
    )
    if not await ask.yes_no(c, c.seat, prompt, pays_well, secret=True):
        c.say("no-ransom", who=owner)
        return
    hands.give(c, owner, c.seat, cards)
    if colony:
        await ships.found_colony(c, c.seat, c.world.colonies(owner))
    await release(c, owner, count)


def owners(c: Context) -> list[Seat]:
    return [seat for seat in captives(c) if seat != c.seat]


def likely_payers(c: Context) -> list[Seat]:
    return [seat for seat in owners(c) if losses(c, seat) > c.world.fleet_size(seat) / 2]


@pirate.clause(
    EncounterStarts,
    mandatory=False,
    label="ransom",
    when=lambda c, _: owners(c),
    worth=lambda c, _: 1.2 if c.is_offense and likely_payers(c) else -0.1,
)
async def ransom(c: Context, _: EncounterStarts) -> None:
    among = owners(c)
    for owner in await ask.players(
        c, c.seat, c.message("with-whom"), among, lambda: likely_payers(c) or among, least=1
    ):
        await bargain(c, owner)


def patron(c: Context) -> Seat:
    return present(combat.winner(c))


def can_plunder(c: Context, due: Rewarding) -> object:
    return (
        is_due_some(c, due)
        and due.ships
        and c.won
        and patron(c) != c.seat
        and hands.hand(c, patron(c))
    )


@pirate.wild(
    Rewarding,
    tier=Tier.LATE,
    when=can_plunder,
    worth=lambda c, _: hints.threat(c, patron(c)) / 3 - 0.3,
)
async def plunder(c: Context, due: Rewarding) -> None:
    most = min(due.count, len(hands.hand(c, patron(c))))
    count = await ask.number(c, c.seat, c.message("plunder", who=patron(c)), 0, most, lambda: most)
    due.count -= count
    await hands.take(c, c.seat, patron(c), count)
