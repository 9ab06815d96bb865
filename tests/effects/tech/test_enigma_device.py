from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import bystander, defense


def test_every_hand_becomes_eight_after_its_owner_discards():
    lab = Lab(
        blue=defense(hand=["attack-01"], does=["enigma-device", "attack-01"]),
        green=bystander(hand=["negotiate"] * 11),
        deck=["attack-40"] * 7,
    )
    lab.completed("blue", "enigma-device").run(Phase.DESTINY)
    assert lab.hand("blue") == ["attack-06"] + ["attack-40"] * 7
    assert [len(lab.hand(colour)) for colour in ("red", "green")] == [8, 8]
    assert lab.discards == ["attack-01"] + ["negotiate"] * 3
