from cosmic_tui.effects.artifacts.cosmic_zap import worth, zap_power
from cosmic_tui.effects.tech.cards import Tech
from cosmic_tui.engine.moments import Announced

cosmic_field_generator = Tech("cosmic-field-generator")

cosmic_field_generator.one_use(
    Announced, when=lambda _, m: m.use.power, aims=lambda _, m: [m.use.seat], worth=worth
)(zap_power)
