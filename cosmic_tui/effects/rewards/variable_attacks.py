from cosmic_tui.engine import combat
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.queries import TurnedUp

variable_attacks = [Effects(f"attack-{values}") for values in ("02-20", "03-30", "12-21", "21-12")]


def heed_the_warning(c: Context, turned: TurnedUp) -> None:
    if turned.card == c.source and c.encounter.has_warning:
        turned.face = combat.printed_face(c, turned.card, c.number("warned"))


for attack in variable_attacks:
    attack.adjusts(TurnedUp, "rule")(heed_the_warning)
