from cosmic_tui.effects.shared.cards import discard_chosen
from cosmic_tui.effects.shared.conditions import is_due_some
from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.book.abilities import Tier, Window
from cosmic_tui.engine.public.terms import other
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Rewarding, SettingUp
from cosmic_tui.engine.timing.windows import BeforeCards, EncounterEnded, Resolved

tide = Alien("tide")
level = tide.counter()


def set_level(c: Context, count: int) -> None:
    level.set(c.power, count)
    c.say("level", who=c.seat, n=count)


@tide.clause(SettingUp)
async def take_tokens(c: Context, _: SettingUp) -> None:
    level.set(c.power, c.number("tokens"))


@tide.power(Resolved, when=lambda c, _: c.encounter.outcome == c.side)
async def flow(c: Context, _: Resolved) -> None:
    set_level(c, level.of(c.power) + 1)
    for seat in dict.fromkeys(c.members(c.side)):
        await decks.draw(c, seat, level.of(c.power))


def is_beaten(c: Context, _: Resolved) -> bool:
    return c.encounter.outcome in (other(c.side), "both-lose") and level.of(c.power) > 1


@tide.power(Resolved, when=is_beaten)
async def ebb(c: Context, _: Resolved) -> None:
    count = level.of(c.power) - 1
    set_level(c, count)
    for seat in c.members(other(c.side)):
        await discard_chosen(c, seat, count)


@tide.wild(
    Rewarding,
    tier=Tier.EARLY,
    when=is_due_some,
    worth=lambda c, m: (c.number("wild_rewards") - m.count) / 2,
)
async def flood(c: Context, due: Rewarding) -> None:
    due.count = c.number("wild_rewards")


@tide.super(Window, worth=lambda _, m: 1.0 if isinstance(m, BeforeCards | EncounterEnded) else -0.1)
async def swell(c: Context, _: Window) -> None:
    set_level(c, level.of(c.power) + 1)
