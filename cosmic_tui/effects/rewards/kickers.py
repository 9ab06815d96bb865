from cosmic_tui.effects.rewards import kicking
from cosmic_tui.engine.timing.authoring import Effects

kickers = [Effects(f"kicker-{value}") for value in (0, 2, 3, 4)]

for kicker in kickers:
    kicking.as_kicker(kicker)
    kicking.as_multiplier(kicker)
