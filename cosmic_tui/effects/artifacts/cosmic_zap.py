from cosmic_tui.effects.shared.zapping import A_ZAP, zap_power
from cosmic_tui.engine.timing.authoring import Effects
from cosmic_tui.engine.timing.moments import Announced

cosmic_zap = Effects("cosmic-zap")


cosmic_zap.play(Announced, **A_ZAP)(zap_power)
