"""Putting questions to players.

`best` and `usual` say what the default takes, and so what a bot does unless it knows better. They
are called only if the default is read, so they must change nothing. They may use only what the
asked player knows, and for a public question only what everyone knows, since a shared screen
starts its cursor there.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import TypeVar

from msgspec.structs import replace

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import Decision, DecisionKind, Option
from cosmic_tui.engine.public.terms import Place, Seat, Ships
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import Picks, Question, decide

T = TypeVar("T")
W = TypeVar("W", bound=str)
Usual = Callable[[], T]


def question(
    c: Context,
    seat: Seat,
    prompt: Message,
    options: list[Option],
    usual: Usual[Picks],
    *,
    kind: DecisionKind = "one",
    least: int = 1,
    most: int = 1,
    secret: bool = False,
) -> Question:
    return Question(Decision(seat, kind, prompt, options, [], least, most, c.source, secret), usual)


async def option(
    c: Context,
    seat: Seat,
    prompt: Message,
    options: list[Option],
    usual: Usual[str],
    *,
    secret: bool = False,
) -> Option:
    """One of these. `usual` gives an id."""
    asked = question(c, seat, prompt, options, lambda: [usual()], secret=secret)
    return asked.decision.option((await decide(asked))[0])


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
    c: Context,
    seat: Seat,
    prompt: Message,
    words: Sequence[str],
    usual: Usual[str],
    *,
    secret: bool,
) -> Question:
    """A word is the name of one of the card's messages, or a key such as `option.yes`."""
    options = [Option(word.rpartition(".")[2], c.message(word)) for word in words]
    return question(c, seat, prompt, options, lambda: [usual().rpartition(".")[2]], secret=secret)


async def word(
    c: Context,
    seat: Seat,
    prompt: Message,
    words: Sequence[W],
    usual: Usual[W] | None = None,
    *,
    secret: bool = False,
    futile: Sequence[W] = (),
) -> W:
    """The `futile` words are offered only so that the question tells the others nothing."""
    asked = word_question(c, seat, prompt, words, usual or (lambda: words[0]), secret=secret)
    options = asked.decision.options
    for at in map(words.index, futile):
        options[at] = replace(options[at], futile=True)
    [pick] = await decide(asked)
    return next(each for each in words if each.rpartition(".")[2] == pick)


async def yes_no(
    c: Context,
    seat: Seat,
    prompt: Message,
    usual: Usual[object] | None = None,
    *,
    secret: bool = False,
) -> bool:
    """Without `usual`, the default is yes."""
    yes, no = words = "option.yes", "option.no"
    said = await word(
        c, seat, prompt, words, lambda: no if usual and not usual() else yes, secret=secret
    )
    return said == yes


async def number(
    c: Context,
    seat: Seat,
    prompt: Message,
    least: int,
    most: int,
    usual: Usual[int],
    *,
    secret: bool = False,
) -> int:
    options = [Option(str(n), message("option.number", n=n)) for n in range(least, most + 1)]

    def within() -> Picks:
        return [str(max(least, min(most, usual())))]

    [pick] = await decide(question(c, seat, prompt, options, within, kind="number", secret=secret))
    return int(pick)


async def players(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[Seat],
    usual: Usual[Sequence[Seat]],
    least: int = 0,
    most: int | None = None,
) -> list[Seat]:
    """In the order of `among`."""
    most = len(among) if most is None else min(most, len(among))
    colours = [player.colour for player in c.world.state.players]
    options = [player_option(each, colours[each]) for each in among]
    kind: DecisionKind = "one" if least == most == 1 else "several"

    def start() -> Picks:
        return [colours[each] for each in usual()]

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
    return (await players(c, seat, prompt, among, lambda: _ranked(among, best)[:1], 1, 1))[0]


async def planet(
    c: Context,
    seat: Seat,
    prompt: Message,
    among: Sequence[Place],
    best: Callable[[Place], float] | None = None,
) -> Place:
    options = [place_option(each) for each in among]
    asked = question(c, seat, prompt, options, lambda: _ranked(among, best)[:1])
    if best:
        asked.worth = lambda option: best(option.id)
    return (await decide(asked))[0]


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
    kind: DecisionKind = "one" if least == most == 1 else "several"

    def start() -> Picks:
        ranked = _ranked(sorted(among, key=faces.__getitem__), best)
        further = [card for card in ranked[least:most] if best and best(card) > 0]
        return c.world.ids(ranked[:least] + further)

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
    usual: Usual[str | None],
    *,
    secret: bool = False,
) -> str:
    """`among` are card ids, and must not depend on hidden cards: see `hands.nameable`."""
    options = [card_option(each) for each in among]

    def start() -> Picks:
        wanted = usual()
        return [wanted if wanted is not None and wanted in among else among[0]]

    asked = question(c, seat, prompt, options, start, kind="name-card", secret=secret)
    return (await decide(asked))[0]


async def spread(
    c: Context,
    seat: Seat,
    prompt: Message,
    options: list[Option],
    least: int,
    most: int,
    usual: Usual[Picks],
) -> dict[str, int]:
    """Share out a number among options, each up to its limit."""
    asked = question(c, seat, prompt, options, usual, kind="distribute", least=least, most=most)
    return dict(Counter(await decide(asked)))


async def among_players(
    c: Context,
    seat: Seat,
    prompt: Message,
    limits: Mapping[Seat, int],
    least: int,
    most: int,
    preferred: Usual[Iterable[Seat]],
) -> dict[Seat, int]:
    """Share out a number, in the order of `limits`. The default fills the `preferred` in turn."""
    colours = [player.colour for player in c.world.state.players]
    options = [player_option(each, colours[each], limit) for each, limit in limits.items() if limit]

    def usual() -> Picks:
        return [colours[each] for each in preferred() for _ in range(limits.get(each, 0))][:most]

    shares = await spread(c, seat, prompt, options, least, most, usual)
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
    needed: Place | None = None,
) -> Ships:
    """Pick ships where they stand. The default takes `usual` of them and spares colonies.

    It aims to empty them where it is `hostile`: for picking another player's ships. It
    leaves the ships that are `needed` at a place, if there are enough others.
    """
    total = sum(among.values())
    least, most = min(least, total), min(most, total)
    if not most:
        return {}
    options = [ships_option(c, place, min(count, most)) for place, count in among.items()]
    wanted = most if usual is None else min(most, max(least, usual))
    if needed and total - among.get(needed, 0) >= wanted:
        among = {place: count for place, count in among.items() if place != needed}
    default = partial(defaults.ships_to_take, c, seat, among, least, wanted, hostile)
    return await spread(c, seat, prompt, options, least, most, default)


def ships_option(c: Context, place: Place, limit: int) -> Option:
    card = piles.card_under(place)
    if card is None:
        return place_option(place, limit)
    # It may lie face down, so it goes by its position before its owner.
    position = c.world.pile(c.world.where[card]).index(card) + 1
    return Option(place, message("option.on-card", n=position), limit=limit)


async def destinations(
    c: Context, seat: Seat, prompt: Message, among: Ships, count: int, picker: Seat | None = None
) -> Ships:
    """Where a player's ships go. `among` has the most that each place can take."""
    if len(among) == 1 and count:
        return dict.fromkeys(among, count)
    options = [place_option(place, min(most, count)) for place, most in among.items()]
    usual = partial(defaults.colonies_to_fill, c, seat, among, count)
    return await spread(c, seat if picker is None else picker, prompt, options, count, count, usual)
