from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine import combat, hints
from cosmic_tui.engine.actions import hands, plays
from cosmic_tui.engine.context import Context
from cosmic_tui.engine.phase_windows import (
    EncounterEnded,
)
from cosmic_tui.engine.terms import Phase

infinity_drive = Tech("infinity-drive")

GOOD_ATTACK = 9


def worth(c: Context, _: EncounterEnded) -> float:
    attacks = [hints.card_worth(c, card) for card in hands.of_kind(c, c.hand, "attack")]
    return (max(attacks, default=0) - GOOD_ATTACK) / 5


@infinity_drive.one_use(
    EncounterEnded,
    when=lambda c, _: not c.encounter.interrupted and combat.has_encounter_card(c, c.seat),
    worth=worth,
    secret=True,
)
async def have_an_encounter(c: Context, _: EncounterEnded) -> None:
    plays.queue_encounter(c, c.seat, None, Phase.REGROUP)
