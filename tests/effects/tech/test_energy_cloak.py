from tests.effects.tech.lab import Lab
from tests.kit import defense_ally, offense, offense_ally


def test_only_the_offense_invites():
    lab = Lab(
        red=offense(does=["energy-cloak"]), green=defense_ally(), yellow=offense_ally(ships=1)
    )
    lab.completed("red", "energy-cloak").run()
    assert (lab.totals, lab.scrapped) == ((15, 10), ["energy-cloak"])


def test_the_defense_cannot_use_it():
    assert not Lab().completed("blue", "energy-cloak").run().offered("blue")
