from cosmic_tui.effects.tech.cards import Completed, Scrapping, Tech, is_this_card
from cosmic_tui.engine.actions import powers
from cosmic_tui.engine.timing.context import Context

precursor_seed = Tech("precursor-seed")


@precursor_seed.in_play(Completed, when=is_this_card)
async def draw_alien(c: Context, _: Completed) -> None:
    await powers.draw_power(c, c.seat, granted_by=precursor_seed.id)


@precursor_seed.in_play(Scrapping, when=is_this_card)
async def give_alien_up(c: Context, _: Scrapping) -> None:
    for power in list(c.world.state.powers):
        if power.granted_by == precursor_seed.id:
            powers.discard_power(c, power)
