from cosmic_tui.effects.shared.cards import may_draw
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import decks, hands, plays
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.prospects import boost_worth
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import use
from cosmic_tui.engine.timing.offers import choice_among, collect
from cosmic_tui.engine.timing.pauses import decide
from cosmic_tui.engine.timing.windows import AlliancesFormed, Revealed

general = Alien("general")
led = general.flag("led")


def allies(c: Context) -> list[Seat]:
    return [seat for seat in c.encounter.allies[c.side] if seat != c.seat]


def troops(c: Context) -> int:
    return sum(c.ships_in(seat, c.side) for seat in allies(c))


@general.power(AlliancesFormed, when=lambda c, _: allies(c), harm=TRIFLING)
async def lead(c: Context, _: AlliancesFormed) -> None:
    c.leave(led)
    await may_draw(c, c.seat, len(allies(c)) * c.number("per_ally"))
    for seat in allies(c):
        await may_draw(c, seat, c.number("ally_cards"))


def bonus(c: Context) -> int:
    return troops(c) * c.number("super_per_ship")


@general.super(
    Revealed,
    when=lambda c, _: c.marks(led) and troops(c) and combat.both_attack(c),
    worth=lambda c, _: boost_worth(c, bonus(c)),
)
async def inspire(c: Context, _: Revealed) -> None:
    plays.add_to_total(c, c.side, bonus(c))


@general.wild(
    Revealed,
    when=lambda c, _: troops(c) and combat.both_attack(c) and not hints.is_winning(c, c.side),
    worth=lambda c, _: 0.8 if hints.swing(c, c.side, 8) > 0 else 0.1,
)
async def rally(c: Context, revealed: Revealed) -> None:
    front = piles.front(c.seat)
    drawn = await decks.draw(c, c.seat, troops(c), into=front)
    useful = hands.of_kind(c, drawn, "reinforcement")
    await hands.discard(c, c.seat, [card for card in drawn if card not in useful])
    for card in useful:
        hands.pick_up(c, c.seat, card)
        abilities = c.world.listeners[Revealed].get(Tier.NORMAL, [])
        if ways := [w for w in collect(c.world, revealed, abilities, []) if w.own_card == card]:
            prompt = c.message("which-side", card=c.world.state.faces[card])
            question, uses = choice_among(ways, revealed, prompt, must=ways)
            question.decision.source, question.decision.secret = c.source, True
            await use(uses[(await decide(question))[0]], revealed)
        await hands.discard(c, c.seat, hands.still_in(c, [card], piles.hand(c.seat)))
