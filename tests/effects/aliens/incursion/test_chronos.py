import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def test_the_encounter_is_played_again_without_the_opposing_card():
    scene = play(
        red=offense("chronos", does=["power"]), blue=defense(card="attack-30", hand=["attack-04"])
    )
    assert scene.totals == (14, 8)
    assert scene.hand("blue") == ["attack-30"]
    assert len(scene.logged("chronos.time-travel")) == 1


def test_the_second_outcome_is_final():
    scene = play(
        red=offense("chronos", does=["power", "power"]),
        blue=defense(card="attack-30", hand=["attack-20"]),
        unused=True,
    )
    assert (scene.outcome, scene.unused("red")) == ("defense", ["power"])


def test_an_opponent_with_no_other_card_shows_so_and_takes_it_back():
    scene = play(
        red=offense("chronos", does=["power"]), blue=defense(card="attack-30", hand=["plague"])
    )
    assert scene.totals == (14, 34)
    assert [card.face for card in scene.view("red").players[1].hand] == ["plague"]


def test_zapped_the_outcome_stands():
    scene = play(
        red=offense("chronos", does=["power"]),
        blue=defense(card="attack-30", hand=["attack-04", "cosmic-zap"], does=["cosmic-zap"]),
    )
    assert scene.totals == (14, 34)


def test_cards_played_since_planning_return():
    scene = play(
        red=offense(
            card="attack-30", hand=["attack-04", "reinforcement-5"], does=["reinforcement-5"]
        ),
        blue=defense("chronos", does=["power"]),
    )
    assert scene.totals == (8, 10)
    assert scene.hand("red") == ["attack-30", "reinforcement-5"]


def test_a_kicker_can_be_used_again():
    scene = play(
        red=offense(
            card="attack-30", hand=["attack-04", "kicker-2"], does=["kicker-2", "kicker-2"]
        ),
        blue=defense("chronos", does=["power"]),
    )
    assert scene.totals == (12, 10)


def test_powers_of_planning_and_reveal_work_again():
    scene = play(
        red=offense("warpish", card="attack-30", hand=["attack-04"], warp=3),
        blue=defense("chronos", does=["power"]),
    )
    assert scene.totals == (11, 10)


def test_what_a_wild_flare_did_stays_done():
    scene = play(
        red=offense(
            card="attack-30", hand=["attack-04", "flare-warpish"], warp=3, does=["flare-warpish"]
        ),
        blue=defense("chronos", does=["power"]),
    )
    assert scene.totals == (11, 10)


def test_super_makes_the_opponent_play_the_same_card():
    scene = play(
        red=offense(
            "chronos", hand=["attack-40", "flare-chronos"], does=["power", "flare-chronos"]
        ),
        blue=defense(card="attack-30", hand=["attack-04"]),
        answers={"red ask.card": [["attack-10"], ["attack-40"]]},
    )
    assert scene.totals == (44, 34)


def test_wild_takes_a_discard_and_shuffles_the_rest_back():
    scene = Scene(
        red=offense(hand=["flare-chronos"], does=["flare-chronos", "attack-40"]),
        blue=defense("chronos"),
        discard=["attack-04", "attack-40"],
        start="regroup",
    ).run(Phase.DESTINY)
    assert (scene.hand("red"), scene.discards) == (["attack-10", "attack-40"], [])
    assert "flare-chronos" in scene.hand("blue")


def test_what_a_super_flare_did_stays_done():
    scene = play(
        red=offense("chronos", card="attack-10", hand=["attack-30"], does=["power"]),
        blue=defense(
            "pygmy",
            ships=2,
            hand=["attack-04", "flare-pygmy"],
            does=["flare-pygmy"],
            card="attack-20",
        ),
        answers={"red ask.card": [["attack-10"], ["attack-30"]]},
    )
    assert scene.totals == (15 + 4, 4 + 2)


@pytest.mark.parametrize(
    ("second", "outcome"), [("attack-30", "offense"), ("attack-09", "defense")]
)
def test_a_flares_win_holds_only_if_the_new_cards_allow(second, outcome):
    scene = Scene(
        red=offense("chronos", card="attack-09", hand=["attack-30"]),
        blue=defense("poison", ships=1, hand=["attack-06", "flare-poison"], does=["flare-poison"]),
        answers={"red ask.card": [["attack-09"], [second]]},
    )
    scene.answer(scene.until("Revealed", "red"), "pass")
    scene.answer(scene.until("Revealed", "red"), "chronos")
    assert scene.run().outcome == outcome


def test_a_card_played_from_a_sheet_returns_there():
    scene = play(
        red=offense(
            "demon",
            card="attack-30",
            hand=["attack-04"],
            does=["power", "reinforcement-5@demon"],
        ),
        blue=defense("chronos", does=["power"]),
        green=bystander(hand=["reinforcement-5"]),
    )
    assert (scene.hand("red"), scene.hand("green")) == (["attack-30"], ["reinforcement-5"])


def test_plant_keeps_its_graft_and_gets_no_other():
    scene = play(
        red=offense(
            "plant",
            hand=["attack-04"],
            colonies={"green-1": 1, "yellow-1": 1},
            does=["power:green", "power:yellow"],
        ),
        blue=defense("chronos", does=["power"]),
        green=bystander("virus"),
        yellow=bystander("clone"),
        unused=True,
    )
    assert (scene.totals, scene.unused("red")) == ((16, 10), ["power:yellow"])
