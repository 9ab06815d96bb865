from cosmic_tui.effects.hazards.kinds import Hazard
from cosmic_tui.engine.actions.powers import lend_powers, powers_of
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import HazardArrives

switcheroo = Hazard("psychic-switcheroo")


@switcheroo.on_arrival()
async def trade_powers(c: Context, _: HazardArrives) -> None:
    if c.encounter.defense is not None:
        pairs = ((c.offense, c.defense), (c.defense, c.offense))
        await lend_powers(c, [(each, to) for seat, to in pairs for each in powers_of(c, seat)])
