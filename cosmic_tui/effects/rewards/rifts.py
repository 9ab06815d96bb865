from collections.abc import Awaitable, Callable
from functools import partial

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.effects.shared.cards import discard_chosen
from cosmic_tui.effects.shared.fleets import can_spare, empty_homes, retrievable, saving_worth
from cosmic_tui.effects.shared.values import printed_value
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, hands, ships
from cosmic_tui.engine.book.abilities import Tier
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Seat
from cosmic_tui.engine.timing.authoring import Act, Effects
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Took
from cosmic_tui.engine.timing.simultaneous import at_once
from cosmic_tui.engine.timing.windows import EncounterStarts

rifts = [Effects(f"rift-{value}") for value in range(1, 6)]
colony_rift, card_rift, *ship_rifts = rifts


def freeable(c: Context) -> dict[Seat, int]:
    counts = {seat: retrievable(c, seat) for seat in c.world.clockwise_from(c.seat)}
    return {seat: min(count, printed_value(c)) for seat, count in counts.items() if count}


def worth(c: Context, _: EncounterStarts) -> float:
    return saving_worth(c, freeable(c).get(c.seat, 0) - printed_value(c) + 1.5)


async def free_ships(c: Context, _: EncounterStarts) -> None:
    among = freeable(c)
    if not among:
        return
    most = min(printed_value(c), sum(among.values()))
    prompt = message("reward-deck.free", n=most)
    shares = await ask.among_players(c, c.seat, prompt, among, 0, most, lambda: [c.seat])
    async with at_once(c):
        for seat, count in shares.items():
            await ships.retrieve(c, seat, count)


def kept_copies(c: Context, took: Took) -> list[int]:
    kept = hands.still_in(c, took.cards, piles.hand(took.seat))
    return [card for card in kept if c.world.state.faces[card] == c.source]


def detonates(harm: Callable[[Context, Seat], Awaitable[object]]) -> Act[Took]:
    async def detonate(c: Context, took: Took) -> None:
        for card in kept_copies(c, took):
            c.say("reward-deck.detonates", who=took.seat, card=present(c.source))
            await hands.discard(c, took.seat, hands.still_in(c, [card], piles.hand(took.seat)))
            await harm(c, took.seat)

    return detonate


async def cost_ships(c: Context, thief: Seat) -> None:
    await ships.lose_chosen(c, thief, printed_value(c))


async def cost_cards(c: Context, thief: Seat) -> None:
    await discard_chosen(c, thief, printed_value(c))


async def cost_a_colony(c: Context, thief: Seat) -> None:
    if among := ships.on_colonies(c, thief):
        planet = await ask.planet(
            c, thief, c.message("which"), list(among), partial(c.world.is_home, thief)
        )
        await ships.return_ships(c, thief, {planet: among[planet]})


@colony_rift.play(
    EncounterStarts,
    when=lambda c, _: empty_homes(c),
    worth=lambda c, _: 1.2 if can_spare(c) else -1.0,
)
async def resettle(c: Context, _: EncounterStarts) -> None:
    await ships.found_colony(c, c.seat, empty_homes(c))


@card_rift.play(EncounterStarts, worth=lambda c, _: 1.2 if c.is_offense else 0.0)
async def draw_cards(c: Context, _: EncounterStarts) -> None:
    await decks.draw(c, c.seat, printed_value(c))


colony_rift.rule(Took, tier=Tier.LAST)(detonates(cost_a_colony))
card_rift.rule(Took, tier=Tier.LAST)(detonates(cost_cards))
for rift in ship_rifts:
    rift.play(EncounterStarts, when=lambda c, _: freeable(c), worth=worth)(free_ships)
    rift.rule(Took, tier=Tier.LAST)(detonates(cost_ships))
