import pytest

from tests.effects.tech.lab import Lab
from tests.kit import bystander, defense_ally, offense


def conscripted(green):
    return Lab(red=offense(does=["the-qax:green"]), green=green).completed("red", "the-qax").run()


def test_the_guest_must_send_four_ships_and_gets_the_tech():
    lab = conscripted(defense_ally(ships=1))
    assert (lab.totals, lab.front("red"), lab.front("green")) == (
        (18, 10),
        [],
        [("the-qax", True, 0)],
    )


@pytest.mark.parametrize(("warp", "sent"), [(13, 2), (15, 0)])
def test_no_colony_has_to_be_given_up(warp, sent):
    lab = Lab(red=offense(does=["the-qax:green"]), green=bystander(warp=warp))
    asked = lab.completed("red", "the-qax").until("ask.commit")
    assert asked.least == sent
    lab.answer(asked, *["green-1", "green-2"][:sent])
    assert lab.run().game.state.encounter.allies["offense"] == [2] * bool(sent)
