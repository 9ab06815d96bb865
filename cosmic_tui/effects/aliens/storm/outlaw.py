from cosmic_tui.effects.shared.players import enemies_with_cards
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.public.terms import OFFENSE, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import AlliancesFormed, Party, Resolved, Resolving

outlaw = Alien("outlaw")


@outlaw.power(AlliancesFormed, when=lambda c, _: enemies_with_cards(c), worth=1.5)
async def waylay(c: Context, _: AlliancesFormed) -> None:
    async with at_once(c):
        for seat in enemies_with_cards(c):
            await hands.take(c, c.seat, seat, 1)


@outlaw.wild(
    Resolved,
    when=lambda c, _: c.encounter.outcome == other(c.side),
    aims=lambda c, _: enemies_with_cards(c),
    worth=lambda c, _: 1.0 + hints.threat(c, c.target) / 10,
)
async def rob_a_winner(c: Context, _: Resolved) -> None:
    await hands.take(c, c.seat, c.target, 1)


def settlers(c: Context, resolving: Resolving) -> list[Party]:
    allies = (each for each in resolving.parties if each.side == OFFENSE and not each.leads)
    return [party for party in allies if party.fate == "land"]


def super_worth(c: Context, resolving: Resolving) -> float:
    if any(each.seat == c.partner for each in settlers(c, resolving)):
        return -1.0
    return 3.0 if any(hints.near_win(c, each.seat) for each in settlers(c, resolving)) else 1.5


@outlaw.super(
    Resolving,
    when=settlers,
    worth=super_worth,
    harm=lambda c, _: 2.0 if c.seat in c.encounter.allies[OFFENSE] else TRIFLING,
)
async def run_them_off(c: Context, resolving: Resolving) -> None:
    for party in settlers(c, resolving):
        party.fate = "return"
