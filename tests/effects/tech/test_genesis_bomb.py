from tests.effects.tech.lab import Lab
from tests.kit import defense, offense


def test_adds_a_home_planet_and_the_other_ships_return():
    lab = Lab(blue=defense(does=["genesis-bomb", "3"])).researching("blue", "genesis-bomb", 5).run()
    assert (lab.ships("blue", "genesis-planet"), lab.game.system(1)[-1]) == (3, "genesis-planet")
    assert (lab.view("blue").players[1].elsewhere, lab.scrapped) == (0, ["genesis-bomb"])


def test_a_second_bomb_takes_the_planet():
    lab = Lab(red=offense(does=["genesis-bomb"]), blue=defense(does=["genesis-bomb"]))
    lab.researching("red", "genesis-bomb", 4).researching("blue", "genesis-bomb", 4).run()
    assert (lab.game.system_of("genesis-planet"), lab.game.occupants("genesis-planet")) == (
        1,
        [1],
    )
