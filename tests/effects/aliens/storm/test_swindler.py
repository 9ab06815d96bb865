import pytest

from cosmic_tui.effects.aliens.storm.swindler import Sting, sting
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.context import Context
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def table(mark, **players):
    scene = Scene(**players)
    [secret] = Context(scene.game, 0).marks(sting)
    secret.data = Sting(scene.seat(mark), secret.data.among)
    return scene


def test_only_the_swindler_sees_its_mark():
    scene = Scene(red=offense(), blue=defense(), green=bystander("swindler"))
    assert (len(scene.view("green").marks), scene.view("red").marks) == (1, [])


def test_it_takes_over_everything_and_the_turn():
    scene = table(
        "red",
        red=offense("virus", hand=["plague"], colonies={"blue-3": 1}),
        blue=defense(),
        green=bystander("swindler", hand=["attack-04"], does=["power"]),
    ).run(Phase.LAUNCH)
    swindler, mark = (scene.view("green").players[seat] for seat in (2, 0))
    assert (swindler.colour, swindler.score, scene.aliens("green"), scene.hand("green")) == (
        "red",
        1,
        ["virus"],
        ["attack-10", "plague"],
    )
    assert (mark.colour, mark.score, scene.aliens("red"), scene.hand("red")) == (
        "green",
        0,
        ["swindler"],
        ["attack-04"],
    )
    assert (
        scene.game.state.turn.seat,
        scene.game.state.encounter.offense,
        scene.game.state.order,
    ) == (2, 2, [2, 1, 0])
    assert scene.run().outcome == "offense"


def test_zapped_it_stays_and_keeps_its_secret():
    scene = table(
        "red",
        red=offense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        blue=defense(),
        green=bystander("swindler", does=["power"]),
    ).run()
    assert (scene.aliens("green"), scene.view("red").marks) == (["swindler"], [])


def test_the_mark_gains_a_colony_at_each_other_turn_and_cannot_swindle():
    scene = table(
        "green",
        red=offense(card="attack-04"),
        blue=defense(),
        green=bystander(does=["power"]),
        yellow=bystander("swindler", does=["power"]),
    )
    scene.run(unused=True).run(Phase.REGROUP)
    assert scene.game.state.turn.seat == 1
    assert scene.game.abroad[2] == 1
    assert not any(
        option.startswith("swindler") and "panic" not in option for option in scene.offered("green")
    )


def test_wild_robs_a_beaten_ally():
    scene = play(
        red=offense(),
        blue=defense(),
        green=offense_ally(hand=["flare-swindler"], does=["flare-swindler"]),
        yellow=defense_ally(ships=1, hand=["plague"]),
    )
    assert scene.hand("green") == ["flare-swindler", "plague"]


@pytest.mark.parametrize("deal", [True, False])
def test_super_deals_in_the_main_players_place(deal):
    scene = play(
        red=offense(card="negotiate"),
        blue=defense(card="negotiate"),
        green=offense_ally("swindler", hand=["flare-swindler"], does=["flare-swindler"]),
        deal=deal,
    )
    assert [scene.score(each) for each in ("red", "blue", "green")] == [0, deal, deal]
    assert [scene.warp(each) for each in ("red", "blue", "green")] == (
        [0, 0, 0] if deal else [0, 3, 3]
    )
    assert scene.game.state.turn.successful == deal


def test_a_power_that_changes_hands_does_not_strike_the_same_offense_twice():
    scene = table(
        "blue",
        red=offense(hand=["attack-04"] * 3),
        blue=defense("tyrant", aboard={"red": 1}),
        green=bystander("swindler", does=["power"]),
    ).run(Phase.LAUNCH)
    assert (scene.aliens("green"), len(scene.hand("red"))) == (["tyrant"], 3)
