from functools import partial

from cosmic_tui.effects.shared.fleets import retrievable, saving_worth
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare, play_super
from cosmic_tui.engine.timing.moments import Lost
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Revealed

vacuum = Alien("vacuum")


async def share_out(c: Context, count: int) -> dict[Seat, int]:
    limits = {seat: min(count, sum(ships.on_colonies(c, seat).values())) for seat in c.others}
    leaders_first = partial(sorted, limits, key=lambda seat: -hints.threat(c, seat))
    most = min(count, sum(limits.values()))
    prompt = c.message("victims", n=most)
    return await ask.among_players(c, c.seat, prompt, limits, 0, most, leaders_first)


@vacuum.power(Lost, when=lambda c, m: m.seat == c.seat and m.to_warp, declares=True)
async def take_along(c: Context, lost: Lost) -> None:
    shares = await share_out(c, lost.to_warp)
    await declare(c, targets=list(shares))
    chooser = c.seat if shares and await play_super(c) else None
    async with at_once(c):
        for seat, count in shares.items():
            among = ships.on_colonies(c, seat)
            await ships.lose_chosen(c, seat, count, chooser=chooser, among=among)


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
