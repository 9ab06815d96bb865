from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import Place, Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Losing
from cosmic_tui.engine.timing.windows import Resolving, Revealed

bully = Alien("bully")
cowed = bully.side_mark("cowed")  # the side on which its target has lost


def victims(c: Context, resolving: Resolving) -> list[Seat]:
    beaten = (party.seat for party in resolving.parties if party.fate == "lose")
    return [seat for seat in beaten if seat != c.seat and c.ships_in(seat, other(c.side))]


def has_beaten_an_attack(c: Context, resolving: Resolving) -> bool:
    return c.encounter.outcome == c.side and combat.both_attack(c) and bool(victims(c, resolving))


def exposure(c: Context, seat: Seat) -> float:
    """The worth of picking that player's losses: it is high where a foreign colony would go."""
    lost = c.ships_in(seat, other(c.side))
    thin = any(
        c.world.is_foreign(seat, at) and at != c.planet and c.world.count(seat, at) <= lost
        for at in c.world.colonies(seat)
    )
    return 1.5 + hints.near_win(c, seat) if thin else 0.3 if c.is_defense else -0.3


@bully.power(Resolving, when=has_beaten_an_attack, worth=lambda c, _: exposure(c, c.opponent))
async def intimidate(c: Context, resolving: Resolving) -> None:
    seats = [c.opponent]
    allies = [seat for seat in victims(c, resolving) if seat != c.opponent]
    if allies and await play_super(c):
        seats += await ask.players(c, c.seat, c.message("whom"), allies, lambda: allies)
    for seat in seats:
        c.leave(cowed, other(c.side), target=seat)


bully.super_on_request(worth=1.0)


# Late, so that a ship which has been spared is not made up for elsewhere.
@bully.lingering(
    Losing,
    cowed,
    tier=Tier.LATE,
    when=lambda c, m: (m.seat, m.side) == (c.mark.target, c.read(cowed)),
)
async def pick_losses(c: Context, loss: Losing) -> None:
    count = sum(loss.ships.values())
    among = {at: n for at, n in (ships.in_play(c, loss.seat) | loss.ships).items() if n}
    prompt = message("ask.destroy", n=count, who=loss.seat)
    loss.ships = await ask.ships(c, c.seat, prompt, among, count, count, hostile=True)
    loss.chooser = c.seat
    if loss.ships:
        c.say("picks", who=c.seat, target=loss.seat, at=list(loss.ships))


def tribute(c: Context) -> list[Place]:
    """Where the opponent could give a colony."""
    if not fleets.on_other_colonies(c):
        return []
    return ships.open_planets(c, c.seat, c.world.colonies(c.opponent))


@bully.wild(Revealed, when=lambda c, _: combat.opposing_face(c).is_negotiate, worth=1.2)
async def extort(c: Context, _: Revealed) -> None:
    victim, count = c.as_seat(c.opponent), c.number("wild_ships")

    def usual() -> str:
        can_pay = fleets.spare_ships(fleets.on_other_colonies(victim)) >= count
        return "ships" if can_pay or hints.near_win(c, c.seat) else "colony"

    words = ("ships", "colony") if tribute(c) else ("ships",)
    prompt = c.message("demand", who=c.seat, n=count)
    if await ask.word(c, victim.seat, prompt, words, usual) == "colony":
        await ships.found_colony(c, c.seat, tribute(c))
    else:
        await fleets.pay(victim, count)
