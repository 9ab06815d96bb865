from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.advice.stopping import adds_to_total
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE, Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Rewarding, SuperChance
from cosmic_tui.engine.timing.windows import Revealed

neighbor = Alien("neighbor")


def nearby(c: Context, seat: Seat) -> int:
    """That player's ships in the targeted system, but for those in the encounter."""
    if c.planet not in c.world.state.planets:
        return 0
    system = c.world.system(c.world.system_of(c.planet))
    return sum(c.world.count(seat, at) for at in system if at != c.post(seat, DEFENSE))


def of_allies(c: Context) -> int:
    allies = c.encounter.allies[c.side] if c.is_main else []
    return sum(nearby(c, seat) for seat in allies if seat != c.seat)


@neighbor.power(
    Revealed,
    when=lambda c, _: combat.own_face(c).is_attack and (nearby(c, c.seat) or of_allies(c)),
    harm=adds_to_total(lambda c: nearby(c, c.seat)),
)
async def rally(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, nearby(c, c.seat))
    if of_allies(c) and await play_super(c):
        plays.add_to_total(c, c.side, of_allies(c))


def super_worth(c: Context, _: SuperChance) -> float:
    return boost_worth(c, of_allies(c))


neighbor.super_on_request(worth=super_worth)


def has_defended(c: Context, due: Rewarding) -> bool:
    earned = due.seat == c.seat and due.ships > 0 and c.encounter.outcome == DEFENSE
    return earned and c.ships_in(c.defense, DEFENSE) > 0


@neighbor.wild(Rewarding, tier=Tier.EARLY, when=has_defended, worth=1.5)
async def share_the_credit(c: Context, due: Rewarding) -> None:
    due.count += c.ships_in(c.defense, DEFENSE)
