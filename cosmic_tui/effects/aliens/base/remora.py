from functools import partial

from cosmic_tui.catalog.text.wording import Message
from cosmic_tui.effects.shared.fleets import retrievable
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import decks, ships
from cosmic_tui.engine.advice import defaults
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.public.decisions import Option
from cosmic_tui.engine.public.terms import WARP, Phase
from cosmic_tui.engine.timing.authoring import Alien
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Drew, Founded, Retrieved, Used

remora = Alien("remora")


def long_lost(c: Context) -> int:
    """Ships that were in the warp before this encounter."""
    return c.world.in_warp(c.seat) - c.encounter.warped.get(c.seat, 0)


def can_follow(c: Context, retrieved: Retrieved) -> object:
    return retrieved.seat != c.seat and long_lost(c) > 0 and c.world.colonies(c.seat)


@remora.power(Retrieved, label="retrieve", when=can_follow, worth=1.0, harm=TRIFLING)
async def retrieve_too(c: Context, _: Retrieved) -> None:
    await ships.retrieve(c, c.seat, min(long_lost(c), c.number("ships")), oldest=True)


@remora.power(
    Drew,
    label="draw",
    when=lambda c, m: m.seat != c.seat and c.world.state.phase is not Phase.SETUP,
    worth=1.0,
    harm=TRIFLING,
)
async def draw_too(c: Context, _: Drew) -> None:
    await decks.draw(c, c.seat, c.number("cards"))


@remora.wild(
    Used,
    when=lambda c, m: m.use.seat != c.seat and m.use.ability.origin in ("wild", "super"),
    worth=0.8,
)
async def draw_after_a_flare(c: Context, _: Used) -> None:
    await decks.draw(c, c.seat, c.number("wild_cards"))


def founders(c: Context, founded: Founded) -> int:
    return sum(seat != c.seat for seat in founded.founders)


@remora.super(Founded, when=founders, worth=1.0)
async def take_a_share(c: Context, founded: Founded) -> None:
    count = founders(c, founded)
    lost = min(count, retrievable(c, c.seat))
    options = [Option("card", Message("option.draw-cosmic"), limit=count)]
    if lost:
        options.append(Option("ship", Message("option.retrieve"), place=WARP, limit=lost))
    usual = partial(defaults.last_first, options, count)
    mix = await ask.spread(c, c.seat, c.message("share", n=count), options, count, count, usual)
    await ships.retrieve(c, c.seat, mix.get("ship", 0))
    await decks.draw(c, c.seat, mix.get("card", 0))
