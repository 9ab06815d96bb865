from cosmic_tui.effects.aliens.dominion import bride
from cosmic_tui.engine.public.terms import Phase
from cosmic_tui.engine.timing.context import Context
from tests.kit import Scene, bystander, defense, offense, play


def wedding(*does, hand=(), blue=None):
    return Scene(
        red=offense("bride", hand=list(hand), does=["marry", *does]),
        blue=blue or defense(),
        green=bystander(hand=["attack-04"]),
        destiny=["destiny-blue", "destiny-green"],
    )


def vow(scene):
    return [mark.label.key for mark in scene.view("green").marks]


def test_the_ring_is_a_captured_ship():
    scene = wedding().run()
    assert (scene.game.captured(1), vow(scene)) == (1, ["bride.spouse"])


def test_a_spouse_needs_no_invitation_and_there_is_no_second_marriage():
    scene = wedding(hand=["attack-10"]).run()
    scene.answers["ask.second"].append(["yes"])
    scene.run(Phase.REGROUP)
    assert scene.until("ask.ally", "blue").allows(["offense"])
    assert "bride/marry" not in {each.id for asked in scene.asked[-4:] for each in asked.options}


def test_either_shows_cards_to_the_other_alone():
    scene = wedding(blue=defense(hand=["quash"], does=["show", "quash"])).run()
    assert [
        [card.face for card in scene.view(each).players[1].hand] for each in ("red", "green")
    ] == [["quash"], [None]]


def test_a_trade_takes_both():
    scene = wedding(
        "trade", "plague", "yes", hand=["plague"], blue=defense(hand=["quash"], does=["quash"])
    ).run()
    assert (scene.hand("red"), scene.hand("blue")) == (["quash"], ["plague"])
    assert wedding(
        "trade", "plague", hand=["plague"], blue=defense(hand=["quash"], does=["none"])
    ).run().hand("red") == ["plague"]


def test_a_divorce_takes_half_the_hand():
    scene = wedding("divorce", blue=defense(hand=["attack-06"] * 4)).run()
    assert (scene.hand("red"), vow(scene)) == (["attack-06"] * 2, ["bride.ex"])


def test_losing_the_power_divorces_for_nothing():
    scene = wedding(blue=defense(hand=["attack-06"] * 4))
    scene.until("ask.card")
    for planet in ("red-1", "red-2", "red-3"):
        scene.game.shift(0, planet, "warp", scene.ships("red", planet))
    assert (scene.run().hand("red"), vow(scene)) == ([], ["bride.ex"])


def test_zapped():
    assert not vow(wedding(blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])).run())


def test_wild_runs_away_and_the_turn_ends():
    scene = play(
        red=offense("machine", does=["green-1", "power"]),
        blue=defense(hand=["flare-bride"], does=["flare-bride"]),
        green=bystander(colonies={"green-1": 0}),
        unused=True,
    )
    assert (scene.outcome, scene.ships("red", "green-1"), scene.warp("blue")) == ("none", 4, 0)
    assert scene.run(Phase.START_TURN).game.state.turn.seat == 1


def test_super_remarries_without_a_second_alimony():
    scene = Scene(
        red=offense("bride", hand=["flare-bride"], does=["flare-bride", "divorce"]),
        blue=defense(hand=["attack-06"] * 4),
    )
    Context(scene.game, 0).leave(bride.vow, bride.DIVORCED, target=1)
    assert (len(scene.run().logged("bride.marries")), scene.hand("red")) == (1, ["flare-bride"])
