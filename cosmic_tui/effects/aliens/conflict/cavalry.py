from msgspec import Struct

from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import prospects
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Face, Played
from cosmic_tui.engine.public.terms import Seat, Side, other
from cosmic_tui.engine.public.views import Addend
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import NewHand, NewHandDrawn
from cosmic_tui.engine.timing.queries import Totals
from cosmic_tui.engine.timing.windows import (
    BeforeCards,
    CardsChosen,
    Claim,
    EncounterEnding,
    Payouts,
)


class Extra(Struct, frozen=True):
    side: Side
    card: int


cavalry = Alien("cavalry")
extra = cavalry.mark("extra", Extra)
summons = cavalry.side_mark("summons")
singly = cavalry.mark("singly", int)  # the quakes before the new hand
owed = cavalry.mark("owed", int)


def mounts(c: Context, seat: Seat) -> list[int]:
    return hands.of_kind(c, hands.hand(c, seat), "attack", "negotiate")


async def lay_extra(c: Context, seat: Seat, side: Side) -> None:
    """Nobody can be made to play from a sheet, though they may."""
    if not mounts(c, seat):
        c.say("unable", who=seat)
        return

    def useful(card: int) -> float:
        """A middling attack: the best are kept for the player's own encounters."""
        face = combat.counts_as(c, card)
        return -abs(face.value - 11) if face.is_attack else -8

    def fits(card: int) -> bool:
        return bool(hands.of_kind(c, [card], "attack", "negotiate"))

    card = await hands.choose_to_play(c, seat, c.message("lay", side=side), fits, useful)
    if card is not None:
        plays.lay(c, seat, side, card)
        c.leave(extra, Extra(side, card), seat=seat)


def worth(c: Context, _: CardsChosen) -> float:
    has_spare = prospects.attacks_in_hand(c) and len(mounts(c, c.seat)) > 1
    return 1.0 if has_spare and not prospects.low_total_wins(c) else -0.2


@cavalry.power(
    CardsChosen,
    secret=True,
    when=lambda c, _: mounts(c, c.seat),
    worth=worth,
)
async def reinforce(c: Context, _: CardsChosen) -> None:
    await lay_extra(c, c.seat, c.side)


def extra_card(c: Context) -> Played | None:
    laid = (
        each for each in c.encounter.played if not each.main and each.card == c.read(extra).card
    )
    return next(laid, None)


def extra_face(c: Context) -> Face | None:
    played = extra_card(c)
    return played.face if played else None


@cavalry.adjusts(Totals, extra)
def add_attack(c: Context, totals: Totals) -> None:
    side, face = c.read(extra).side, extra_face(c)
    if face and face.is_attack and totals.card(side):
        totals.of[side].append(Addend([face.value], c.message("charge", who=c.seat)))


@cavalry.lingering(Payouts, extra, tier=Tier.EARLY)
async def claim_compensation(c: Context, due: Payouts) -> None:
    side, face = c.read(extra).side, extra_face(c)
    payer = c.leader(other(side))
    lost = due.warped.get((c.seat, side), 0)
    beaten = c.encounter.outcome in (other(side), "both-lose")
    if face and face.is_negotiate and beaten and lost and payer != c.seat:
        due.claims.append(Claim(c.seat, lost, payer, extra_card(c), late=True))


def summons_worth(c: Context, _: BeforeCards) -> float:
    return -1.0 if prospects.low_total_wins(c) else 0.5 + len(hands.hand(c, c.target)) / 10


@cavalry.super(
    BeforeCards,
    aims=lambda c, _: c.encounter.allies[c.side],
    worth=summons_worth,
    harm=TRIFLING,
)
async def summon(c: Context, _: BeforeCards) -> None:
    c.leave(summons, c.side, target=c.target, label=c.message("summoned", who=c.target))


@cavalry.lingering(CardsChosen, summons)
async def answer_summons(c: Context, _: CardsChosen) -> None:
    ally, side = present(c.mark.target), c.read(summons)
    if ally in c.encounter.allies[side]:
        await lay_extra(c, ally, side)


@cavalry.wild(NewHand, when=lambda c, m: m.needed and m.seat == c.leader(other(c.side)), worth=1.5)
async def cut_supplies(c: Context, fresh: NewHand) -> None:
    fresh.size = 1
    c.leave(singly, c.world.state.quakes, target=fresh.seat)


@cavalry.lingering(NewHandDrawn, singly, tier=Tier.LAST, when=lambda c, m: m.seat == c.mark.target)
async def draw_singly(c: Context, drawn: NewHandDrawn) -> None:
    """A quake gives a whole hand, and nothing is owed after it."""
    c.remove_mark(c.mark)
    seat, left = drawn.seat, decks.HAND_SIZE - 1
    while left and c.world.state.quakes == c.read(singly):
        if combat.has_enough_cards(c, seat):
            c.leave(owed, left, target=seat, label=c.message("owed", who=seat, n=left))
            return
        await decks.deal(c, seat, 1, piles.hand(seat), for_new_hand=True)
        left -= 1


@cavalry.lingering(EncounterEnding, owed)
async def draw_balance(c: Context, _: EncounterEnding) -> None:
    c.remove_mark(c.mark)
    await decks.draw(c, present(c.mark.target), c.read(owed))
