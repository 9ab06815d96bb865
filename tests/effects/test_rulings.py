"""Answered rules questions that belong to no one card."""

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, offense_ally, play


def test_both_flare_limits_hold_for_the_encounter_and_end_with_it():
    scene = Scene(
        red=offense(card="attack-20", hand=["flare-chosen", "flare-mirror", "morph"]),
        blue=defense("trader", hand=["morph"], does=["power"]),
        destiny=["destiny-blue", "destiny-blue"],
        deck=["attack-04"],
        answers={"red ask.card": [["attack-06"]], "blue ask.card": [["attack-04"]]},
    )
    # Blue trades for Red's hand, and so holds the flare that Red has played.
    scene.answer(scene.until("BeforeCards", "red"), "flare-chosen")
    scene.run()
    assert "flare-chosen" in scene.hand("blue")
    assert scene.offered("blue") == {"trader", "flare-mirror"}
    scene.run(Phase.REGROUP)
    assert "flare-chosen" in [each.id for each in scene.until("BeforeCards", "blue").options]


def test_a_player_who_has_played_a_flare_may_play_one_in_the_next_encounter():
    flares = ["flare-chosen", "flare-mirror"]
    scene = Scene(
        red=offense(hand=[*flares, "attack-04"], does=["flare-chosen"]),
        blue=defense(hand=["attack-04"]),
        destiny=["destiny-blue", "destiny-blue"],
        deck=["attack-04"],
    ).run()
    assert scene.offered("red") == {"flare-chosen"}
    scene.run(Phase.REGROUP)
    assert "flare-mirror" in [each.id for each in scene.until("Revealed", "red").options]


def test_agreeing_to_exchange_nothing_is_no_deal():
    scene = play(
        red=offense(card="negotiate"),
        blue=defense(card="negotiate"),
        answers={"ask.deal": [[], []]},
    )
    assert (scene.outcome, scene.warp("red"), scene.warp("blue")) == ("no-deal", 3, 3)


def test_a_winner_without_an_encounter_card_neither_regroups_nor_redraws():
    scene = play(red=offense(hand=["quash"], warp=2), blue=defense()).run(Phase.START_TURN)
    assert scene.game.state.turn.seat == scene.seat("blue")
    assert (scene.hand("red"), scene.warp("red")) == (["quash"], 2)


def test_an_offense_robbed_of_its_last_card_after_launching_goes_home_with_its_ally():
    scene = play(
        red=offense(),
        blue=defense("mutant", hand=["attack-04"] * 6, does=["power", "red"]),
        green=offense_ally(ships=2),
        yellow=bystander(),
    )
    assert (scene.outcome, scene.hand("red")) == ("none", [])
    for colour in ("red", "green"):
        assert sum(scene.ships(colour, f"{colour}-{n}") for n in range(1, 6)) == 20
    assert scene.run(Phase.START_TURN).game.state.turn.seat == scene.seat("blue")
