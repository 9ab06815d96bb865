from cosmic_tui.effects.shared.values import add_or_subtract
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Side, other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.gate import offer, play_super, spend
from cosmic_tui.engine.timing.moments import Spending, SuperChance, Taking
from cosmic_tui.engine.timing.windows import Decided, Revealed

industrialist = Alien("industrialist")
STACK = industrialist.pile()


def stackable(c: Context, side: Side) -> int | None:
    """That side's card, if it is a real attack lying face up on the table."""
    played = c.played(side)
    if played is None or played.shown is None or c.world.where[played.card] != piles.TABLE:
        return None
    return played.card if combat.counts_as(c, played.card).is_attack else None


@industrialist.clause(
    Decided, role="main-player", when=lambda c, _: c.lost and stackable(c, c.side) is not None
)
async def demand(c: Context, _: Decided) -> None:
    card = present(stackable(c, c.side))
    has_winner = combat.winner(c) is not None
    ways = ("allow-stack", "concede") if has_winner else ("allow-stack",)
    prompt = c.message("stack-or-concede", who=c.seat, card=c.world.state.faces[card])
    if await ask.word(c, c.opponent, prompt, ways) == "concede":
        c.say("conceded", who=c.opponent, target=c.seat)
        c.encounter.outcome = c.side
        return
    if await play_super(c):
        card = present(stackable(c, other(c.side)))
    await spend(c, Spending(c.seat, card, STACK))
    if c.world.where[card] == STACK:
        c.say("stacks", who=c.seat, card=c.world.state.faces[card])


def super_worth(c: Context, _: SuperChance) -> float:
    own, theirs = (c.world.entry(present(stackable(c, side))) for side in (c.side, other(c.side)))
    return (theirs.value - own.value) / 5


industrialist.super_on_request(
    when=lambda c, _: stackable(c, other(c.side)) is not None, worth=super_worth
)


@industrialist.power(
    Revealed, when=lambda c, _: c.world.pile(STACK) and combat.own_face(c).is_attack
)
async def build(c: Context, _: Revealed) -> None:
    await add_or_subtract(c, sum(combat.counts_as(c, card).value for card in c.world.pile(STACK)))


@industrialist.wild(
    Revealed,
    when=lambda c, _: combat.own_face(c).is_attack and hands.hand(c, c.opponent),
    worth=lambda c, _: 0.3 + hints.swing(c, c.side, 12) / 2,
)
async def requisition(c: Context, _: Revealed) -> None:
    taking = Taking(c.seat, c.opponent, 1)
    await offer(c, taking)
    pulled = await hands.at_random(c, c.seat, c.opponent, taking.count)
    for card in pulled[:1]:
        face = combat.counts_as(c, card)
        if face.is_attack:
            plays.add_to_total(c, c.side, face.value)
            await hands.discard(c, c.seat, [card])
        else:
            hands.show(c, c.opponent, [card], c.seat)
            c.say("no-attack", who=c.opponent)
    # Any further cards that an effect adds are simply taken.
    further = hands.still_in(c, pulled[1:], piles.hand(c.opponent))
    await hands.seize(c, c.seat, c.opponent, further)
