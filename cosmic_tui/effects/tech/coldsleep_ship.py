from cosmic_tui.effects.shared.fleets import open_abroad
from cosmic_tui.effects.tech.cards import (
    Completed,
    Tech,
    is_this_card,
    land_researchers,
    researchers,
    ships_on,
)
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions import ships
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterStarts

coldsleep_ship = Tech("coldsleep-ship")


def worth(c: Context, _: object) -> float:
    return 3.0 if hints.near_win(c, c.seat) else 2.0


@coldsleep_ship.one_use(
    EncounterStarts, when=lambda c, _: ships.on_colonies(c, c.seat) and open_abroad(c), worth=worth
)
async def found_colony(c: Context, _: EncounterStarts) -> None:
    await ships.found_colony(c, c.seat, open_abroad(c), c.number("ships"))


def is_homeless(c: Context, completed: Completed) -> object:
    return is_this_card(c, completed) and not c.world.colonies(c.seat) and open_abroad(c)


@coldsleep_ship.one_use(Completed, when=is_homeless, worth=worth)
async def settle_all_aboard(c: Context, _: Completed) -> None:
    planet = await ask.planet(c, c.seat, c.message("ask.colony-where"), open_abroad(c))
    await land_researchers(c, planet, researchers(c, c.card))


def sleepers(c: Context) -> int:
    """Researchers that are in the warp."""
    return min(c.number("ships"), researchers(c, c.card) - ships_on(c, c.card))


def has_sleepers(c: Context, completed: Completed) -> object:
    return (
        is_this_card(c, completed) and c.world.colonies(c.seat) and sleepers(c) and open_abroad(c)
    )


@coldsleep_ship.one_use(Completed, when=has_sleepers, worth=worth)
async def settle_from_the_warp(c: Context, _: Completed) -> None:
    planet = await ask.planet(c, c.seat, c.message("ask.colony-where"), open_abroad(c))
    await ships.retrieve(c, c.seat, sleepers(c), to=planet)
