from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import bystander, defense, offense


def test_destroys_a_planet_and_warps_every_ship_on_it():
    lab = Lab(
        red=offense(does=["omega-missile", "green-2"]),
        blue=defense(colonies={"green-2": 1}),
        green=bystander(),
    )
    lab.completed("red", "omega-missile").run(Phase.DESTINY)
    assert "green-2" not in lab.game.state.planets
    assert (lab.warp("blue"), lab.warp("green"), lab.score("blue")) == (1, 4, 0)
