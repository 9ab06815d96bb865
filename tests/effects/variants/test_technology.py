import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import Scene, bystander, defense, offense


def test_each_player_keeps_one_of_two_face_down():
    game = Scene(red=offense(), blue=defense(), green=bystander(), variants=["technology"]).game
    view = game.view(0)
    assert [[card.face is None for card in each.front] for each in view.players] == [
        [False],
        [True],
        [True],
    ]
    assert (view.decks["tech"].size, len(game.pile(piles.discards("tech")))) == (14, 3)


def test_four_planets_leaves_out_the_three_longest():
    game = Scene(red=offense(), blue=defense(), variants=["technology", "four-planets"]).game
    numbers = [
        game.entry(card).value for card, back in enumerate(game.state.backs) if back == "tech"
    ]
    assert (len(numbers), max(numbers)) == (17, 7)


def test_a_second_encounter_can_be_given_up_for_a_tech_and_one_for_each_foreign_colony():
    lab = Lab(red=offense(hand=["attack-08"], colonies={"blue-5": 1})).run()
    lab.answers["technology.go-on"] = [["new-tech"]]
    lab.run(Phase.START_TURN)
    assert (len(lab.front("red")), len(lab.scrapped), lab.game.state.turn.seat) == (1, 2, 1)


def test_no_new_tech_without_a_success():
    lab = Lab(red=offense(card="attack-01", hand=["attack-08"])).run().run(Phase.START_TURN)
    assert "technology.go-on" not in [decision.prompt.key for decision in lab.asked]


@pytest.mark.parametrize("pick", ["encounter", "new-tech"])
def test_without_an_encounter_card_the_choice_is_put_all_the_same_and_ends_the_turn(pick):
    lab = Lab(red=offense()).run()
    lab.answers["technology.go-on"] = [[pick]]
    lab.run(Phase.START_TURN)
    assert [each.id for each in lab.asked[-1].options if not each.futile] == ["end-turn"]
    assert (lab.front("red"), lab.game.state.turn.seat) == ([], 1)


def test_the_public_choice_of_a_new_tech_starts_alike_whatever_the_hand():
    def default(card):
        lab = Lab(red=offense(hand=[card])).run().run(Phase.START_TURN, unused=True)
        return next(each.default for each in lab.asked if each.prompt.key == "technology.go-on")

    assert default("attack-40") == default("attack-01") == ["new-tech"]
