from collections.abc import Sequence

from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import unused_flares
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import play_super
from cosmic_tui.engine.timing.moments import Spending
from cosmic_tui.engine.timing.queries import FlareLimit
from cosmic_tui.engine.timing.windows import EncounterEnded, TurnStarts

host = Alien("host")
CHANNELS = host.sealed_pile()
refilled = host.flag("refilled")


def vacancies(c: Context) -> int:
    return c.number("flares") - len(c.world.pile(CHANNELS))


def banish(c: Context, flares: Sequence[int]) -> None:
    for flare in flares:
        c.world.put(flare, piles.OUT, eyes(c.seat))
    if flares:
        c.say("removes", who=c.seat, n=len(flares))


def clearing_worth(c: Context, _: TurnStarts) -> float:
    """Flares that have lain unused for a round are unlikely to find a use. New ones must follow."""
    stale = c.is_offense and not vacancies(c) and not c.marks(refilled)
    return 0.4 if stale and unused_flares.top(c, 1) else -0.2


@host.clause(
    TurnStarts,
    mandatory=False,
    label="clear",
    when=lambda c, _: c.world.pile(CHANNELS),
    worth=clearing_worth,
)
async def clear(c: Context, _: TurnStarts) -> None:
    held = c.world.pile(CHANNELS)
    banish(c, await ask.cards(c, c.seat, c.message("which-go"), held, 1, len(held), hints.best(c)))


@host.clause(
    TurnStarts,
    mandatory=False,
    label="refill",
    when=lambda c, _: vacancies(c) > 0 and unused_flares.top(c, 1),
    worth=1.0,
)
async def refill(c: Context, _: TurnStarts) -> None:
    c.leave(refilled)
    wanted = vacancies(c)
    extra = c.number("super_flares") if await play_super(c) else 0
    drawn = unused_flares.top(c, wanted + extra)
    unused_flares.draw(c, drawn, CHANNELS)
    if len(drawn) > wanted:
        kept = await ask.cards(c, c.seat, c.message("which-stay", n=wanted), drawn, wanted, wanted)
        banish(c, [flare for flare in drawn if flare not in kept])


host.super_on_request(worth=0.5)


@host.adjusts(FlareLimit, "power", tier=Tier.LAST)
def beyond_the_limit(c: Context, limit: FlareLimit) -> None:
    if limit.card is not None and c.world.where[limit.card] == CHANNELS:
        limit.most += len(c.encounter.flares)


def was_channelled(_: Context, spending: Spending) -> bool:
    """One that was stopped and sent back was not played at all."""
    use = spending.use
    return (
        use is not None
        and use.origin == CHANNELS
        and not (use.cancelled and use.goes_to == CHANNELS)
    )


@host.rule(Spending, tier=Tier.FIRST, when=was_channelled)
async def let_it_go(c: Context, spending: Spending) -> None:
    if spending.seat in c.encounter.flares:
        c.encounter.flares.remove(spending.seat)
    if spending.goes_to == CHANNELS:
        spending.goes_to = piles.discards()


@host.wild(
    Window,
    then="give-to-alien",
    when=lambda c, _: unused_flares.top(c, 1),
    worth=lambda c, window: 1.0 if isinstance(window, EncounterEnded) else 0.0,
)
async def take_in(c: Context, _: Window) -> None:
    unused_flares.draw(c, unused_flares.top(c, c.number("wild_flares")), piles.hand(c.seat))
