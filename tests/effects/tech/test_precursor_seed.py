from cosmic_tui.engine.model import piles
from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


def seeded(**written):
    """The Virus is the only unused alien."""
    lab = Lab(**written).researching("red", "precursor-seed", 9)
    for flare in lab.game.pile(piles.UNUSED_FLARES):
        if lab.game.entry(flare).alien != "virus":
            lab.game.put(flare, piles.BOX, None)
    return lab


def test_both_powers_work():
    lab = seeded(red=offense("human")).run()
    assert (lab.aliens("red"), lab.totals) == (["human", "virus"], (44, 10))


def test_the_second_power_goes_with_the_tech():
    lab = seeded(red=offense("human"), blue=defense(does=["tech-scrambler"]))
    assert lab.researching("blue", "tech-scrambler", 9).run().aliens("red") == ["human"]
