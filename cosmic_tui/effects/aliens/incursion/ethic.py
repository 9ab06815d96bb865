from functools import partial

from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.engine import ask, combat
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Compensating, Receiving
from cosmic_tui.engine.timing.windows import Claim, Payouts

ethic = Alien("ethic")
guilty = ethic.mark("guilty", int)  # how many cards may still be given


def fallen(c: Context, due: Payouts) -> int:
    beaten = c.encounter.outcome == other(c.side) and combat.both_attack(c)
    return due.warped.get((c.seat, c.side), 0) if beaten else 0


@ethic.power(Payouts, tier=Tier.EARLY, when=fallen)
async def shame(c: Context, due: Payouts) -> None:
    due.claims.append(Claim(c.seat, fallen(c, due), c.opponent))


@ethic.clause(Compensating, tier=Tier.LAST, when=is_due_some)
async def choose_source(c: Context, due: Compensating) -> None:
    def shortfall() -> int:
        return due.count - len(hands.hand(c, due.payer))

    prompt = c.message("from-deck", n=due.count, who=due.payer)
    due.from_deck = await ask.number(c, c.seat, prompt, 0, due.count, shortfall)


@ethic.super(
    Compensating, when=is_due_some, worth=lambda c, m: (c.number("super_most") - m.count) / 3
)
async def name_the_price(c: Context, due: Compensating) -> None:
    most = c.number("super_most")
    due.count = await ask.number(c, c.seat, c.message("how-many"), 0, most, lambda: most)
    due.ships = 0  # so that nothing is added by the ship


def drawn(c: Context, receiving: Receiving) -> list[int]:
    own = receiving.seat == c.seat and receiving.into == piles.hand(c.seat)
    return hands.still_in(c, receiving.cards, receiving.into) if own else []


@ethic.wild(
    Receiving,
    when=drawn,
    worth=lambda c, m: 0.4 if max(map(hints.worst(c), drawn(c, m))) > 0 else -1.0,
)
async def feel_guilty(c: Context, _: Receiving) -> None:
    c.leave(guilty, c.number("wild_most"))


@ethic.lingering(
    Receiving, guilty, tier=Tier.LATE, when=lambda c, m: c.read(guilty) and drawn(c, m)
)
async def give_away(c: Context, receiving: Receiving) -> None:
    among = drawn(c, receiving)
    most = min(c.read(guilty), len(among))
    cards = await ask.cards(c, c.seat, c.message("give", n=most), among, 0, most, hints.worst(c))
    c.mark.data -= len(cards)
    for card in cards:
        # The question names the card, which the others may not see.
        options = [ask.player_option(seat, c.world.state.players[seat].colour) for seat in c.others]
        leader = max(options, key=lambda option: hints.threat(c, present(option.seat)))
        prompt = c.message("whom", card=c.world.state.faces[card])
        taker = await ask.option(c, c.seat, prompt, options, partial(str, leader.id), secret=True)
        hands.give(c, c.seat, present(taker.seat), [card])
