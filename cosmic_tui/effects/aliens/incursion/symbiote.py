from collections import Counter

from cosmic_tui.effects.shared import fleets
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.actions.colonies import settle_colonies
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import REMOVED, TRANSIT, WARP, Ships
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import SettingUp
from cosmic_tui.engine.timing.pauses import Picks
from cosmic_tui.engine.timing.queries import Fleet
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import EncounterStarts

symbiote = Alien("symbiote", fixed=True)
symbiote.never_lost()
symbiote.never_zapped()
doubled = symbiote.flag("doubled", "game", on_board=True)

CAPTURED = "captured"
AT_WORK = "at-work"


@symbiote.clause(SettingUp)
async def double_the_fleet(c: Context, _: SettingUp) -> None:
    c.leave(doubled)
    for ship in list(c.world.state.ships):
        if ship.owner == c.seat and not ship.kind:
            c.world.add_ship(c.seat, ship.place)
    c.say("doubles", who=c.seat, n=c.world.fleet_size(c.seat))


@symbiote.adjusts(Fleet, doubled)
def twice_as_many(c: Context, fleet: Fleet) -> None:
    if fleet.seat == c.seat:
        fleet.ships *= 2


@symbiote.wild(
    EncounterStarts,
    when=lambda c, _: fleets.retrievable(c, c.seat),
    worth=lambda c, _: fleets.saving_worth(c, 0.6),
    harm=TRIFLING,
)
async def revive(c: Context, _: EncounterStarts) -> None:
    await ships.retrieve(c, c.seat, c.number("wild_ships"))


def whereabouts(c: Context) -> dict[str, Ships]:
    """The player's ships, in the groups among which they pick: the lost ones first."""
    groups: dict[str, Ships] = {WARP: {}, REMOVED: {}, CAPTURED: {}}
    for place, count in c.world.fleet(c.seat).items():
        if place.startswith(piles.CAPTIVITY):
            groups[CAPTURED][place] = count
        elif piles.card_under(place) is not None:
            groups.setdefault(AT_WORK, {})[place] = count
        else:
            groups[place] = {place: count}
    return {name: group for name, group in groups.items() if group}


def rescue_worth(c: Context, _: EncounterStarts) -> float:
    return (
        fleets.losses(c, c.seat) / 6
        + (len(c.world.system(c.seat)) - c.world.homes[c.seat]) / 4
        - 1.5
    )


# It never declares, so that nothing can answer it.
@symbiote.super(
    EncounterStarts,
    when=lambda c, _: c.world.system(c.seat),
    worth=rescue_worth,
    declares=True,
    then="discard",
)
async def rescue(c: Context, _: EncounterStarts) -> None:
    groups = whereabouts(c)
    berths = ships.berths(c, c.world.system(c.seat), c.number("super_ships"))
    most = min(sum(berths.values()), c.world.fleet_size(c.seat))
    options = [
        Option(name, c.message(name), limit=sum(group.values()))
        if name in (WARP, REMOVED, CAPTURED, AT_WORK)
        else ask.place_option(name, group[name])
        for name, group in groups.items()
    ]

    def the_lost() -> Picks:
        return [
            each.id
            for each in options
            if each.id in (WARP, REMOVED, CAPTURED)
            for _ in range(each.limit)
        ][:most]

    shares = await ask.spread(c, c.seat, c.message("rescue", n=most), options, 0, most, the_lost)
    picked = Counter(
        place for name, n in shares.items() for place in list(Counter(groups[name]).elements())[:n]
    )
    await ships.move(c, c.seat, dict(picked), TRANSIT)
    if count := c.world.count(c.seat, TRANSIT):
        c.say("rescues", who=c.seat, n=count)
        async with at_once(c):
            await ships.distribute(c, c.seat, TRANSIT, count, berths, f"{symbiote.id}.place")
        await settle_colonies(c)
