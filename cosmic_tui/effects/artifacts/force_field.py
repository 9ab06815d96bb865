from cosmic_tui.effects.shared.fleets import allied_ships
from cosmic_tui.engine import ask
from cosmic_tui.engine.actions.alliances import dismiss
from cosmic_tui.engine.advice.prospects import must_stop_the_offense
from cosmic_tui.engine.public.terms import OFFENSE, SIDES, Seat, other
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.gate import declare
from cosmic_tui.engine.timing.windows import AlliancesFormed

force_field = Effects("force-field")


def allies(c: Context) -> list[Seat]:
    return [seat for seat in c.world.seats if c.as_seat(seat).is_ally]


def unwelcome(c: Context) -> list[Seat]:
    side = other(c.side) if c.sides else OFFENSE
    return [seat for seat in c.encounter.allies[side] if seat != c.seat]


def worth(c: Context, _: AlliancesFormed) -> float:
    if not unwelcome(c):
        return -1.0
    if must_stop_the_offense(c):
        return 2.0
    return allied_ships(c, other(c.side)) / 3 - 1 if c.is_main else -1.0


@force_field.play(AlliancesFormed, when=lambda c, _: allies(c), worth=worth, declares=True)
async def repel(c: Context, _: AlliancesFormed) -> None:
    among = allies(c)
    repelled = await ask.players(
        c, c.seat, c.message("whom"), among, lambda: unwelcome(c) or among, least=1
    )
    await declare(c, targets=repelled)
    for side in SIDES:
        for seat in repelled:
            if seat in c.encounter.allies[side]:
                await dismiss(c, seat, side)
