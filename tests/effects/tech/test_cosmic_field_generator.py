from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


def test_zaps_a_power_and_no_card_zap_can_answer():
    lab = Lab(
        red=offense("virus", hand=["card-zap"]), blue=defense(does=["cosmic-field-generator"])
    )
    lab.completed("blue", "cosmic-field-generator").run()
    assert (lab.totals, lab.scrapped) == ((14, 10), ["cosmic-field-generator"])
    assert not lab.offered("red")
