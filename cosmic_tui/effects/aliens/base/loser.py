from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice.prospects import (
    attacks_in_hand,
    laid_attack,
    last_colony_at_stake,
    low_total_wins,
)
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, query
from cosmic_tui.engine.timing.queries import LowWins, PlayableCards, Pledged, Verdict
from cosmic_tui.engine.timing.windows import BeforeCards, CardsChosen

loser = Alien("loser")
reversal = loser.flag("upset")


def call_upset(c: Context) -> None:
    c.leave(reversal, label=c.proclaim("upset"))


def worth(c: Context, _: BeforeCards) -> float:
    """With no attack at all, a negotiate beats the attack that the opponent has to play."""
    attacks = attacks_in_hand(c)
    if not attacks:
        return 1.5
    is_weak = attacks[0] <= 6 and attacks[-1] < 15
    return 1.5 if is_weak != low_total_wins(c) else -1.0


def is_free_to_attack(c: Context, _: BeforeCards) -> bool:
    """An upset is no way out of a word that has been given."""
    return not query(c.world, Pledged(c.seat)).to_negotiate


@loser.power(BeforeCards, when=is_free_to_attack, worth=worth)
async def upset(c: Context, _: BeforeCards) -> None:
    call_upset(c)


def late_worth(c: Context, _: CardsChosen) -> float:
    attack = laid_attack(c)
    return 1.5 if attack is None or (attack <= 6) != low_total_wins(c) else -1.0


@loser.super(
    CardsChosen,
    when=lambda c, _: not c.marks(reversal),
    worth=late_worth,
)
async def late_upset(c: Context, _: CardsChosen) -> None:
    call_upset(c)


@loser.adjusts(PlayableCards, reversal)
def attacks_only(c: Context, playable: PlayableCards) -> None:
    """Nobody can be made to play from a sheet."""
    attacks = hands.of_kind(c, playable.cards, "attack")
    if hands.still_in(c, attacks, piles.hand(playable.seat)):
        playable.cards = attacks


@loser.adjusts(Verdict, reversal, tier=Tier.LAST)
def reverse(_: Context, verdict: Verdict) -> None:
    for side in SIDES:
        if verdict.outcome == side:
            verdict.outcome, verdict.final = other(side), True
            return


@loser.adjusts(LowWins, reversal)
def foreseen(_: Context, low: LowWins) -> None:
    low.so = not low.so


def wild_worth(c: Context, _: BeforeCards) -> float:
    if c.side == OFFENSE:
        return -1.0
    if last_colony_at_stake(c):
        return 2.5
    attackers = sum(c.ships_in(seat, OFFENSE) for seat in c.members(OFFENSE))
    outgunned = attackers >= c.ships_in(c.seat, DEFENSE) + max(attacks_in_hand(c), default=0) - 4
    return 1.0 if outgunned else -1.0


@loser.wild(BeforeCards, worth=wild_worth)
async def both_lose(c: Context, _: BeforeCards) -> None:
    plays.end_encounter(c, "both-lose")
