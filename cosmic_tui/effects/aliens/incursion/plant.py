from cosmic_tui.effects.shared.conditions import is_mine
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice.prospects import opposes
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME
from cosmic_tui.engine.book.abilities import Moment, Tier
from cosmic_tui.engine.model.state import Power
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, is_lost, is_working, present
from cosmic_tui.engine.timing.moments import PowerLost, Winning
from cosmic_tui.engine.timing.windows import AlliancesFormed, BeforeCards

plant = Alien("plant")
grafted = plant.mark("grafted", str)  # the alien, which is its target's

STILL_TO_COME = frozenset({"planning", "reveal", "resolution"})


def ripe(c: Context, seat: Seat) -> list[Power]:
    """The powers that can be taken from that player."""
    return [
        power
        for power in powers.powers_of(c, seat)
        if not (power.hidden or powers.is_fixed(c, power) or is_lost(c.world, power))
    ]


def has_roots(c: Context, seat: Seat) -> bool:
    return any(c.world.count(c.seat, planet) for planet in c.world.system(seat))


def usefulness(c: Context, seat: Seat, held: list[Power]) -> float:
    """Of those powers to that player, for the rest of this encounter."""
    user = c.as_seat(seat)
    sheets = (
        present(c.world.rules.cards[each.alien].power) for each in held if is_working(c.world, each)
    )
    return float(
        any(
            user.has_role(sheet.role) and not STILL_TO_COME.isdisjoint(sheet.phases)
            for sheet in sheets
        )
    )


def theft_worth(c: Context, _: Moment) -> float:
    loot = ripe(c, c.target)
    denied = usefulness(c, c.target, loot) if c.as_seat(c.target).sides else 0.0
    return usefulness(c, c.seat, loot) + (denied if opposes(c, c.target) else -denied) - 0.1


def has_no_graft(c: Context, _: BeforeCards) -> bool:
    """A graft outlasts a return to the start of Planning."""
    others = (each for each in powers.powers_of(c, c.seat) if each is not c.power)
    return all(each.returns_to == c.power.returns_to for each in others)


@plant.power(
    BeforeCards,
    when=has_no_graft,
    aims=lambda c, _: [seat for seat in c.others if has_roots(c, seat) and ripe(c, seat)],
    worth=theft_worth,
)
async def graft(c: Context, _: BeforeCards) -> None:
    taken = ripe(c, c.target)
    for power in taken:
        c.leave(grafted, power.alien, target=c.target)
    await powers.lend_powers(c, [(power, c.seat) for power in taken])


@plant.lingering(PowerLost, grafted, tier=Tier.FIRST, when=is_mine)
async def wither(c: Context, _: PowerLost) -> None:
    c.remove_mark(c.mark)
    power = c.world.power_of.get(c.read(grafted))
    if power is not None and power.holder == c.seat and power.returns_to is not None:
        powers.hand_over(c, power, c.mark.target)
        await settle_colonies(c)


def hosts(c: Context, _: AlliancesFormed) -> list[Seat]:
    allies = (seat for seat in c.others if c.as_seat(seat).is_ally)
    return [seat for seat in allies if ripe(c, seat) and powers.can_part(c, c.seat)]


@plant.wild(
    AlliancesFormed,
    aims=hosts,
    worth=lambda c, m: theft_worth(c, m) - usefulness(c, c.seat, ripe(c, c.seat)),
)
async def supplant(c: Context, _: AlliancesFormed) -> None:
    loans: list[tuple[Power, Seat | None]] = [(own, None) for own in powers.powers_of(c, c.seat)]
    await powers.lend_powers(c, loans + [(power, c.seat) for power in ripe(c, c.target)])


@plant.super(
    Winning,
    when=lambda c, m: any(seat != c.seat and has_roots(c, seat) for seat in m.winners),
    worth=3.0,
    harm=ENDS_THE_GAME,
)
async def overgrow(c: Context, winning: Winning) -> None:
    winning.crown([c.seat], c.ability.card)
