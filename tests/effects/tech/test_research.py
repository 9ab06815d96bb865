import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import offense


def test_the_standing_order_researches_for_everyone_without_a_question():
    lab = Lab().researching("red", "xenon-lasers").researching("blue", "omega-missile", 2)
    lab.run(Phase.DESTINY)
    assert lab.front("red") == [("xenon-lasers", False, 1)]
    assert lab.front("blue") == [("omega-missile", False, 3)]
    assert all(o.anytime for each in lab.asked for o in each.options if o.id != "pass")


def test_others_see_the_ships_and_not_the_face():
    lab = Lab().researching("red", "xenon-lasers").run(Phase.DESTINY)
    [card] = lab.view("blue").players[0].front
    assert (card.face, card.ships) == (None, 1)
    assert "Xenon" not in repr(lab)


def test_completing_is_an_action_of_its_own_and_returns_the_ships():
    assert Lab().researching("red", "xenon-lasers", 2).run(Phase.DESTINY).front("red") == [
        ("xenon-lasers", False, 3)
    ]
    lab = (
        Lab().researching("red", "xenon-lasers", 3).researching("red", "the-qax").run(Phase.DESTINY)
    )
    assert lab.front("red") == [("xenon-lasers", True, 0), ("the-qax", False, 0)]
    assert lab.view("red").players[0].elsewhere == 0


def test_the_standing_order_empties_no_colony():
    lab = Lab(red=offense(warp=15)).researching("red", "xenon-lasers").run(Phase.DESTINY)
    assert lab.front("red") == [("xenon-lasers", False, 0)]


@pytest.mark.parametrize("tech", ["genesis-bomb", "gluon-mines", "tech-scrambler"])
def test_the_standing_order_leaves_a_hidden_tech_face_down(tech):
    assert Lab().researching("red", tech, 4).run(Phase.DESTINY).front("red") == [(tech, False, 4)]


def test_the_order_can_be_changed_at_any_time():
    lab = Lab(
        red=offense(does=["change-order", "pause"], hand=["attack-08"]),
        answers={"technology.go-on": [["encounter"]]},
    )
    lab.researching("red", "omega-missile").run(unused=True).run(Phase.DESTINY)
    assert lab.game.state.encounters == 2
    assert lab.front("red") == [("omega-missile", False, 1)]


def test_a_player_who_is_asked_picks_the_tech_and_the_ship():
    lab = Lab(red=offense(does=["research:the-qax", "red-5"], colonies={"red-5": 1}))
    lab.researching("red", "xenon-lasers").researching("red", "the-qax").ordered("red", "ask")
    assert lab.until("technology.which-action").secret
    lab.run(Phase.DESTINY)
    assert (lab.front("red")[1], lab.ships("red", "red-5")) == (("the-qax", False, 1), 0)


@pytest.mark.parametrize(("tech", "ships"), [("xenon-lasers", 2), ("genesis-bomb", 4)])
def test_turning_up_too_soon_or_a_hidden_tech_discards_it(tech, ships):
    lab = Lab(red=offense(does=[f"abandon:{tech}"])).researching("red", tech, ships)
    lab.ordered("red", "ask").run(Phase.DESTINY)
    assert (lab.scrapped, lab.view("red").players[0].elsewhere) == ([tech], 0)


def test_research_comes_before_the_retrieval():
    lab = Lab(red=offense(warp=1)).researching("red", "the-qax").run(Phase.DESTINY)
    keys = [event.message.key for event in lab.game.events]
    assert keys.index("technology.researches") < keys.index("log.retrieves")
