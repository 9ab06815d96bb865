from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine import combat
from cosmic_tui.engine.actions import plays
from cosmic_tui.engine.advice.prospects import attacks_in_hand
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.windows import EncounterEnded

infinity_drive = Tech("infinity-drive")

GOOD_ATTACK = 9


def worth(c: Context, _: EncounterEnded) -> float:
    return (max(attacks_in_hand(c), default=0) - GOOD_ATTACK) / 5


@infinity_drive.one_use(
    EncounterEnded,
    when=lambda c, _: not c.encounter.interrupted and combat.has_encounter_card(c, c.seat),
    worth=worth,
    secret=True,
)
async def have_an_encounter(c: Context, _: EncounterEnded) -> None:
    plays.queue_encounter(c, c.seat, None, Phase.REGROUP)
