from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


def test_frees_all_of_the_offenses_ships_and_is_for_nobody_else():
    lab = Lab(red=offense(warp=7, does=["warpspace-key"]), blue=defense(warp=7))
    lab.completed("red", "warpspace-key").completed("blue", "warpspace-key").run(Phase.DESTINY)
    assert (lab.warp("red"), lab.warp("blue"), lab.offered("blue")) == (0, 7, set())
