import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.effects.aliens.alliance.schizoid import GOAL, OTHERS, author, set_the_goal, written
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.context import Context
from tests.kit import Scene, bystander, defense, defense_ally, offense, play

FOUR = {"green-1": 1, "green-2": 1, "yellow-1": 1, "yellow-2": 1}


def table(goal, red=None, blue=None, green=None, **more):
    scene = Scene(
        red=red or offense(),
        blue=blue or defense(),
        green=green or bystander("schizoid"),
        yellow=bystander(),
        **more,
    )
    game, holder = scene.game, scene.power("schizoid").holder
    for card in game.pile(GOAL) + game.pile(OTHERS):
        game.put(card, GOAL if game.ids([card]) == [f"schizoid-{goal}"] else OTHERS, eyes(holder))
    return scene


def test_the_goal_is_chosen_in_secret():
    game = Game.new(rulebook(), Settings(players=3, aliens=("schizoid", "virus", "clone")), 1)
    [decision] = game.decisions
    assert (len(decision.options), decision.secret) == (6, True)
    game.answer(decision.answer("schizoid-bluffer"))
    goals = [
        [card.face for card in game.view(seat).players[0].powers[0].piles[0].cards]
        for seat in (0, 1)
    ]
    assert goals == [["schizoid-bluffer"], [None]]


def test_five_colonies_no_longer_win():
    scene = table("bluffer", offense(colonies=FOUR)).run()
    assert (scene.score("red"), scene.winners) == (5, [])


def test_a_cheated_player_can_zap_it_and_win():
    scene = table("bluffer", offense(colonies=FOUR, hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert scene.run().winners == ["red"]


def test_nobody_else_can_zap_it():
    scene = table("bluffer", offense(colonies=FOUR), defense(hand=["cosmic-zap"])).run()
    assert not scene.offered("blue")


@pytest.mark.parametrize(
    ("goal", "red", "more"),
    [
        ("relocator", offense(colonies={"blue-2": 1, "blue-3": 1}), {}),
        ("intruder", offense(colonies={"blue-2": 4, "green-3": 4, "red-1": 8}), {}),
        ("bluffer", offense(card="negotiate", colonies=FOUR), {"blue": defense(card="negotiate")}),
        (
            "conciliator",
            offense(card="negotiate", colonies={"green-1": 1, "yellow-1": 1}),
            {"blue": defense(card="negotiate"), "deal": True},
        ),
        ("colonizer", offense(card=None, colonies=FOUR), {"start": "start-turn"}),
        (
            "xenophobe",
            offense(colonies={"red-1": 0, "green-1": 1, "yellow-1": 1}, does=["red-1"]),
            {"destiny": ["destiny-red"]},
        ),
    ],
)
def test_each_goal_wins_at_once_and_only_if_it_is_the_one(goal, red, more):
    scene = table(goal, red, **more).run()
    assert scene.winners == ["red"]
    assert scene.logged("schizoid.goal-was")[0]["card"] == f"schizoid-{goal}"
    assert table("xenophobe" if goal != "xenophobe" else "bluffer", red, **more).run().winners == []


def test_another_way_to_win_is_untouched():
    scene = table("bluffer", offense(), defense("masochist", warp=16), start="destiny").run()
    scene.game.state.encounter.successful = False
    assert scene.run(Phase.DESTINY).winners == ["blue"]


def test_a_loss_shows_the_winners_one_goal_that_it_is_not():
    scene = table(
        "bluffer", offense(card="attack-20"), green=defense_ally("schizoid", ships=1)
    ).run()
    seen = {
        colour: [
            card.face
            for card in scene.view(colour).players[2].powers[0].piles[1].cards
            if card.face
        ]
        for colour in ("red", "blue")
    }
    assert (len(seen["red"]), seen["blue"]) == (1, [])
    assert seen["red"] != ["schizoid-bluffer"]


def test_super_changes_the_goal_but_not_to_one_that_is_met():
    scene = (
        table(
            "bluffer",
            offense(
                "schizoid",
                card="attack-04",
                hand=["flare-schizoid"],
                does=["flare-schizoid", "schizoid-intruder"],
            ),
            defense(colonies={"green-1": 1, "green-2": 1, "green-3": 1}),
            bystander(),
        )
        .run(unused=True)
        .run(Phase.START_TURN)
    )
    assert scene.pile(GOAL) == ["schizoid-intruder"]
    assert "schizoid-relocator" not in [option.id for option in scene.asked[-1].options]


def test_the_classic_super_writes_a_goal_that_is_shown_when_the_flare_leaves():
    scene = table("relocator", offense(colonies={"blue-2": 1, "blue-3": 1}))
    c = Context(
        scene.game, 2, next(each for each in scene.game.rules.abilities if each.act is set_the_goal)
    )
    [flare] = scene.add(piles.discards(), "flare-schizoid-classic")
    c.leave(written, 4)
    c.leave(author, flare)
    assert scene.run().winners == []
    assert scene.logged("schizoid.goal-was") == [{"card": "schizoid-relocator", "n": 4}]


@pytest.mark.parametrize("flare", ["flare-schizoid", "flare-schizoid-classic"])
def test_wild_swaps_colours_and_keeps_hand_and_power(flare):
    scene = play(
        red=offense("virus"),
        blue=defense(),
        green=bystander("clone", hand=[flare, "plague"], does=[f"{flare}:red"]),
    )
    player = scene.view("green").players[2]
    assert (player.colour, player.score, scene.aliens("green"), scene.hand("green")) == (
        "red",
        1,
        ["clone"],
        ["plague"],
    )


def test_wild_steals_a_win():
    scene = play(
        red=offense(colonies=FOUR),
        blue=defense(),
        green=bystander(hand=["flare-schizoid"], does=["flare-schizoid:red"]),
        yellow=bystander(),
    )
    assert scene.game.winners == [2]


def test_wild_cannot_part_a_power_from_its_colour():
    scene = play(
        red=offense(), blue=defense("pygmy", ships=2), green=bystander(hand=["flare-schizoid"])
    )
    assert scene.offered("green") == {"flare-schizoid:red"}


def test_the_classic_super_in_a_starting_hand_asks_for_a_number_of_colonies():
    settings = Settings(players=3, aliens=("schizoid", "virus", "clone"), classic_flares=True)
    games = (Game.new(rulebook(), settings, seed) for seed in range(100))
    game = next(g for g in games if "flare-schizoid-classic" in g.ids(g.pile(piles.hand(0))))
    game.answer(game.decisions[0].answer("schizoid-bluffer"))
    [decision] = game.decisions
    assert ([option.id for option in decision.options], decision.secret) == (list("345"), True)


def test_wild_steals_a_win_by_the_goal():
    scene = table(
        "relocator",
        offense(colonies={"blue-2": 1, "blue-3": 1}),
        defense(hand=["flare-schizoid"], does=["flare-schizoid:red"]),
    )
    assert scene.run().game.winners == [1]
