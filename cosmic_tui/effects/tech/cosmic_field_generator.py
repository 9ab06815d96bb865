from cosmic_tui.effects.shared.zapping import A_ZAP, zap_power
from cosmic_tui.effects.tech.cards import Tech, scrap
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced, Used

cosmic_field_generator = Tech("cosmic-field-generator")

cosmic_field_generator.one_use(Announced, **A_ZAP)(zap_power)


def was_cancelled(c: Context, used: Used) -> bool:
    answered = used.use.moment
    return (
        isinstance(answered, Announced)
        and answered.use.cancelled
        and (answered.use.seat, answered.use.ability.card) == (c.seat, c.source)
    )


@cosmic_field_generator.in_play(Used, when=was_cancelled)
async def discard_all_the_same(c: Context, _: Used) -> None:
    await scrap(c, c.card)
