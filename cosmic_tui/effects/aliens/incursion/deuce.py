from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cosmic_tui.catalog.catalog import flare_id
from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.cards import choose_some, keep_played
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import boost_worth, laid_attack, low_total_wins
from cosmic_tui.engine.advice.stopping import turns_the_encounter
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face, Played
from cosmic_tui.engine.public.terms import SIDES, Side, other
from cosmic_tui.engine.public.views import Addend
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Spending
from cosmic_tui.engine.timing.queries import CardsNeeded, Totals
from cosmic_tui.engine.timing.windows import CardsChosen, CardsTurned, Revealed


class Pair(Struct, frozen=True):
    side: Side
    cards: list[int]  # the second card; once they are revealed, the first too


class Match(Struct, frozen=True):
    side: Side
    card: str  # that was revealed
    amount: int


deuce = Alien("deuce")
pair = deuce.mark("pair", Pair)
kept = deuce.mark("kept", int)
matched = deuce.mark("matched", Match)


@deuce.adjusts(CardsNeeded, "power")
def two_at_least(c: Context, needed: CardsNeeded) -> None:
    if needed.seat == c.seat:
        needed.least = c.number("cards")


def as_second(c: Context, card: int) -> float:
    """Behind an attack, a low one, which comes back. Behind a negotiate, any card comes back."""
    face = combat.counts_as(c, card)
    first = laid_attack(c)
    if first is None:
        return -hints.card_worth(c, card)
    if face.is_negotiate:
        return -100.0
    if not face.is_attack:
        return 0.0
    return -face.value if low_total_wins(c) else face.value - 50 * (face.value > first)


@deuce.power(CardsChosen, harm=turns_the_encounter)
async def play_second(c: Context, _: CardsChosen) -> None:
    fits = partial(combat.is_encounter_card, c)
    if c.is_defense and not combat.has_encounter_card(c, c.seat):
        await decks.ensure_encounter_card(c, c.seat)
    card = await hands.choose_to_play(c, c.seat, c.message("second"), fits, partial(as_second, c))
    if card is not None:
        plays.lay(c, c.seat, c.side, card)
        c.leave(pair, Pair(c.side, [card]))
    elif c.is_offense:
        c.world.log("log.no-card", who=c.seat)
        plays.end_encounter(c, "none")


def spare(c: Context) -> Played | None:
    """Whichever of the two is not the encounter card, once it is revealed."""
    cards = c.read(pair).cards
    return next(
        (each for each in c.encounter.played if each.card in cards and each.face and not each.main),
        None,
    )


async def which_of(c: Context, topic: str, first: Played, second: Played) -> Played:
    """The player's choice between two cards that count alike."""
    among, backs = [first.card, second.card], c.world.state.backs
    is_twin = plays.card_id(first) == plays.card_id(second)
    if first.claimed or (is_twin and backs[first.card] == backs[second.card]):
        return first
    if is_twin:
        [card] = await hands.by_backs(c, c.seat, among, 1, c.message(topic))
    else:
        card = await ask.card(c, c.seat, c.message(topic), among, hints.best(c), secret=False)
    return first if card == first.card else second


@deuce.lingering(CardsTurned, pair, tier=Tier.FIRST, when=lambda c, _: spare(c))
async def settle_pair(c: Context, _: CardsTurned) -> None:
    side = c.read(pair).side
    first, second, opposing = (
        present(c.played(side)),
        present(spare(c)),
        present(c.played(other(side))),
    )
    theirs = combat.revealed_face(c, plays.card_id(opposing))
    takes_shape = not (theirs.is_attack or theirs.is_negotiate)
    if present(second.face).kind == "morph":
        second.face = replace(present(opposing.face) if takes_shape else theirs)
    elif present(second.face).kind == "retreat" and not present(opposing.face).is_attack:
        second.face = Face("negotiate")
    if not present(second.face).is_negotiate:
        return
    if present(first.face).is_negotiate and await which_of(c, "applies", first, second) is first:
        return
    c.mark.data = Pair(side, [second.card, first.card])
    first.main, second.main = False, True
    first.source, second.source = second.source, None
    c.say("negotiates", who=c.seat)
    if takes_shape:
        opposing.face = theirs
        plays.settle_morphs(c)


