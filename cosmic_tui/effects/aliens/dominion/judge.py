from msgspec import Struct

from cosmic_tui.catalog.text.wording import Message, message
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays, ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import best_odds
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, leads_to_a_colony
from cosmic_tui.engine.book.abilities import Tier, Use
from cosmic_tui.engine.public.terms import DEFENSE, OFFENSE, SIDES
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import declare, play_super
from cosmic_tui.engine.timing.victory import victory
from cosmic_tui.engine.timing.windows import BeforeCards, Decided, EncounterEnding


class Fiat(Struct, frozen=True):
    to: str  # the winner or the loser
    colony: bool
    cards: int
    whole_hand: bool = False  # however many cards it has by then


judge = Alien("judge")
fiat = judge.mark("fiat", Fiat)
WINNER, LOSER = PARTIES = "winner", "loser"


def expected(c: Context) -> str:
    """An encounter is easily lost on purpose."""
    return WINNER if best_odds(c) > 0.5 else LOSER


async def decree(c: Context, to: str) -> Fiat:
    def is_mine() -> bool:
        return to == expected(c)

    party = c.message(to).key

    def colony_is_safe() -> bool:
        return is_mine() and (hints.near_win(c, c.seat) or not hints.near_win(c, c.opponent))

    colony = await ask.yes_no(
        c, c.seat, c.message("colony", party=party), colony_is_safe, secret=True
    )
    most = max(len(hands.hand(c, seat)) for seat in (c.seat, c.opponent))

    def all_or_none() -> int:
        """A part of a hand would be its worst cards, and only a weak hand is worth staking."""
        return most if to == LOSER and is_mine() else 0

    prompt = c.message("cards", party=party)
    cards = await ask.number(c, c.seat, prompt, 0, most, all_or_none, secret=True)
    prompt = c.message("whole-hand", party=party)
    whole_hand = cards == most and await ask.yes_no(c, c.seat, prompt, is_mine, secret=True)
    return Fiat(to, colony, cards, whole_hand)


def proclaim(c: Context, due: Fiat) -> Message:
    name = ("with-colony" if due.colony else "without") + "-all" * due.whole_hand
    return c.proclaim(name, party=c.message(due.to).key, n=due.cards)


def harm(c: Context, use: Use) -> float | None:
    """The prize can be a colony, and an offense's win brings another."""
    if use.seat == c.offense and victory(c.world).needs(use.seat) <= 2:
        return ENDS_THE_GAME
    return leads_to_a_colony(c, use) or (1.5 if c.is_main else None)


@judge.power(BeforeCards, worth=1.5, harm=harm, declares=True)
async def rule(c: Context, _: BeforeCards) -> None:
    both = await play_super(c)
    parties = (
        PARTIES
        if both
        else [
            await ask.word(
                c, c.seat, c.message("for-whom"), PARTIES, lambda: expected(c), secret=True
            )
        ]
    )
    fiats = [await decree(c, to) for to in parties]
    labels = [proclaim(c, each) for each in fiats]
    await declare(c)
    for each, label in zip(fiats, labels, strict=True):
        c.leave(fiat, each, label=label)


judge.super_on_request(worth=-0.1)


def is_enforced(c: Context, _: EncounterEnding) -> bool:
    return combat.winner(c) is not None and any(face.is_attack for face in combat.faces(c).values())


@judge.lingering(EncounterEnding, fiat, tier=Tier.EARLY, when=is_enforced)
async def enforce(c: Context, _: EncounterEnding) -> None:
    due, winner = c.read(fiat), present(combat.winner(c))
    taker, giver = winner, c.as_seat(winner).opponent
    if due.to == LOSER:
        taker, giver = giver, taker
    held = hands.hand(c, giver)
    count = len(held) if due.whole_hand else min(due.cards, len(held))
    prompt = message("ask.hand-over", n=count, who=giver, target=taker)
    cards = await ask.cards(c, giver, prompt, held, count, count, hints.worst(c))
    hands.give(c, giver, taker, cards)
    if due.colony:
        await ships.found_colony(c, taker, c.world.colonies(giver))


def is_close(c: Context, _: Decided) -> bool:
    totals = c.encounter.totals
    return (
        totals is not None
        and not c.encounter.outcome_is_final
        and abs(totals[OFFENSE] - totals[DEFENSE]) < c.number("wild_margin")
    )


@judge.wild(Decided, when=is_close, worth=lambda c, _: -2.0 if c.won else 1.5)
async def call_a_draw(c: Context, _: Decided) -> None:
    for side in SIDES:
        plays.change_card(c, side, "negotiate")
    c.encounter.outcome, c.encounter.totals, c.encounter.working = "talks", None, {}
