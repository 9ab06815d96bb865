from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import bystander


def test_keeps_any_of_four_cards():
    deck = ["attack-40", "attack-01", "morph", "negotiate"]
    lab = Lab(green=bystander(does=["vacuum-turbines", "attack-40,morph"]), deck=deck)
    lab.completed("green", "vacuum-turbines").run(Phase.DESTINY)
    assert (lab.hand("green"), lab.discards) == (["attack-40", "morph"], ["attack-01", "negotiate"])