@deuce.adjusts(Totals, pair)
def add_second(c: Context, totals: Totals) -> None:
    side, second = c.read(pair).side, spare(c)
    if second and (face := present(second.face)).is_attack and totals.card(side):
        totals.of[side].append(Addend([face.value], c.message("addend")))


def is_first_to_leave(c: Context, spending: Spending) -> bool:
    both = c.played(c.read(pair).side), spare(c)
    return any(spending.played is each for each in both) and all(
        each and c.world.where[each.card] == piles.TABLE for each in both
    )


@deuce.lingering(Spending, pair, tier=Tier.FIRST, when=is_first_to_leave)
async def decide_which_stays(c: Context, _: Spending) -> None:
    side = c.read(pair).side
    first, second = present(c.played(side)), present(spare(c))

    def rank(face: Face) -> tuple[bool, bool, int]:
        return face.is_negotiate, face.is_attack, face.value

    own, extra = rank(present(first.face)), rank(present(second.face))
    if combat.faces(c)[side].is_negotiate or own > extra:
        c.leave(kept, second.card)
    elif own < extra:
        c.leave(kept, first.card)
    else:
        c.leave(kept, (await which_of(c, "keep", first, second)).card)


def is_kept(c: Context, spending: Spending) -> bool:
    own = (mark.data for mark in c.marks(kept) if mark.seat == c.seat)
    return spending.card in own and piles.is_discards(spending.goes_to)


@deuce.super(Spending, tier=Tier.EARLY, when=is_kept, worth=lambda c, m: hints.worst(c)(m.card) / 4)
async def discard_both(c: Context, _: Spending) -> None:
    for mark in c.marks(kept):
        c.remove_mark(mark)
    c.say("discards-both", who=c.seat)


@deuce.lingering(Spending, kept, when=is_kept)
async def keep(c: Context, spending: Spending) -> None:
    c.remove_mark(c.mark)
    keep_played(c, spending)


def twins(c: Context, side: Side, card: int) -> bool:
    face = combat.faces(c)[side]
    return face.is_attack and combat.counts_as(c, card) == face


def matching_sides(c: Context, _: Revealed) -> list[Side]:
    return [side for side in SIDES if hands.can_play(c, c.seat, partial(twins, c, side))]


def swings(c: Context) -> dict[str, float]:
    value = combat.faces(c)[c.aimed_side].value
    return {
        "add": boost_worth(c, value, c.aimed_side),
        "subtract": boost_worth(c, -value, c.aimed_side),
    }


@deuce.wild(Revealed, aims=matching_sides, worth=lambda c, _: max(swings(c).values()) - 0.3)
async def match(c: Context, _: Revealed) -> None:
    side = c.aimed_side
    cards = await choose_some(
        c,
        message("ask.discard", n=1),
        twin := hands.can_play(c, c.seat, partial(twins, c, side)),
        1,
        1,
        lambda: twin[:1],
    )
    if not cards:
        return
    await hands.discard(c, c.seat, cards)
    value = combat.faces(c)[side].value
    prompt = c.message("which-way", n=value, side=side)

    def usual() -> str:
        return max(("add", "subtract"), key=swings(c).__getitem__)

    way = await ask.word(c, c.seat, prompt, ("add", "subtract"), usual, secret=True)
    amount = value if way == "add" else -value
    c.leave(matched, Match(side, plays.card_id(present(c.played(side))), amount))
    c.world.log("log.bonus", side=side, n=amount)


@deuce.adjusts(Totals, matched)
def add_match(c: Context, totals: Totals) -> None:
    """An encounter that is played again may have other cards."""
    twin = c.read(matched)
    played = c.played(twin.side)
    if played and totals.card(twin.side) and plays.card_id(played) == twin.card:
        totals.of[twin.side].append(combat.bonus_addend(twin.amount, flare_id(deuce.id)))
