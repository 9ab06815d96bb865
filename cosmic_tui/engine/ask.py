"""Putting questions to players.

`best` says which option the default takes, and so what a bot does unless it knows better. It may
use only what the asked player knows, and for a public question only what everyone knows, since a
shared screen starts its cursor there. A public question with one answer is not asked.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.public.decisions import Decision, DecisionKind, Option
from cosmic_tui.engine.public.terms import Place, Seat, Ships
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import Pause, Picks

T = TypeVar("T")
W = TypeVar("W", bound=str)


async def decide(decision: Decision) -> Picks:
    if not decision.secret and decision.forced:
        return decision.default
    return (await Pause([decision]))[0]


async def together(build: Callable[[], list[Decision]]) -> list[Picks]:
    """Ask at once; each answer is sealed until all are in."""
    return await Pause(build(), rebuild=build)


def question(
    c: Context,
    seat: Seat,
    prompt: Message,
    options: list[Option],
    default: Picks,
    *,
    kind: DecisionKind = "one",
    least: int = 1,
    most: int = 1,
    secret: bool = False,
) -> Decision:
    return Decision(seat, kind, prompt, options, default, least, most, c.source, secret)


@cache
def card_option(card_id: str, limit: int = 1) -> Option:
    return Option(card_id, message("option.card", card=card_id), card=card_id, limit=limit)


@cache
def place_option(place: Place, limit: int = 1) -> Option:
    return Option(place, message("option.place", at=place), place=place, limit=limit)


@cache
def player_option(seat: Seat, colour: str, limit: int = 1) -> Option:
    return Option(colour, message("option.player", who=seat), seat=seat, limit=limit)


def _ranked(items: Iterable[T], best: Callable[[T], float] | None) -> list[T]:
    return sorted(items, key=best, reverse=True) if best else list(items)


def word_question(
    c: Context, seat: Seat, prompt: Message, words: Sequence[str], default: str, *, secret: bool
) -> Decision:
    """A word is the name of one of the card's messages, or a key such as `option.yes`."""
    options = [Option(word.rpartition(".")[2], c.message(word)) for word in words]
    return question(c, seat, prompt, options, [default.rpartition(".")[2]], secret=secret)


async def word(
    c: Context,
    seat: Seat,
    prompt: Message,
    words: Sequence[W],
    default: W | None = None,
    *,
    secret: bool = False,
    futile: Sequence[W] = (),
) -> W:
    """The `futile` words are offered only so that the question tells the others nothing."""
    decision = word_question(c, seat, prompt, words, default or words[0], secret=secret)
    for at in map(words.index, futile):
        decision.options[at] = replace(decision.options[at], futile=True)
    [pick] = await decide(decision)
    return next(each for each in words if each.rpartition(".")[2] == pick)


async def yes_no(
    c: Context, seat: Seat, prompt: Message, default: bool, *, secret: bool = False
) -> bool:
    yes, no = "option.yes", "option.no"
    return await word(c, seat, prompt, (yes, no), yes if default else no, secret=secret) == yes


async def number(
    c: Context,
    seat: Seat,
    prompt: Message,
    least: int,
    most: int,
    default: int,
    *,
    secret: bool = False,
) -> int:
    options = [Option(str(n), message("option.number", n=n)) for n in range(least, most + 1)]
    start = str(max(least, min(most, default)))
    [pick] = await decide(question(c, seat, prompt, options, [start], kind="number", secret=secret))
    return int(pick)


async def players(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[Seat],
    default: Sequence[Seat],
    least: int = 0,
    most: int | None = None,
) -> list[Seat]:
    """In the order of `among`."""
    most = len(among) if most is None else min(most, len(among))
    colours = [player.colour for player in c.world.state.players]
    options = [player_option(each, colours[each]) for each in among]
    kind: DecisionKind = "one" if least == most == 1 else "several"
    start = [colours[each] for each in default]
    picks = await decide(
        question(c, seat, prompt, options, start, kind=kind, least=least, most=most)
    )
    return [each for each in among if colours[each] in picks]


async def player(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[Seat],
    best: Callable[[Seat], float] | None = None,
) -> Seat:
    return (await players(c, seat, prompt, among, _ranked(among, best)[:1], 1, 1))[0]


async def planet(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[Place],
    best: Callable[[Place], float] | None = None,
) -> Place:
    options = [place_option(each) for each in among]
    default = among[0]
    if best and c.world.hints:
        options = [replace(option, worth=best(option.id)) for option in options]
        default = max(options, key=lambda option: option.worth).id
    return (await decide(question(c, seat, prompt, options, [default])))[0]


