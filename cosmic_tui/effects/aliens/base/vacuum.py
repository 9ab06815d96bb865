from cosmic_tui.effects.shared.fleets import retrievable, saving_worth
from cosmic_tui.effects.shared.stopping import TRIFLING
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.public.terms import OFFENSE, Seat, Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Lost
from cosmic_tui.engine.timing.windows import Revealed

vacuum = Alien("vacuum")


def within_reach(c: Context, seat: Seat) -> Ships:
    """Ships that are about to be lost with the encounter cannot pay twice."""
    among = ships.on_colonies(c, seat)
    if seat == c.encounter.defense and c.encounter.outcome in (OFFENSE, "both-lose"):
        return {place: count for place, count in among.items() if place != c.encounter.planet}
    return among


async def share_out(c: Context, count: int) -> dict[Seat, int]:
    limits = {seat: min(count, sum(within_reach(c, seat).values())) for seat in c.others}
    leaders_first = sorted(limits, key=lambda seat: -hints.threat(c, seat))
    most = min(count, sum(limits.values()))
    prompt = c.message("victims", n=most)
    return await ask.among_players(c, c.seat, prompt, limits, 0, most, leaders_first)


@vacuum.power(Lost, when=lambda c, m: m.seat == c.seat and m.to_warp)
async def take_along(c: Context, lost: Lost) -> None:
    shares = await share_out(c, lost.to_warp)
    chooser = c.seat if shares and await play_super(c) else None
    if c.zapped:
        return
    for seat, count in shares.items():
        await ships.lose_chosen(c, seat, count, chooser=chooser, among=within_reach(c, seat))


vacuum.super_on_request(worth=1.5)


def attacks_of_others(c: Context) -> int:
    faces = combat.faces(c)
    return sum(face.is_attack and c.leader(side) != c.seat for side, face in faces.items())


@vacuum.wild(
    Revealed,
    when=lambda c, _: retrievable(c, c.seat) and attacks_of_others(c),
    worth=lambda c, _: saving_worth(c, 0.8),
    harm=TRIFLING,
)
async def retrieve_for_attacks(c: Context, _: Revealed) -> None:
    await ships.retrieve(c, c.seat, attacks_of_others(c) * c.number("wild_ships_per_attack"))
