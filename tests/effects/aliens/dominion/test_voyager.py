from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import Planet
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def voyage(*does, hand=(), **others):
    players = {"blue": defense(), **others}
    return Scene(
        red=offense("voyager", hand=list(hand), does=list(does)), start="start-turn", **players
    ).run(Phase.REGROUP)


def test_its_colony_there_is_home_and_foreign_and_anothers_is_neither():
    scene = voyage("power", "red-2", green=bystander(colonies={"red-2": 1}))
    assert (scene.score("red"), scene.homes("red"), scene.score("green"), scene.homes("green")) == (
        1,
        5,
        0,
        5,
    )
    assert "red-2" not in scene.game.system(0)


def test_ships_there_are_in_the_warp_and_can_be_retrieved():
    scene = voyage("power", "red-2")
    assert scene.game.in_warp(0) == 4
    scene.answers["ask.retrieve"] = [["red-1"]]
    assert scene.run(Phase.DESTINY).ships("red", "red-2") == 3
    assert scene.logged("log.retrieves") == [{"who": 0, "n": 1}]


def test_lost_ships_do_not_land_there():
    scene = voyage("power", "red-2", blue=defense(card="attack-40"))
    scene.answers["ask.launch"] = [["red-3"] * 4]
    scene.answers["ask.retrieve"] = [["red-1"]]
    scene.run()
    assert (scene.ships("red", "red-2"), scene.warp("red")) == (3, 4)


def test_a_later_voyage_is_an_exchange():
    scene = voyage("power", "red-2", "power", "red-3")
    scene.game.state.phase = Phase.START_TURN
    assert scene.run(Phase.REGROUP).game.warp_worlds == ["red-3"]


def test_zapped_it_stays_at_home():
    scene = voyage("power", blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert scene.game.warp_worlds == []


def test_the_planet_returns_when_the_power_is_lost():
    scene = voyage("power", "red-2")
    for planet in ("red-3", "red-4", "red-5"):
        scene.game.shift(0, planet, "red-1", 4)
    assert scene.run(Phase.DESTINY).game.warp_worlds == []


def test_super_sends_a_second():
    scene = voyage("power", "red-2", "flare-voyager", "red-3", hand=["flare-voyager"])
    assert scene.score("red") == 2


def test_wild_sets_a_card_aside_face_down():
    scene = play(
        red=offense(hand=["flare-voyager", "attack-40"], does=["flare-voyager", "attack-40"]),
        blue=defense(),
        green=bystander(),
    )
    assert (scene.hand("red"), scene.pile(piles.front(0))) == (["flare-voyager"], ["attack-40"])
    assert scene.view("green").players[0].front[0].face is None


def test_a_visitor_can_be_recalled():
    scene = play(
        red=offense(
            hand=["flare-voyager", "attack-40"], does=["flare-voyager", "attack-40", "recall"]
        ),
        blue=defense(),
    )
    assert scene.hand("red") == ["attack-40", "flare-voyager"]


def test_visitors_are_discarded_when_the_flare_is_lost():
    scene = play(
        red=offense(hand=["flare-voyager", "attack-40"], does=["flare-voyager", "attack-40"]),
        blue=defense(card="negotiate"),
    )
    assert (scene.hand("blue"), "attack-40" in scene.discards) == (["flare-voyager"], True)


def test_visitors_stay_while_the_flare_lies_in_a_hoard():
    miser = offense(
        "miser", sheet=["flare-voyager"], hand=["quash"], does=["flare-voyager@miser", "quash"]
    )
    scene = play(red=miser, blue=defense())
    assert scene.pile(piles.front(0)) == ["quash"]


def test_a_warp_world_is_no_haven():
    red = offense("voyager", does=["power", "red-2"])
    blue = defense("ace", hand=["flare-ace"], does=["flare-ace"])
    havens = Scene(red=red, blue=blue, start="start-turn").until("ask.colony-where").options
    assert [each.id for each in havens] == ["red-1", "red-3", "red-4", "red-5"]


def test_its_player_says_which_ships_leave_the_warp():
    answers = {"ask.retrieve-from": [["warp"]], "ask.retrieve": [["red-1"]]}
    red = offense("voyager", warp=5, does=["power", "red-2"])
    scene = Scene(red=red, blue=defense(), start="start-turn", answers=answers).run(Phase.DESTINY)
    assert (scene.warp("red"), scene.ships("red", "red-2")) == (4, 3)


def test_not_even_will_can_attack_a_warp_world():
    scene = Scene(red=offense("will", does=["blue"]), blue=defense("voyager"), green=bystander())
    scene.game.state.planets["blue-2"] = Planet(scene.seat("blue"), in_warp=True)
    scene.game.index_board()
    targets = {option.id for option in scene.until("ask.planet").options}
    assert targets == {"blue-1", "blue-3", "blue-4", "blue-5"}
