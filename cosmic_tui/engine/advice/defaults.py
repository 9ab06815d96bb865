"""The default answers to the rules' own questions."""

from collections.abc import Mapping, Sequence

from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.eligibility import ALERTS
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import (
    DEFENSE,
    REMOVED,
    SIDES,
    TRANSIT,
    WARP,
    Place,
    Seat,
    Ships,
    Side,
    other,
)
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.pauses import Picks
from cosmic_tui.engine.timing.queries import Colonising, ColonyWorth

SHIPS_SENT = {"offense": 4, "defense": 3}
SETTLERS = 2
_AT_WORK = 1.5  # ships on a card or in a fight go after spare ones, and before a colony does


def simplest_alien(c: Context, aliens: Sequence[str]) -> str:
    return min(aliens, key=lambda each: ALERTS.index(c.world.rules.cards[each].alert))


def home_to_regain(c: Context, options: Sequence[Option]) -> Option | None:
    """On drawing one's own colour while the power is at risk: an empty planet, if there is one."""
    world = c.world
    if world.homes[c.offense] > world.homes_for_power:
        return None
    lost = [each for each in options if each.place and not world.count(c.offense, each.place)]
    return min(lost, key=lambda each: each.seat is not None, default=None)


def guests(c: Context, side: Side, among: Sequence[Seat]) -> list[Seat]:
    lands = side == query(c.world, Colonising()).side
    return [seat for seat in among if not (lands and hints.near_win(c, seat))]


def side_to_join(c: Context, seat: Seat, sides: Sequence[Side]) -> Side:
    """It may be one that has not invited them."""
    for side in SIDES:
        if c.leader(side) == c.world.partners[seat]:
            return side
    if hints.near_win(c, c.offense) and not hints.near_win(c, seat):
        return DEFENSE
    colonising = query(c.world, Colonising()).side
    gains = colonising in sides and hints.colony_worth(c, seat, c.planet) > 0
    return colonising if gains else other(colonising)


def last_first(options: Sequence[Option], count: int) -> Picks:
    return [each.id for each in reversed(options) for _ in range(each.limit)][:count]


def ships_to_take(
    c: Context, seat: Seat, among: Mapping[Place, int], least: int, wanted: int, hostile: bool
) -> Picks:
    """It spares colonies, or aims to empty them where it is `hostile`."""
    planets = c.world.state.planets
    fighting = () if hostile or c.encounter.outcome else (*SIDES, c.post(seat, DEFENSE))

    def to_spare(place: Place, count: int) -> float:
        if place in fighting:
            return _AT_WORK
        if place in (*SIDES, WARP):
            return count + wanted + 1  # all of them are spare
        return count if place in planets else _AT_WORK

    spare = {place: to_spare(place, count) for place, count in among.items()}
    choose, size = min if hostile else max, spare.__getitem__
    left = dict(among)
    picks: Picks = []
    for taken in range(wanted):
        place = choose(spare, key=size)
        if spare[place] == 1 and not hostile:
            if taken >= least:
                break
            place = _least_missed(c, seat, list(spare), picks)
        picks.append(place)
        spare[place] -= spare[place] != _AT_WORK
        left[place] -= 1
        if not left[place]:
            del spare[place]
    return picks


def _least_missed(c: Context, seat: Seat, colonies: list[Place], taken: Picks) -> Place:
    """A home colony, unless the power hangs on it and the game does not hang on a foreign one."""
    world = c.world
    homes = [place for place in colonies if place in world.system(seat)]
    abroad = [place for place in colonies if place not in homes]
    emptied = sum(
        taken.count(place) == world.count(seat, place) > 0 for place in world.system(seat)
    )
    keeps_power = world.homes[seat] - emptied == world.homes_for_power
    spares_home = keeps_power and not hints.near_win(c, seat)
    return ((abroad or homes) if spares_home else (homes or abroad))[0]


def colonies_to_fill(c: Context, seat: Seat, among: Ships, count: int) -> Picks:
    """The thinnest first, of those with room where landing does no harm."""
    heeded = c.world.listeners[ColonyWorth]
    sizes = {
        place: (bool(heeded) and hints.colony_worth(c, seat, place) < 0, c.world.count(seat, place))
        for place in among
    }
    picks: Picks = []
    for _ in range(count):
        picks.append(place := min(sizes, key=sizes.__getitem__))
        harmful, size = sizes[place]
        sizes[place] = harmful, size + 1
        if picks.count(place) == among[place]:
            del sizes[place]
    return picks


def sends_special_ship(hostile: bool, target: Place) -> bool:
    """Its owner keeps it from harm, and takes it anywhere else."""
    return hostile or target not in (WARP, REMOVED, TRANSIT)
