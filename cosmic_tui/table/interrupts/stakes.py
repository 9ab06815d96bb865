"""What hangs on a chance: passing and playing are each played out, in the same imagined worlds.

The worlds come from what the asked player knows, so a stake tells nobody a secret. Everyone gives
the usual answers and plays no hidden card, to the end of the encounter.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from enum import IntEnum
from typing import NamedTuple

from cosmic_tui.catalog.text.wording import Value, message
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.decisions import PASS, Decision, Option
from cosmic_tui.engine.public.terms import Phase, other
from cosmic_tui.engine.public.views import View
from cosmic_tui.table.interrupts.sides import sides_of
from cosmic_tui.table.protocol import Stake

WORLDS = 4
MOST_STEPS = 200
MOST_OPTIONS = 12  # the likeliest, of a hand that could fill the screen with them


class Weight(IntEnum):
    NOTHING = 0
    SLIGHT = 1  # ships or cards
    GRAVE = 2  # a colony, a planet or the outcome
    GAME = 3


class Fact(NamedTuple):
    """Something that is so after one answer, and not after the other."""

    key: str
    weight: Weight
    good: int  # for the asked player: 1, -1, or 0 where that is for them to judge
    values: tuple[tuple[str, int | str | tuple[int, ...]], ...] = ()


class Rehearsal(NamedTuple):
    stake: Stake | None  # None where both ways come to the same
    weight: Weight  # of the most that hangs on it; harm is left out where playing mostly harms
    urgent: bool = False  # playing may decide the game, or will likely gain something grave


def rehearse(game: Game, window: Decision, options: Collection[str]) -> dict[str, Rehearsal]:
    """For each of those options, against passing. The game must stand at that question."""
    if window.default != [PASS]:
        return {}
    ranked = sorted(window.options[1:], key=lambda option: -option.worth)
    tried = [option for option in ranked[:MOST_OPTIONS] if option.id in options]
    now = game.view(window.seat)
    passed = [_play_out(game, window, None, world) for world in range(WORLDS)] if tried else []
    early = now.encounter is None or now.encounter.defense.leader is None
    return {
        option.id: _compare(
            now,
            _spent_with(option, window, game),
            passed,
            [_play_out(game, window, option, n) for n in range(WORLDS)],
            before_destiny=early,
        )
        for option in tried
    }


def _play_out(real: Game, window: Decision, option: Option | None, world: int) -> View:
    game = real.imagine(window.seat, world)
    game.halt_at = Phase.WRAP_UP
    game.answer(window.answer(option.id if option else PASS))
    for _ in range(MOST_STEPS):
        if not game.decisions:
            break
        asked = game.decisions[0]
        more = option and asked.seat == window.seat and _another(game, asked, option)
        game.answer(asked.answer(*([more] if more else _usual(asked))))
    return game.view(window.seat)


def _usual(asked: Decision) -> list[str]:
    if asked.default == [PASS]:
        face_up = [option for option in asked.options if not option.secret and option.worth > 0]
        return [max(face_up, key=lambda option: option.worth).id] if face_up else [PASS]
    return asked.default


def _another(game: Game, asked: Decision, first: Option) -> str | None:
    """Reinforcements may win only together."""
    cards = game.rules.cards

    def side_helped(option: Option) -> str | None:
        adds = option.card is not None and cards[option.card].kind == "reinforcement"
        return option.id.partition(":")[2] if adds else None

    side = side_helped(first) if asked.window else None
    more = next((each.id for each in asked.options if side and side_helped(each) == side), None)
    return more if more and side in sides_of(asked.seat, game.view(asked.seat).encounter) else None


def _spent_with(option: Option, window: Decision, game: Game) -> set[str]:
    """The cards that playing it may use up."""
    offered = {each.card for each in window.options if each.card}
    adding = {card for card in offered if game.rules.cards[card].kind == "reinforcement"}
    return adding if option.card in adding else offered & {option.card}


def _compare(
    now: View,
    spent: set[str],
    passed: list[View],
    played: list[View],
    *,
    before_destiny: bool = False,
) -> Rehearsal:
    found: Counter[tuple[bool, Fact]] = Counter()
    gains: list[tuple[int, Weight]] = []
    for without, with_it in zip(passed, played, strict=True):
        before, after = list(_facts(now, without)), list(_facts(now, with_it))
        facts = [(True, fact) for fact in before if fact not in after]
        facts += [(False, fact) for fact in after if fact not in before]
        facts += _amounts(spent, without, with_it)
        found.update(facts)
        grave = (each for each in facts if each[1].weight >= Weight.GRAVE)
        gain = sum(_gain(*each) * 4 ** each[1].weight for each in grave)
        gains.append((gain, max((fact.weight for _, fact in facts), default=Weight.NOTHING)))
    harms = sum(gain < 0 for gain, _ in gains) * 2 > WORLDS
    weight = max((each for gain, each in gains if gain >= 0 or not harms), default=Weight.NOTHING)
    # A ship or a card in one world of several is the luck of that deal.
    found -= Counter(
        each for each, n in found.items() if each[1].weight is Weight.SLIGHT and n == 1 < WORLDS
    )
    if before_destiny:
        # Any change sends a whole encounter another way, so only what most deals show is its doing.
        found = Counter({each: n for each, n in found.items() if n * 2 > WORLDS})
    if not found:
        return Rehearsal(None, weight)

    def telling(each: tuple[bool, Fact]) -> tuple[object, ...]:
        if_passed, fact = each
        told = found[each] * 2 > WORLDS or (fact.weight >= Weight.GRAVE and fact.good != 0)
        return told, fact.weight, found[each], abs(fact.good), -_RANKS.index(fact.key), if_passed

    if_passed, fact = best = max(found, key=telling)
    values: dict[str, Value] = dict(fact.values)
    gain = _gain(if_passed, fact)
    # A long shot is told, but if it looked grave too much would.
    long_shot = gain > 0 and found[best] == 1 and fact.weight is not Weight.GAME
    stake = Stake(
        fact=message(f"stake.{fact.key}", **values),
        if_passed=if_passed,
        sure=found[best] == WORLDS,
        grave=fact.weight >= Weight.GRAVE and not long_shot,
        gain=gain,
    )
    likely = found[best] * 2 > WORLDS or fact.weight is Weight.GAME
    return Rehearsal(stake, weight, stake.grave and stake.gain > 0 and likely)


def _gain(if_passed: bool, fact: Fact) -> int:
    """Whether playing is the better for it."""
    return -fact.good if if_passed else fact.good


# Among facts of one weight, the first says most.
_RANKS = (
    *("game-lost", "game-won", "planet-stolen", "planet-taken", "planet-destroyed", "planet-moved"),
    *("side-loses", "side-wins", "talks", "colony-lost", "colony-gained"),
    *("their-colony-gained", "their-colony-lost"),
    *("outcome-offense", "outcome-defense", "outcome-both-lose", "outcome-none"),
    *("ships-lost", "cards-fewer", "their-ships-lost", "their-cards-fewer"),
)


def _facts(now: View, end: View) -> Iterator[Fact]:
    me = now.seat
    if end.winners is not None:
        won = me in end.winners
        who = (("who", tuple(end.winners)),)
        yield Fact("game-won", Weight.GAME, 1) if won else Fact("game-lost", Weight.GAME, -1, who)
    yield from _outcome(now, end)
    later = {planet.id: planet for planet in end.planets}
    for planet in now.planets:
        good = -(planet.system == me)
        then = later.get(planet.id)
        if then is None:
            yield Fact("planet-destroyed", Weight.GRAVE, good, (("at", planet.id),))
        elif then.system != planet.system:
            good = good or int(then.system == me)
            key = {-1: "planet-stolen", 0: "planet-moved", 1: "planet-taken"}[good]
            yield Fact(key, Weight.GRAVE, good, (("who", then.system), ("from", planet.system)))
    for before, after in zip(now.players, end.players, strict=True):
        abroad, home = after.score - before.score, after.home_colonies - before.home_colonies
        for change in (abroad, home * (before.seat == me)):
            key = "colony-gained" if change > 0 else "colony-lost"
            if change and before.seat == me:
                yield Fact(key, Weight.GRAVE, 1 if change > 0 else -1, (("n", abs(change)),))
            elif change:
                values = (("who", before.seat), ("n", abs(change)))
                yield Fact(f"their-{key}", Weight.GRAVE, 0, values)


def _outcome(now: View, end: View) -> Iterator[Fact]:
    if end.encounter is None or end.encounter.outcome is None:
        return
    outcome, mine = end.encounter.outcome, sides_of(now.seat, end.encounter)
    if now.encounter and now.encounter.number == end.encounter.number:
        mine |= sides_of(now.seat, now.encounter)
    if outcome in mine:
        yield Fact("side-wins", Weight.GRAVE, 1)
    elif mine and (outcome == "both-lose" or any(outcome == other(side) for side in mine)):
        yield Fact("side-loses", Weight.GRAVE, -1)
    elif outcome in ("talks", "deal", "no-deal"):
        yield Fact("talks", Weight.GRAVE, 0)
    else:
        yield Fact(f"outcome-{outcome}", Weight.GRAVE, 0)


def _amounts(spent: set[str], without: View, with_it: View) -> Iterator[tuple[bool, Fact]]:
    """The cards that are played are not counted as a loss."""
    me = without.seat
    for a, b in zip(without.players, with_it.players, strict=True):
        ships = (a.warp + a.removed) - (b.warp + b.removed)
        used = max(_held(without, spent) - _held(with_it, spent), 0) if a.seat == me else 0
        cards = len(b.hand) + used - len(a.hand)
        for key, count in (("ships-lost", ships), ("cards-fewer", cards)):
            amount = ("n", abs(count))
            if count and a.seat == me:
                yield count > 0, Fact(key, Weight.SLIGHT, -1, (amount,))
            elif count:
                yield count > 0, Fact(f"their-{key}", Weight.SLIGHT, 0, (("who", a.seat), amount))


def _held(view: View, cards: set[str]) -> int:
    hand = [] if view.seat is None else view.players[view.seat].hand
    return sum(card.face in cards for card in hand)
