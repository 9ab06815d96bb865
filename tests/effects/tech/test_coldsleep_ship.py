from tests.effects.tech.lab import Lab
from tests.kit import bystander


def test_founds_a_foreign_colony_of_up_to_four_ships():
    lab = Lab(green=bystander(does=["coldsleep-ship", "red-3", "green-1,green-1,green-2,green-2"]))
    assert lab.completed("green", "coldsleep-ship").until("ask.colony-ships").most == 4
    lab.run()
    assert (lab.ships("green", "red-3"), lab.scrapped) == (4, ["coldsleep-ship"])


def test_completed_without_a_colony_it_lands_all_nine():
    lab = Lab(green=bystander(warp=11, does=["coldsleep-ship", "red-3"]))
    lab.researching("green", "coldsleep-ship", 9).run()
    assert (lab.ships("green", "red-3"), lab.warp("green")) == (9, 11)
