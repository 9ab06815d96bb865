import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

FRESH = ["attack-06"] * 8


def test_another_players_new_hand_gives_it_a_colony_there():
    scene = play(
        red=offense(),
        blue=defense(card=None),
        green=bystander("relic", does=["blue-3"]),
        deck=FRESH,
    )
    assert (scene.score("green"), scene.ships("green", "blue-3")) == (1, 2)


def test_its_own_new_hand_empties_its_warp():
    scene = play(
        red=offense(card="attack-01"), blue=defense("relic", card=None, warp=7), deck=FRESH
    )
    assert scene.warp("blue") == 0


def test_zapped_it_gains_nothing():
    scene = play(
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense(card=None),
        green=bystander("relic"),
        deck=FRESH,
    )
    assert scene.score("green") == 0


def test_a_fifth_colony_wins_at_once():
    four = {f"red-{n}": 1 for n in range(1, 5)}
    scene = play(
        red=offense(), blue=defense(card=None), green=bystander("relic", colonies=four), deck=FRESH
    )
    assert (scene.winners, scene.outcome) == (["green"], None)


@pytest.mark.parametrize(
    "shuffle",
    [
        {"red": offense("trader", does=["power"])},
        {"red": offense(hand=["flare-oracle"], does=["flare-oracle"])},
        {"red": offense(hand=["attack-08"] * 3), "hazards": ["cosmic-upheaval"]},
    ],
)
def test_cards_that_change_hands_are_no_new_hand(shuffle):
    scene = play(blue=defense(), green=bystander("relic", warp=3, hand=["attack-08"]), **shuffle)
    assert (scene.score("green"), scene.warp("green")) == (0, 3)


def test_a_quake_is_no_new_hand():
    scene = Scene(
        red=offense("changeling"),
        blue=defense(hand=["attack-08"] * 30),
        green=bystander("relic", warp=3),
    )
    scene.clear(piles.deck())
    scene.run()
    assert (scene.game.state.quakes, scene.score("green"), scene.warp("green")) == (1, 0, 3)


def test_a_new_hand_that_comes_card_by_card_wakes_it_at_the_first():
    scene = Scene(
        red=offense(hand=["flare-cavalry"], does=["flare-cavalry"]),
        blue=defense(card=None),
        green=bystander("relic"),
        deck=["quash", "plague", *FRESH],
    )
    scene.until("ask.colony-where", "green")
    assert scene.hand("blue") == ["quash"]
    assert (scene.run().score("green"), len(scene.hand("blue"))) == (1, 7)


def test_a_new_hand_in_two_parts_gives_one_colony():
    scene = play(
        red=offense(hand=["flare-cavalry"], does=["flare-cavalry"]),
        blue=defense(card=None),
        green=bystander("relic"),
        deck=FRESH,
    )
    assert scene.score("green") == 1


def test_wild_resettles_a_home_planet_from_the_warp():
    scene = play(
        red=offense(
            warp=1,
            colonies={"red-1": 0, "red-2": 0},
            hand=["flare-relic"],
            does=["flare-relic", "red-2"],
        ),
        blue=defense(),
        start="regroup",
    )
    assert (scene.ships("red", "red-2"), scene.homes("red")) == (1, 4)


def test_wild_gives_a_colony_to_an_offense_with_none():
    scene = Scene(
        red=offense(warp=19, ships=1, hand=["flare-relic"], does=["flare-relic"]),
        blue=defense(),
        start="regroup",
    )
    scene.game.shift(0, "red-1", "warp", 1)
    assert scene.run(until=Phase.DESTINY).homes("red") == 1


def test_super_makes_a_player_discard_a_card_of_their_choice():
    scene = play(
        red=offense(),
        blue=defense(hand=["attack-40"], does=["attack-40"]),
        green=bystander("relic", hand=["flare-relic"], does=["flare-relic:blue"]),
        start="start-turn",
    )
    assert (scene.hand("blue"), scene.totals) == ([], (14, 10))


def test_miser_may_answer_the_super_from_the_hoard():
    scene = play(
        red=offense("relic", hand=["flare-relic"], does=["flare-relic:green"]),
        blue=defense(),
        green=bystander("miser", hand=["attack-40"], sheet=["attack-04", "attack-08"]),
        start="start-turn",
    )
    assert (scene.hand("green"), scene.pile(piles.sheet("miser"))) == (["attack-40"], ["attack-08"])
