from collections.abc import Sequence
from functools import partial

from cosmic_tui.catalog.schema import ENCOUNTER_KINDS
from cosmic_tui.effects.shared.fleets import payable
from cosmic_tui.effects.shared.marks import ForSide
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.advice.prospects import (
    attack_needed,
    attack_would_win,
    laid_attack,
    low_total_wins,
)
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Played
from cosmic_tui.engine.public.terms import Seat, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Spending, SuperChance, Turning
from cosmic_tui.engine.timing.queries import AsRevealed, RevealOrder
from cosmic_tui.engine.timing.windows import CardsChosen

gambler = Alien("gambler")
unseen = gambler.flag("unseen")
spread = gambler.mark("spread", ForSide)

BOLDEST_BLUFF = 20
USUAL_ANTE = 4


@gambler.adjusts(RevealOrder, "power")
def reveal_last(c: Context, order: RevealOrder) -> None:
    order.cards.sort(key=lambda played: played.main and played.seat == c.seat)


def copies_left(c: Context, claim: str, seen: Sequence[int] = ()) -> int:
    """Beyond those in the discard pile, and among the cards that are `seen`."""
    world = c.world
    gone = world.ids([*seen, *world.pile(piles.discards())]).count(claim)
    return world.rules.cards[claim].copies - gone


def bluff(c: Context) -> str | None:
    """The most credible claim that would win, where the real card would not."""
    if not combat.opposing_face(c).is_attack or low_total_wins(c):
        return None
    needed, real = attack_needed(c), laid_attack(c)
    values = {each: c.world.rules.cards[each].value for each in hands.nameable(c, ["attack"])}
    winning = [each for each, value in values.items() if needed <= value <= BOLDEST_BLUFF]
    if real is not None and real >= needed:
        return None
    possible = [each for each in winning if copies_left(c, each) > 0]
    return max(possible, key=lambda each: (copies_left(c, each), -values[each]), default=None)


def doubts(c: Context, seat: Seat, claim: str) -> bool:
    """A claim that beats the doubter is challenged where few such cards can be left."""
    own = [played.card for played in c.encounter.played if played.seat == seat]
    left = copies_left(c, claim, [*own, *hands.hand(c, seat)])
    face = combat.printed_face(c, claim)
    return left <= 0 or (left <= 2 and face.is_attack and attack_would_win(c, face.value))


@gambler.power(
    Turning,
    when=lambda c, m: m.played is c.played(c.side) and m.played.claimed is None,
    worth=lambda c, _: 1.5 if bluff(c) else 0.3,
)
async def gamble(c: Context, turning: Turning) -> None:
    played, doubter = turning.played, c.opponent
    real = c.world.state.faces[played.card]
    among = hands.nameable(c, ENCOUNTER_KINDS)
    claim = await ask.name_card(
        c, c.seat, c.message("claim"), among, lambda: bluff(c) or real, secret=True
    )
    c.say("claims", who=c.seat, card=claim)
    ante = await raise_stakes(c) if await play_super(c, claim) else 0
    risk = c.ships_in(doubter, other(c.side)) + ante
    prompt = c.message("challenge", card=claim, n=risk)
    if await ask.yes_no(c, doubter, prompt, partial(doubts, c, doubter, claim), secret=True):
        await call_bluff(c, played, claim, ante)
    else:
        c.say("accepts", who=doubter)
        played.claimed = claim
        c.leave(unseen)


async def raise_stakes(c: Context) -> int:
    least, most = c.number("super_min_ante"), c.number("super_max_ante")
    ante = await ask.number(c, c.seat, c.message("ante"), least, most, lambda: USUAL_ANTE)
    c.say("raises", who=c.seat, n=ante)
    return ante


async def call_bluff(c: Context, played: Played, claim: str, ante: int) -> None:
    c.say("challenges", who=c.opponent)
    await plays.expose(c, played)
    lied = not hands.answers_to(c, played.card, claim)
    c.say("lied" if lied else "truthful", who=c.seat)
    loser = c.as_seat(c.seat if lied else c.opponent)
    await ships.lose_chosen(c, loser.seat, loser.own_ships + ante, among=payable(loser))


@gambler.lingering(
    Spending, unseen, tier=Tier.FIRST, when=lambda _, m: m.played and m.played.claimed
)
async def bury(c: Context, spending: Spending) -> None:
    spending.goes_to = piles.deck(c.world.state.backs[spending.card])
    c.say("buried", who=spending.seat)


def super_worth(c: Context, chance: SuperChance) -> float:
    real = c.world.state.faces[present(c.played(c.side)).card]
    return 0.5 if chance.about == real else -1.0


gambler.super_on_request(worth=super_worth)


@gambler.wild(
    CardsChosen, worth=lambda c, _: -1.0 if laid_attack(c) is None or low_total_wins(c) else 0.6
)
async def name_spread(c: Context, _: CardsChosen) -> None:
    def likely() -> int:
        return max(2, abs((laid_attack(c) or 0) - 9) - 2)

    most = c.number("wild_max_spread")
    gap = await ask.number(c, c.seat, c.message("spread"), 1, most, likely, secret=True)
    c.leave(spread, ForSide(c.side, gap), label=c.proclaim("spread-named", who=c.seat, n=gap))


@gambler.adjusts(AsRevealed, spread)
def add_spread(c: Context, faces: AsRevealed) -> None:
    named = c.read(spread)
    own, opposing = faces.of[named.side], faces.of[other(named.side)]
    if own.is_attack and opposing.is_attack and abs(own.value - opposing.value) >= named.amount:
        own.value += named.amount
