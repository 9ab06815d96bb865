from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import bystander, defense, offense


def charged(**written):
    lab = Lab(answers={"quark-battery.which": [["attack-30"]]}, **written)
    return lab.researching("blue", "quark-battery", 3)


def test_the_stored_card_is_secret_and_replaces_the_revealed_one():
    lab = charged(blue=defense(hand=["attack-30"], does=["quark-battery"])).run(Phase.DESTINY)
    assert lab.hand("blue") == ["attack-06"]
    assert [card.face for card in lab.view("red").players[1].front] == ["quark-battery", None]
    lab.run()
    assert (lab.outcome, lab.front("blue")) == ("defense", [])
    assert sorted(lab.discards) == ["attack-06", "attack-10", "attack-30"]


def test_the_stored_card_is_discarded_with_a_cancelled_battery():
    lab = charged(red=offense(does=["tech-scrambler"]), blue=defense(hand=["attack-30"]))
    lab.researching("red", "tech-scrambler", 4).run(Phase.DESTINY)
    assert (lab.front("blue"), lab.discards) == ([], ["attack-30"])


def test_the_standing_order_waits_for_an_encounter_card():
    lab = Lab(green=bystander()).researching("green", "quark-battery", 3).run()
    assert lab.front("green") == [("quark-battery", False, 3)]
