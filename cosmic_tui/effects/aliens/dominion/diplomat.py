from collections import Counter
from functools import partial

from msgspec import Struct

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import deals, hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import best_odds, last_colony_at_stake
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, Place, Seat, Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.queries import Negotiates
from cosmic_tui.engine.timing.windows import AlliancesFormed, Bargaining, Resolved, Revealed


class Bribe(Struct, frozen=True):
    cards: int
    colony: bool


diplomat = Alien("diplomat")
envoy = diplomat.mark("envoy", str)  # the negotiate with which its player joined the deal
bribe = diplomat.mark("bribe", Bribe)


def is_negotiate(c: Context, card: int) -> bool:
    return combat.counts_as(c, card).is_negotiate


def negotiates(c: Context) -> list[int]:
    return hands.can_play(c, c.seat, partial(is_negotiate, c))


async def play_negotiate(c: Context) -> bool:
    fits = partial(is_negotiate, c)
    card = await hands.choose_to_play(c, c.seat, c.message("which"), fits, hints.worst(c))
    if card is not None:
        c.leave(envoy, c.world.state.faces[card])
        await plays.spend_card(c, c.seat, card)
    return card is not None


def attacking(c: Context) -> list[Side]:
    return [side for side, face in combat.faces(c).items() if face.is_attack]


def worth(c: Context, _: Revealed) -> float:
    """A deal offers everyone a colony, and takes a win from whoever was about to have it."""
    outcome = combat.verdict(c).outcome
    if outcome == OFFENSE and last_colony_at_stake(c):
        return -3.0 if OFFENSE in c.sides and hints.near_win(c, c.seat) else 2.5
    if outcome in c.sides or any(hints.near_win(c, seat) for seat in c.dealers):
        return -1.0
    return 0.8


@diplomat.power(
    Revealed, secret=True, when=lambda c, _: attacking(c) and negotiates(c), worth=worth
)
async def intervene(c: Context, _: Revealed) -> None:
    if await play_negotiate(c):
        for side in attacking(c):
            plays.change_card(c, side, "negotiate")
        c.encounter.dealers = [*c.dealers, c.seat]
        c.encounter.deal_seconds = 60 * c.number("minutes")


@diplomat.adjusts(Negotiates, envoy)
def own_card(c: Context, asked: Negotiates) -> None:
    asked.of[c.seat] = c.read(envoy)


@diplomat.wild(
    Bargaining,
    when=lambda c, _: c.seat not in c.dealers and negotiates(c),
    aims=lambda c, _: c.dealers,
    worth=lambda c, _: 1.0 + hints.threat(c, c.target) / 5,
)
async def cut_in(c: Context, _: Bargaining) -> None:
    if await play_negotiate(c):
        deals.take_place(c, c.target)


def voters(c: Context) -> list[Seat]:
    return [seat for seat in c.world.timing_order() if not c.as_seat(seat).is_main]


def shared_planets(c: Context, seat: Seat) -> list[Place]:
    return ships.open_planets(c, seat, c.world.colonies(c.seat))


async def buy_votes(c: Context) -> dict[Seat, Bribe]:
    held, colours = len(c.hand), [player.colour for player in c.world.state.players]
    cards = [
        Option(colours[seat], c.message("cards-for", who=seat), limit=held)
        for seat in voters(c)
        if held
    ]
    colonies = [
        Option(f"{colours[seat]}-colony", c.message("colony-for", who=seat))
        for seat in voters(c)
        if shared_planets(c, seat)
    ]
    doubtful = [colours[seat] for seat in voters(c) if not c.as_seat(seat).sides][:held]
    most = held + len(colonies)
    shares = await ask.spread(
        c, c.seat, c.message("buy"), cards + colonies, 0, most, lambda: doubtful
    )
    offers = {}
    for seat in voters(c):
        count = min(held, shares.get(colours[seat], 0))
        held -= count
        offers[seat] = Bribe(count, f"{colours[seat]}-colony" in shares)
        if count:
            c.say("offers-cards", who=c.seat, target=seat, n=count)
        if offers[seat].colony:
            c.say("offers-colony", who=c.seat, target=seat)
    return offers


def usual_vote(c: Context, seat: Seat, offered: Bribe) -> Side:
    voter = c.as_seat(seat)
    for side in SIDES:
        if c.leader(side) == voter.partner:
            return side
    if last_colony_at_stake(c) and not (OFFENSE in voter.sides and hints.near_win(c, seat)):
        return DEFENSE
    if offered.colony or (offered.cards and not voter.sides):
        return c.side
    return voter.side if voter.sides else DEFENSE


def super_worth(c: Context, _: AlliancesFormed) -> float:
    against = len(c.members(other(c.side)))
    behind = len(c.members(c.side)) + min(
        len(c.hand), sum(not c.as_seat(s).sides for s in c.others)
    )
    carries = behind > against - (c.side == DEFENSE) and not (
        c.is_offense and last_colony_at_stake(c)
    )
    return 1.8 - 2 * best_odds(c) if carries else -2.0


@diplomat.super(AlliancesFormed, tier=Tier.LATE, worth=super_worth)
async def call_a_vote(c: Context, _: AlliancesFormed) -> None:
    votes = Counter(SIDES)
    for seat, offered in (await buy_votes(c)).items():
        options = [
            Option(side, c.message("vote-for", who=present(c.leader(side)))) for side in SIDES
        ]
        usual = partial(usual_vote, c, seat, offered)
        picked = await ask.option(c, seat, c.message("vote"), options, usual)
        side = SIDES[options.index(picked)]
        votes[side] += 1
        c.say("votes", who=seat, target=present(c.leader(side)))
        if side == c.side:
            c.leave(bribe, offered, target=seat)
    c.say("tally", offense=votes[OFFENSE], defense=votes[DEFENSE])
    plays.end_encounter(c, OFFENSE if votes[OFFENSE] > votes[DEFENSE] else DEFENSE)


@diplomat.lingering(Resolved, bribe, when=lambda c, _: c.encounter.outcome == c.side)
async def pay_up(c: Context, _: Resolved) -> None:
    voter, owed = present(c.mark.target), c.read(bribe)
    prompt = message("ask.hand-over", n=owed.cards, who=c.seat, target=voter)
    cards = await ask.cards(c, c.seat, prompt, c.hand, owed.cards, owed.cards, hints.worst(c))
    hands.give(c, c.seat, voter, cards)
    if owed.colony:
        await ships.found_colony(c, voter, shared_planets(c, voter))
