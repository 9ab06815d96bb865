from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


def test_zaps_a_power_and_no_card_zap_can_answer():
    lab = Lab(
        red=offense("virus", hand=["card-zap"]), blue=defense(does=["cosmic-field-generator"])
    )
    lab.completed("blue", "cosmic-field-generator").run()
    assert (lab.totals, lab.scrapped) == ((14, 10), ["cosmic-field-generator"])
    assert not lab.offered("red")


def test_the_wild_healer_cancels_it_as_a_cosmic_zap_and_it_is_still_discarded():
    lab = Lab(
        red=offense("virus", hand=["flare-healer"], does=["flare-healer"]),
        blue=defense(does=["cosmic-field-generator"]),
    )
    lab.completed("blue", "cosmic-field-generator").run()
    assert (lab.totals, lab.scrapped) == ((40, 10), ["cosmic-field-generator"])
