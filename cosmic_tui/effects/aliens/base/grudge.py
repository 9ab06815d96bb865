from cosmic_tui.effects.shared.conditions import lost_or_failed_to_deal
from cosmic_tui.effects.shared.fleets import on_cards
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.windows import AlliancesFormed, Party, Resolving

grudge = Alien("grudge")
grievance = grudge.mark("token", int)  # the ships that its target sent against Grudge


def absentees(c: Context) -> list[Seat]:
    encounter = c.encounter
    return [seat for seat in encounter.invited[c.side] if seat not in encounter.accepted[c.side]]


@grudge.power(AlliancesFormed, when=lambda c, _: absentees(c))
async def resent(c: Context, _: AlliancesFormed) -> None:
    for seat in absentees(c):
        sent = c.ships_in(seat, other(c.side))
        c.leave(grievance, sent, target=seat, label=c.message("token"))
    c.say("given", who=c.seat, targets=absentees(c))


def cost(c: Context) -> int:
    if lost_or_failed_to_deal(c):
        return c.number("ships_on_loss")
    return c.number("ships_on_win") if c.won or c.made_deal else 0


@grudge.clause(Resolving, when=lambda c, _: c.marks(grievance))
async def take_revenge(c: Context, _: Resolving) -> None:
    count, tokens = cost(c), c.marks(grievance)
    for token in tokens:
        c.remove_mark(token)
    if count < c.number("super_ships") and await play_super(c):
        count = c.number("super_ships")
    if not count:
        return
    c.say("revenge", who=c.seat, targets=[present(token.target) for token in tokens])
    for token in tokens:
        seat = present(token.target)
        among = ships.on_colonies(c, seat) | on_cards(c.as_seat(seat))
        # Allies go home before a deal, and those ships are still exempt.
        exempt = 0 if c.as_seat(seat).is_ally else token.data
        most = max(0, sum(among.values()) - exempt)
        await ships.lose_chosen(c, seat, min(count, most), among=among)


grudge.super_on_request(worth=1.0)


def gainers(c: Context, resolving: Resolving) -> list[Party]:
    return [
        party
        for party in resolving.parties
        if party.side != c.side and not party.leads and (party.rewarded or party.fate == "land")
    ]


@grudge.wild(
    Resolving, when=lambda c, m: c.encounter.outcome == other(c.side) and gainers(c, m), worth=2.0
)
async def spoil(c: Context, resolving: Resolving) -> None:
    for party in gainers(c, resolving):
        party.fate, party.rewarded = "return", False
