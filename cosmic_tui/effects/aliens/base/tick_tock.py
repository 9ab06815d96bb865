from cosmic_tui.effects.shared import fleets
from cosmic_tui.effects.shared.conditions import won_or_dealt
from cosmic_tui.engine.actions import powers, ships
from cosmic_tui.engine.advice.stopping import ENDS_THE_GAME, TRIFLING, leads_to_a_colony
from cosmic_tui.engine.book.abilities import Use
from cosmic_tui.engine.public.settings import FOUR_PLANETS
from cosmic_tui.engine.public.terms import DEFENSE, Outcome
from cosmic_tui.engine.public.views import Ambition
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context, present
from cosmic_tui.engine.timing.moments import Reshuffled, SettingUp
from cosmic_tui.engine.timing.queries import Ambitions
from cosmic_tui.engine.timing.windows import Resolved

tick_tock = Alien("tick-tock")
clock = tick_tock.counter()


def fully_wound(c: Context) -> int:
    return c.number(
        "four_planet_tokens" if FOUR_PLANETS in c.world.state.settings.variants else "tokens"
    )


@tick_tock.clause(SettingUp)
async def wind_up(c: Context, _: SettingUp) -> None:
    clock.set(c.power, fully_wound(c))


@tick_tock.adjusts(Ambitions, "power")
def run_down_the_clock(c: Context, ambitions: Ambitions) -> None:
    if c.power.counters:
        step = 1 / fully_wound(c)
        ticks: dict[Outcome, float] = {DEFENSE: step, "deal": step}
        ambitions.of.append(Ambition(c.seat, 1 - clock.of(c.power) * step, per_outcome=ticks))


def discard_tokens(c: Context, count: int) -> None:
    left = max(0, clock.of(c.power) - count)
    clock.set(c.power, left)
    c.say("ticks", who=c.seat, n=left)
    if not left:
        powers.claim_win(c, c.seat)


def runs_out(use: Use, count: int) -> float:
    """The harm of discarding that many tokens."""
    return ENDS_THE_GAME if clock.of(present(use.power)) <= count else TRIFLING


@tick_tock.power(
    Resolved,
    when=lambda c, _: c.encounter.outcome in (DEFENSE, "deal") and clock.of(c.power),
    harm=lambda _, use: runs_out(use, 1),
)
async def tick(c: Context, _: Resolved) -> None:
    discard_tokens(c, 1)


def hurrying_worth(c: Context, _: Resolved) -> float:
    if clock.of(c.power) <= c.number("super_tokens"):
        return 3.0
    return 0.8 if fleets.can_spare(c) else -1.0


@tick_tock.super(
    Resolved,
    when=lambda c, _: won_or_dealt(c) and clock.of(c.power) and fleets.payable(c),
    worth=hurrying_worth,
    harm=lambda c, use: runs_out(use, c.world.rules.cards[tick_tock.id].numbers["super_tokens"]),
)
async def hurry(c: Context, _: Resolved) -> None:
    await fleets.pay(c, c.number("super_ships"))
    discard_tokens(c, c.number("super_tokens"))


@tick_tock.wild(
    Reshuffled,
    when=lambda c, _: fleets.open_abroad(c) and fleets.on_other_colonies(c),
    worth=2.5,
    harm=leads_to_a_colony,
)
async def settle(c: Context, _: Reshuffled) -> None:
    await ships.found_colony(c, c.seat, fleets.open_abroad(c), c.number("wild_max_ships"))
