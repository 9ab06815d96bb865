from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def second_encounter(alien="lightning", red=None, **green):
    """To the point where the offense, having won, has got through its second Regroup."""
    scene = Scene(
        red=offense(**{"hand": ["attack-10"], **(red or {})}),
        blue=defense(),
        green=bystander(alien, **green),
    )
    return scene.run(unused=True).run(Phase.REGROUP)


def tokens(scene):
    return scene.power("lightning").counters["tokens"]


def test_anothers_second_encounter_gives_a_token():
    scene = second_encounter()
    assert (tokens(scene), tokens(scene.run(Phase.DESTINY))) == (0, 1)


def test_zapped_it_gains_none():
    scene = second_encounter(red={"hand": ["attack-10", "cosmic-zap"], "does": ["cosmic-zap"]})
    assert tokens(scene.run(Phase.DESTINY)) == 0


def test_super_gains_two():
    assert (
        tokens(
            second_encounter(hand=["flare-lightning"], does=["flare-lightning"]).run(Phase.DESTINY)
        )
        == 2
    )


def test_two_tokens_end_a_second_encounter_and_with_it_the_turn():
    scene = second_encounter(tokens=1, does=["stop"]).run()
    assert (tokens(scene), scene.outcome, len(scene.logged("log.destiny"))) == (0, "none", 1)
    assert scene.run(Phase.START_TURN).game.state.turn.seat == 1


def test_three_tokens_buy_an_encounter_and_then_the_turn_goes_on():
    scene = second_encounter(tokens=3, hand=["attack-04"], does=["strike"])
    assert (tokens(scene), scene.game.state.encounter.offense) == (0, 2)
    encounter = scene.run().run(Phase.REGROUP).game.state.encounter
    assert (encounter.offense, encounter.of_turn) == (0, 2)


def test_there_is_no_extra_encounter_without_an_encounter_card():
    assert second_encounter(tokens=3, does=["strike"]).offered("green") == set()


def test_wild_draws_three():
    assert (
        len(
            second_encounter(None, hand=["flare-lightning"], does=["flare-lightning"])
            .run(Phase.DESTINY)
            .hand("green")
        )
        == 4
    )
