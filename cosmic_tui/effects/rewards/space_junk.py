from cosmic_tui.effects.shared.cards import top_discard
from cosmic_tui.engine.actions import hands
from cosmic_tui.engine.advice import hints
from cosmic_tui.engine.advice.stopping import TRIFLING
from cosmic_tui.engine.book.abilities import Window
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context

space_junk = Effects("space-junk")

GOOD_CARD = 12


def worth(c: Context, _: Window) -> float:
    if c.target != c.seat:
        return -1.0
    return (hints.card_worth(c, top_discard(c)[0]) - GOOD_CARD) / 8


@space_junk.play(
    Window,
    when=lambda c, _: top_discard(c),
    aims=lambda c, _: [c.seat, *c.others],
    worth=worth,
    harm=TRIFLING,
)
async def salvage(c: Context, _: Window) -> None:
    for card in top_discard(c):
        hands.pick_up(c, c.target, card)
