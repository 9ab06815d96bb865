from cosmic_tui.engine import ask, combat, hints
from cosmic_tui.engine.actions import decks, hands, plays, ships
from cosmic_tui.engine.authoring import Alien
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.decisions import Option
from cosmic_tui.engine.gate import play_super
from cosmic_tui.engine.phase_windows import BeforeCards, TurnStarts
from cosmic_tui.engine.terms import Seat

hate = Alien("hate")

SUFFER = "suffer"
WORTH_THE_SHIPS = 20


@hate.power(TurnStarts, when=lambda c, _: c.hand)
async def rage(c: Context, _: TurnStarts) -> None:
    card = await ask.card(c, c.seat, c.message("which"), c.hand, hands.worst(c))
    face = c.world.state.faces[card]
    if await play_super(c, card):
        hands.show(c, c.seat, [card])
    elif not c.zapped:
        await hands.discard(c, c.seat, [card])
    else:
        return
    for seat in c.others:
        await demand(c, seat, face)
    await decks.ensure_encounter_card(c, c.seat)


def matches(c: Context, card: int, face: str) -> bool:
    held, wanted = combat.counts_as(c, card), combat.printed_face(c, face)
    return held.kind == wanted.kind and (not held.is_attack or held.value >= wanted.value)


async def demand(c: Context, seat: Seat, face: str) -> None:
    """Asked even of a player who cannot match, so that nobody learns whether they could."""
    count = c.number("ships")
    cards = {c.world.state.faces[e]: e for e in hands.hand(c, seat) if matches(c, e, face)}
    costs = {each: hints.card_worth(c, cards[each]) for each in sorted(cards)}
    options = [*map(ask.card_option, costs), Option(SUFFER, c.message(SUFFER))]
    costs[SUFFER] = WORTH_THE_SHIPS
    default = min(costs, key=costs.__getitem__)
    prompt = c.message("match", card=face, n=count)
    [pick] = await ask.decide(ask.question(c, seat, prompt, options, [default], secret=True))
    if pick == SUFFER:
        await ships.lose_chosen(c, seat, count, chooser=c.seat)
    else:
        held = hands.hand(c, seat)
        await hands.discard(c, seat, [held[c.world.ids(held).index(pick)]])


hate.super_on_request(when=lambda c, m: m.about != c.card, worth=0.7)


@hate.wild(BeforeCards, when=lambda c, _: hands.hand(c, c.opponent), worth=1.0)
async def knock_out(c: Context, _: BeforeCards) -> None:
    victim = c.opponent
    await hands.discard(c, victim, await hands.at_random(c, victim, victim, c.number("wild_cards")))
    if not combat.has_encounter_card(c, victim):
        c.world.log("log.no-card", who=victim)
        plays.end_encounter(c, c.side)
