from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

OUTPOST = {"green-1": 1, "green-2": 1}


def test_the_winning_defense_picks_the_losses_and_the_rest_go_home():
    scene = play(
        red=offense(ships=2, colonies=OUTPOST),
        blue=defense("bully", card="attack-40", does=["power", "green-1,green-2"]),
        green=bystander(),
    )
    assert (scene.warp("red"), scene.score("red"), scene.ships("red", "offense")) == (2, 0, 0)


def test_defenders_who_are_not_picked_stay():
    scene = play(
        red=offense("bully", does=["power", "blue-2,blue-2,blue-3,blue-3"]), blue=defense()
    )
    assert (scene.ships("blue", "blue-1"), scene.ships("red", "blue-1"), scene.warp("blue")) == (
        4,
        4,
        4,
    )


def test_not_against_a_negotiate():
    assert not play(red=offense("bully"), blue=defense(card="negotiate")).offered("red")


def test_zapped():
    scene = play(red=offense("bully", does=["power"]), blue=defense(**ZAPS))
    assert (scene.ships("blue", "blue-1"), scene.warp("blue")) == (0, 4)


def test_ships_on_a_tech_can_be_picked():
    scene = Scene(red=offense("bully", does=["power"]), blue=defense(ships=1))
    [tech] = scene.add(piles.front(1), "omega-missile", back="tech", seen_by=eyes(1))
    scene.game.shift(1, "blue-2", piles.on_card(tech), 1)
    scene.answer(scene.until("ask.destroy"), piles.on_card(tech))
    assert (scene.run().ships("blue", piles.on_card(tech)), scene.ships("blue", "blue-1")) == (0, 1)


def test_an_allied_fungus_captures_the_picked_ships():
    scene = play(
        red=offense("bully", does=["power", "blue-2"]),
        blue=defense(ships=1, colonies={"blue-2": 1}),
        green=offense_ally("fungus"),
    )
    assert (scene.ships("blue", "blue-2"), scene.warp("blue"), scene.game.captured(1)) == (0, 0, 1)


def test_a_crash_landing_ship_is_not_made_up_for():
    scene = play(
        red=offense("spiff", does=["power"]),
        blue=defense("bully", card="attack-40", does=["power"]),
    )
    assert scene.warp("red") == 3


def test_super_picks_the_losses_of_allies():
    scene = play(
        red=offense("bully", card="attack-40", hand=["flare-bully"], does=["power", "flare-bully"]),
        blue=defense(),
        green=defense_ally(ships=1, colonies={"red-5": 1}),
    )
    assert (scene.warp("green"), scene.score("green")) == (1, 0)


def extorted(answer):
    return play(
        red=offense(hand=["flare-bully"], does=["flare-bully"]),
        blue=defense(card="negotiate", does=[answer]),
        answers={"ask.colony-where": [["blue-3"]]} if answer == "colony" else {},
    )


def test_wild_gains_a_colony():
    assert extorted("colony").score("red") == 2


def test_wild_costs_two_ships_from_outside_the_encounter():
    assert extorted("ships").warp("blue") == 6


def test_wild_answers_a_card_that_has_become_a_negotiate():
    scene = play(
        red=offense(
            hand=["emotion-control", "flare-bully"], does=["emotion-control", "flare-bully"]
        ),
        blue=defense(does=["ships"]),
        deal=True,
    )
    assert scene.warp("blue") == 2
