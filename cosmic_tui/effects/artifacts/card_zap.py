from cosmic_tui.engine.actions.powers import cancel
from cosmic_tui.engine.advice.stopping import worth_stopping
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced

card_zap = Effects("card-zap")


@card_zap.play(
    Announced,
    when=lambda c, m: c.world.rules.cards[m.use.ability.card].kind in ("flare", "artifact"),
    aims=lambda _, m: [m.use.seat],
    worth=lambda c, m: worth_stopping(c, m.use),
)
async def zap_card(c: Context, announced: Announced) -> None:
    cancel(c, announced.use)
