from cosmic_tui.engine.model import piles
from tests.kit import Scene, bystander, defense, offense, play


def test_keeps_its_card():
    scene = play(red=offense("clone", does=["power"]), blue=defense())
    assert (scene.hand("red"), scene.discards) == (["attack-10"], ["attack-06"])


def test_the_card_is_safe_from_compensation():
    scene = play(red=offense("clone", does=["power"]), blue=defense(card="negotiate"))
    assert (scene.hand("red"), scene.hand("blue")) == (["attack-10"], [])


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(red=offense("clone", does=["power"]), blue=blue).hand("red") == []


def test_wild_keeps_an_artifact_for_a_later_encounter():
    cards = ["cosmic-zap", "flare-clone"]
    scene = play(
        red=offense("virus"),
        blue=defense("anti-matter"),
        green=bystander(hand=cards, does=[*cards, "cosmic-zap"]),
        unused=True,
    )
    assert (scene.hand("green"), scene.unused("green")) == (cards, ["cosmic-zap"])
    assert len(scene.logged("log.zapped")) == 1


def test_wild_cannot_keep_a_cancelled_artifact():
    scene = play(
        red=offense("virus", hand=["card-zap"], does=["card-zap"]),
        blue=defense(hand=["cosmic-zap", "flare-clone"], does=["cosmic-zap"]),
    )
    assert "flare-clone" not in scene.offered("blue")


def test_super_takes_up_to_double_compensation():
    blue = defense("clone", ships=2, card="negotiate", hand=["flare-clone"], does=["flare-clone"])
    scene = play(red=offense(hand=["attack-04"] * 6), blue=blue)
    [asked] = [each for each in scene.asked if each.prompt.key == "clone.how-many"]
    assert [option.id for option in asked.options] == ["2", "3", "4"]
    assert scene.hand("blue").count("attack-04") == 4


def test_a_card_from_a_hoard_is_kept_in_the_hoard():
    scene = Scene(
        red=offense("miser", sheet=["attack-40"], does=["clone"]),
        blue=defense("clone"),
        answers={"red ask.card": [["attack-40@miser"]]},
    )
    scene.power("clone").holder = scene.seat("red")
    assert scene.run().pile(piles.sheet("miser")) == ["attack-40"]


def test_keeps_its_card_before_filch_or_fido_can_take_it():
    scene = play(red=offense("filch"), blue=defense("clone", does=["power"]))
    assert (scene.hand("blue"), scene.offered("red")) == (["attack-06"], set())
