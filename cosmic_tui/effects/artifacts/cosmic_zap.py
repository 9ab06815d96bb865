from cosmic_tui.effects.shared.prospects import needs_outright_win, opposes
from cosmic_tui.effects.shared.stopping import worth_stopping, zaps_for_a_win
from cosmic_tui.engine.actions.powers import zap
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.moments import Announced

cosmic_zap = Effects("cosmic-zap")


def worth(c: Context, announced: Announced) -> float:
    use = announced.use
    if not use.ability.welcomes_zap:
        return worth_stopping(c, use)
    return 2.5 if needs_outright_win(c) and not opposes(c, use.seat) else -3.0


@cosmic_zap.play(
    Announced,
    when=lambda _, m: m.use.power,
    aims=lambda _, m: [m.use.seat],
    worth=worth,
    harm=zaps_for_a_win,
)
async def zap_power(c: Context, announced: Announced) -> None:
    zap(c, announced.use)