async def cards(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[int],
    least: int,
    most: int,
    best: Callable[[int], float] | None = None,
    *,
    secret: bool = True,
) -> list[int]:
    """The asked player must know these cards. Beyond `least`, the default takes those above 0."""
    least, most = min(least, len(among)), min(most, len(among))
    if not most:
        return []
    faces = c.world.state.faces
    copies = Counter(faces[card] for card in among)
    options = [card_option(face, copies[face]) for face in sorted(copies)]
    ranked = _ranked(sorted(among, key=faces.__getitem__), best)
    default = ranked[:least] + [card for card in ranked[least:most] if best and best(card) > 0]
    kind: DecisionKind = "one" if least == most == 1 else "several"
    start = c.world.ids(default)
    picks = await decide(
        question(c, seat, prompt, options, start, kind=kind, least=least, most=most, secret=secret)
    )
    left = list(among)
    return [left.pop(c.world.ids(left).index(pick)) for pick in picks]


async def card(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[int],
    best: Callable[[int], float] | None = None,
    *,
    secret: bool = True,
) -> int:
    return (await cards(c, seat, prompt, among, 1, 1, best, secret=secret))[0]


async def name_card(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[str],
    default: str | None = None,
    *,
    secret: bool = False,
) -> str:
    """`among` are card ids, and must not depend on hidden cards: see `hands.nameable`."""
    options = [card_option(each) for each in among]
    start = default if default is not None and default in among else among[0]
    return (
        await decide(question(c, seat, prompt, options, [start], kind="name-card", secret=secret))
    )[0]


async def spread(
    c: Context,
    seat: Seat,
    prompt: Message,
    options: list[Option],
    least: int,
    most: int,
    default: Picks,
) -> dict[str, int]:
    """Share out a number among options, each up to its limit."""
    decision = question(
        c, seat, prompt, options, default, kind="distribute", least=least, most=most
    )
    shares: dict[str, int] = {}
    for pick in await decide(decision):
        shares[pick] = shares.get(pick, 0) + 1
    return shares


async def among_players(
    c: Context,
    seat: Seat,
    prompt: Message,
    limits: Mapping[Seat, int],
    least: int,
    most: int,
    preferred: Iterable[Seat],
) -> dict[Seat, int]:
    """Share out a number, in the order of `limits`. The default fills the `preferred` in turn."""
    colours = [player.colour for player in c.world.state.players]
    options = [player_option(each, colours[each], limit) for each, limit in limits.items() if limit]
    default = [colours[each] for each in preferred for _ in range(limits.get(each, 0))][:most]
    shares = await spread(c, seat, prompt, options, least, most, default)
    return {each: shares[colours[each]] for each in limits if colours[each] in shares}


async def ships(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Mapping[Place, int],
    least: int,
    most: int,
    usual: int | None = None,
    *,
    hostile: bool = False,
) -> Ships:
    """Pick ships where they stand. The default takes `usual` of them and spares colonies.

    It aims to empty them where it is `hostile`: for picking another player's ships.
    """
    total = sum(among.values())
    least, most = min(least, total), min(most, total)
    if not most:
        return {}
    options = [place_option(place, min(count, most)) for place, count in among.items()]
    if c.world.hints or least == most:
        wanted = most if usual is None else min(most, max(least, usual))
        default = _usual_ships(c, seat, among, least, most, wanted, hostile)
    else:
        default = [each.id for each in options[:least] for _ in range(each.limit)][:least]
    return await spread(c, seat, prompt, options, least, most, default)


def _usual_ships(
    c: Context,
    seat: Seat,
    among: Mapping[Place, int],
    least: int,
    most: int,
    wanted: int,
    hostile: bool,
) -> Picks:
    planets = c.world.state.planets
    # Ships that hold no colony are all spare.
    spare = {place: count if place in planets else count + most for place, count in among.items()}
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
        spare[place] -= 1
        left[place] -= 1
        if not left[place]:
            del spare[place]
    return picks


def _least_missed(c: Context, seat: Seat, colonies: list[Place], taken: Picks) -> Place:
    """A home colony, unless the power hangs on it and the game does not hang on a foreign one."""
    world = c.world
    homes = [place for place in colonies if world.state.planets.get(place) == seat]
    abroad = [place for place in colonies if place not in homes]
    emptied = sum(
        taken.count(place) == world.count(seat, place) > 0 for place in world.system(seat)
    )
    keeps_power = world.homes[seat] - emptied == world.homes_for_power
    spares_home = keeps_power and world.abroad[seat] < world.goal - 1
    return ((abroad or homes) if spares_home else (homes or abroad))[0]


async def destinations(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[Place],
    count: int,
    safe: Sequence[Place] = (),
) -> Ships:
    """Where a player's ships go. The default fills the thinnest of the `safe` colonies first."""
    if len(among) == 1 and count:
        return {among[0]: count}
    there = c.world.state.players[seat].ships
    sizes = {place: there.get(place, 0) for place in safe or among}
    default: Picks = []
    for _ in range(count):
        place = min(sizes, key=sizes.__getitem__)
        sizes[place] += 1
        default.append(place)
    options = [place_option(place, count) for place in among]
    return await spread(c, seat, prompt, options, count, count, default)
