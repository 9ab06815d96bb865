from tests.effects.tech.lab import Lab
from tests.kit import defense


def test_takes_any_one_discard():
    lab = Lab(
        blue=defense(does=["delta-scanners", "attack-08"]), discard=["attack-40", "attack-08"]
    )
    lab.completed("blue", "delta-scanners").run()
    assert (lab.hand("blue"), lab.scrapped) == (["attack-08"], ["delta-scanners"])
