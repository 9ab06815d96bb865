"""Deals: the terms that are open, their agreement, and their delivery. Haggling is the table's."""

from collections import Counter
from functools import cache
from itertools import permutations

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import hands, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import FAILURE_COST, Decision, Option, Term, parse_term
from cosmic_tui.engine.public.terms import SIDES, Place, Seat, Ships
from cosmic_tui.engine.timing.context import Context, present, query
from cosmic_tui.engine.timing.gate import offer
from cosmic_tui.engine.timing.moments import DealFailing, Delivering
from cosmic_tui.engine.timing.pauses import Question, together
from cosmic_tui.engine.timing.queries import DealColonies, DealFavours
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import Bargaining, DealAgreed


def _founders(c: Context, seat: Seat) -> Ships:
    there = c.world.fleet(seat)
    places = [*c.world.colonies(seat), *(side for side in SIDES if side in there)]
    return ships.movable(c, seat, {place: there[place] for place in places}, in_deal=True)


@cache
def _colony_term(giver: Seat, taker: Seat, planet: Place, founders: int) -> Option:
    term = Term("colony", giver, taker, planet)
    label = message("option.term-colony", who=giver, target=taker, at=planet)
    return Option(term.id, label, place=planet, limit=founders, term=term)


@cache
def _card_term(giver: Seat, taker: Seat, face: str, held: int) -> Option:
    term = Term("card", giver, taker, face)
    label = message("option.term-card", who=giver, target=taker, card=face)
    return Option(term.id, label, face, limit=held, secret=True, term=term)


def _public_terms(c: Context, parties: list[Seat]) -> list[Option]:
    world = c.world
    options = []
    founders = {seat: min(ships.COLONY_SHIPS, sum(_founders(c, seat).values())) for seat in parties}
    for giver, taker in permutations(parties, 2):
        for planet in (
            ships.open_planets(c, taker, world.colonies(giver)) if founders[taker] else ()
        ):
            options.append(
                _colony_term(giver, taker, planet, ships.room(c, planet, founders[taker]))
            )
        if held := len(hands.hand(c, giver)):
            term = Term("any-card", giver, taker)
            label = message("option.term-any-card", who=giver, target=taker)
            options.append(Option(term.id, label, limit=held, term=term))
    return options + query(world, DealFavours(parties)).options


def _questions(c: Context, parties: list[Seat]) -> list[Decision]:
    public = _public_terms(c, parties)
    most = sum(option.limit for option in public)
    decisions = []
    for seat in parties:
        options = list(public)
        copies = Counter(sorted(c.world.ids(hands.hand(c, seat))))
        for taker in parties:
            for face, held in copies.items() if taker != seat else ():
                options.append(_card_term(seat, taker, face, held))
        prompt = message("ask.deal", who=[each for each in parties if each != seat])
        decision = Decision(seat, "deal", prompt, options, [], 0, most, secret=True)
        decision.parties, decision.seconds = tuple(parties), c.encounter.deal_seconds
        decision.colonies = query(c.world, DealColonies()).most
        decisions.append(decision)
    return decisions


def _can_be_met(c: Context, parties: list[Seat], picks: list[str]) -> bool:
    return all(decision.allows(picks) for decision in _questions(c, parties))


def _announce(c: Context, parties: list[Seat], picks: list[str]) -> None:
    """Everyone hears the terms, but for which cards they are."""
    world = c.world
    world.log("log.deal-agreed", who=parties)
    for option in _public_terms(c, parties):
        if option.id in picks and present(option.term).kind != "any-card":
            world.log(option.label.key, **option.label.values)
    cards = [term for term in map(parse_term, picks) if term.kind in ("card", "any-card")]
    for (giver, taker), count in sorted(Counter((t.giver, t.taker) for t in cards).items()):
        world.log("log.deal-cards", who=giver, target=taker, n=count)


def take_place(c: Context, replaced: Seat) -> None:
    """The acting player is a party to the coming deal, and that one no longer is."""
    c.encounter.dealers = [c.seat if seat == replaced else seat for seat in c.dealers]
    c.world.log("log.deals-instead", who=c.seat, target=replaced)


async def attempt(c: Context) -> dict[Seat, int]:
    """Settles the outcome as a deal or none. Returns the ships that failure sent to the warp."""
    await offer(c, Bargaining())
    parties = [seat for seat in c.world.timing_order() if seat in c.dealers]
    answers = await together(lambda: [Question(each, list) for each in _questions(c, parties)])
    picks = sorted(answers[0])
    if picks and all(sorted(answer) == picks for answer in answers):
        _announce(c, parties, picks)
        c.world.state.exposures += 1
        terms = Counter(map(parse_term, picks))
        agreed = DealAgreed([term.taker for term in terms if term.kind == "colony"])
        await offer(c, agreed)
        if not agreed.void and _can_be_met(c, parties, picks):
            c.encounter.outcome = "deal"
            await _deliver(c, terms)
            return {}
    c.encounter.outcome = "no-deal"
    c.world.log("log.outcome-no-deal")
    failing = DealFailing(dict.fromkeys(parties, FAILURE_COST))
    await offer(c, failing)
    return {
        seat: await ships.lose_chosen(c, seat, max(0, count))
        for seat, count in failing.penalties.items()
    }


async def _deliver(c: Context, terms: Counter[Term]) -> None:
    """All is set aside before any of it arrives, so nothing received can be passed on."""
    await _pass_cards(c, terms)
    colonies = {term: count for term, count in terms.items() if term.kind == "colony"}
    for term, count in terms.items():
        if term.kind in ("colony", "favour", "station"):
            await offer(c, Delivering(term, count))
    async with at_once(c):
        for term, count in colonies.items():
            if term.what in c.world.state.planets:
                prompt = message("ask.deal-ships", at=term.what, n=count)
                among = await ships.free_to_leave(c, term.taker, _founders(c, term.taker))
                picked = await ask.ships(c, term.taker, prompt, among, count, count)
                await ships.land(c, term.what, {term.taker: picked})


async def _pass_cards(c: Context, terms: Counter[Term]) -> None:
    promised: dict[tuple[Seat, Seat], list[int]] = {}
    spoken_for: list[int] = []
    for kind in ("card", "any-card"):
        for term, count in terms.items():
            if term.kind != kind:
                continue
            free = [card for card in hands.hand(c, term.giver) if card not in spoken_for]
            if kind == "card":
                cards = [card for card in free if c.world.state.faces[card] == term.what][:count]
            else:
                prompt = message("ask.hand-over", n=count, who=term.giver, target=term.taker)
                cards = await ask.cards(c, term.giver, prompt, free, count, count, hints.worst(c))
            spoken_for += cards
            promised.setdefault((term.giver, term.taker), []).extend(cards)
    for (giver, taker), cards in promised.items():
        hands.give(c, giver, taker, hands.still_in(c, cards, piles.hand(giver)))
