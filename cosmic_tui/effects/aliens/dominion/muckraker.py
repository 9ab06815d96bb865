from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.consent import agrees
from cosmic_tui.effects.shared.flares import hand_without
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import alliances, hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import opposes, super_at_hand
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.combat import counts_as
from cosmic_tui.engine.model.state import Face
from cosmic_tui.engine.public.terms import SIDES, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import AlliancesFormed, Party, Resolving

muckraker = Alien("muckraker")


def winners(c: Context, resolving: Resolving, *, leader_too: bool) -> list[Party]:
    return [
        party
        for party in resolving.parties
        if party.side == c.encounter.outcome
        and party.seat != c.seat
        and (leader_too or not party.leads)
    ]


def gains(c: Context, party: Party) -> float:
    """What an accusation could keep from them."""
    if party.seat == c.partner:
        return 0.0
    if party.fate != "land":
        return 0.4
    return 3.0 if hints.near_win(c, party.seat) else 0.8


def bribes(c: Context, seat: Seat, smear: Face) -> list[int]:
    def is_enough(face: Face) -> bool:
        return face.kind == smear.kind and (not face.is_attack or face.value > smear.value)

    return [
        card
        for card in hands.hand(c, seat)
        if not combat.is_encounter_card(c, card) or is_enough(counts_as(c, card))
    ]


async def pays_up(c: Context, party: Party, smear: Face) -> bool:
    seat = party.seat
    among = bribes(c, seat, smear)

    def is_worth_it() -> bool:
        return party.fate != "return" or (party.rewarded and c.ships_in(seat, party.side) > 1)

    if not await agrees(c, seat, c.message("bribe", who=c.seat), among, is_worth_it):
        return False
    prompt = message("ask.hand-over", n=1, who=seat, target=c.seat)
    hands.give(c, seat, c.seat, [await ask.card(c, seat, prompt, among, hints.worst(c))])
    return True


async def disgrace(c: Context, party: Party) -> None:
    c.say("disgraced", who=party.seat)
    party.fate, party.rewarded = "return", False
    if party.leads:
        c.encounter.successful = False
        c.encounter.fought[party.side][party.seat] = 0
        post = c.post(party.seat, party.side)
        await ships.return_ships(c, party.seat, {post: c.world.count(party.seat, post)})
    elif party.seat in c.encounter.allies[party.side]:
        await alliances.dismiss(c, party.seat, party.side)


async def unprotected(c: Context, among: list[Party]) -> list[Party]:
    leader = combat.winner(c)
    allies = [party.seat for party in among if not party.leads]
    if leader is None or leader == c.seat or not c.won or not allies:
        return among

    def harmless() -> list[Seat]:
        return [seat for seat in allies if not hints.near_win(c, seat)]

    exempt = await ask.players(c, leader, c.message("exempt", who=c.seat), allies, harmless)
    if exempt:
        c.say("exempts", who=leader, target=exempt)
    return [party for party in among if party.seat not in exempt]


def worth(c: Context, resolving: Resolving) -> float:
    return (
        sum(gains(c, party) for party in winners(c, resolving, leader_too=super_at_hand(c))) - 0.3
    )


@muckraker.power(
    Resolving,
    tier=Tier.EARLY,
    secret=True,
    when=lambda c, m: c.hand and winners(c, m, leader_too=super_at_hand(c)),
    worth=worth,
)
async def slander(c: Context, resolving: Resolving) -> None:
    flare = await play_super(c) if combat.winner(c) != c.seat else None
    if not (held := hand_without(c, flare)):
        return
    card = await ask.card(c, c.seat, message("ask.discard", n=1), held, hints.worst(c))
    smear = counts_as(c, card)
    await hands.discard(c, c.seat, [card])
    among = winners(c, resolving, leader_too=flare is not None)
    seats = list(dict.fromkeys(party.seat for party in among))
    accused = await ask.players(
        c, c.seat, c.message("whom"), seats, lambda: [seat for seat in seats if seat != c.partner]
    )
    c.say("accuses", who=c.seat, target=accused)
    for party in await unprotected(c, [party for party in among if party.seat in accused]):
        if not await pays_up(c, party, smear):
            await disgrace(c, party)


muckraker.super_on_request(when=lambda c, _: len(c.hand) > 1, worth=1.5)


def wild_worth(c: Context, _: AlliancesFormed) -> float:
    return 0.4 + c.as_seat(c.target).own_ships / 4 if opposes(c, c.target) else -1.0


@muckraker.wild(
    AlliancesFormed,
    aims=lambda c, _: [seat for seat in c.world.seats if c.as_seat(seat).is_ally],
    worth=wild_worth,
)
async def hound_out(c: Context, _: AlliancesFormed) -> None:
    for side in SIDES:
        if c.target in c.encounter.allies[side]:
            await alliances.dismiss(c, c.target, side)
