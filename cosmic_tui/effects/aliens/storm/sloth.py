from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.effects.shared.fleets import on_other_colonies
from cosmic_tui.effects.shared.involvement import excuse_if_empty, free_berths, reinforce
from cosmic_tui.effects.shared.players import allied_sides
from cosmic_tui.engine.advice import defaults, hints
from cosmic_tui.engine.advice.prospects import laid_attack, ship_lead
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.terms import DEFENSE, Side
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Sending
from cosmic_tui.engine.timing.windows import CardsChosen, Revealed

sloth = Alien("sloth")
dawdling = sloth.side_mark("dawdling")
HOPELESS = 6  # ships behind


@sloth.power(
    Sending,
    when=lambda c, m: is_mine(c, m) and not (m.settled or c.encounter.resettling),
    harm=TRIFLING,
)
async def dawdle(c: Context, sending: Sending) -> None:
    sending.settled = True
    c.leave(dawdling, sending.side, target=c.seat, label=c.message("token"))
    key = "log.launch" if c.seat == c.leader(sending.side) else "log.commit"
    c.world.log(key, who=c.seat, n=c.world.count(c.seat, sending.side), side=sending.side)


def ships_to_risk(c: Context, side: Side) -> int:
    """It is the default of a public question, so it cannot go by the card that was laid."""
    return defaults.SHIPS_SENT[side] if ship_lead(c, side) > -HOPELESS else 1


@sloth.lingering(CardsChosen, dawdling, tier=Tier.LATE, repeat=True)
async def show_up(c: Context, _: CardsChosen) -> None:
    side = c.read(dawdling)
    c.remove_mark(c.mark)
    if side in c.sides:
        await reinforce(c, c.seat, side, free_berths(c, c.seat, side), ships_to_risk(c, side))
        excuse_if_empty(c, c.seat, side)


def latecomers(c: Context) -> int:
    return min(free_berths(c, c.seat, allied_sides(c)[0]), sum(on_other_colonies(c).values()))


def wild_worth(c: Context, _: Revealed) -> float:
    """More ships on the winning side also earn more rewards."""
    if not fleets.can_spare(c):
        return -1.0
    rewarded = hints.is_winning(c, DEFENSE) and c.side == DEFENSE
    return hints.swing(c, c.side, latecomers(c), allied_sides(c)[0]) or (0.8 if rewarded else -0.3)


@sloth.wild(Revealed, when=lambda c, _: latecomers(c), worth=wild_worth)
async def come_late(c: Context, _: Revealed) -> None:
    await reinforce(c, c.seat, allied_sides(c)[0], latecomers(c), latecomers(c))


@sloth.super(
    CardsChosen,
    when=lambda c, _: c.encounter.allies[c.side],
    worth=lambda c, _: 1.0 if laid_attack(c) is not None else -1.0,
)
async def wait_for_stragglers(c: Context, _: CardsChosen) -> None:
    for seat in list(c.encounter.allies[c.side]):
        await reinforce(c, seat, c.side, c.number("super_ships"), defaults.SETTLERS)
