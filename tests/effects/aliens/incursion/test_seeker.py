import pytest

from tests.kit import Scene, defense, offense, offense_ally, play


def test_an_answer_about_the_card_binds():
    scene = play(
        red=offense("seeker", does=["power", "ask-plays-negotiate"]),
        blue=defense(card="attack-30", hand=["negotiate"], does=["yes"]),
    )
    assert (scene.outcome, scene.hand("blue")) == ("offense", ["attack-30"])


def test_an_untrue_answer_is_futile_so_that_being_asked_tells_nothing():
    scene = Scene(
        red=offense("seeker", does=["power", "ask-plays-attack", "9"]),
        blue=defense(hand=["negotiate"]),
    )
    question = scene.until("seeker.plays-attack")
    assert [(each.id, each.futile) for each in question.options] == [("yes", True), ("no", False)]
    scene.answer(question, "yes")
    assert scene.logged("seeker.says-no") == [{"who": 1}]


@pytest.mark.parametrize(("above", "said"), [("29", "seeker.says-yes"), ("30", "seeker.says-no")])
def test_the_game_answers_for_the_hand(above, said):
    scene = play(
        red=offense("seeker", does=["power", "ask-holds-attack", above]),
        blue=defense(hand=["attack-30"]),
    )
    assert scene.logged(said) == [{"who": 1}]


def test_an_ally_asks_either_main_player_and_a_main_player_only_the_opponent():
    assert play(red=offense(), blue=defense(), green=offense_ally("seeker")).offered("green") == {
        "seeker:red",
        "seeker:blue",
    }
    assert play(red=offense("seeker"), blue=defense()).offered("red") == {"seeker:blue"}


def test_zapped_it_asks_nothing():
    scene = play(
        red=offense("seeker", does=["power"]),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert not any(each.prompt.key == "seeker.what" for each in scene.asked)


def test_an_answer_prevails_over_visionary():
    scene = play(
        red=offense("visionary", does=["power", "attack-30"]),
        blue=defense(card="attack-30", hand=["negotiate"], does=["yes"]),
        green=offense_ally("seeker", does=["power:blue", "ask-plays-negotiate"]),
        answers={"red window.BeforeCards": [["pass"]]},
    )
    assert "negotiate" in scene.discards


def test_loser_cannot_upset_after_promising_to_negotiate():
    scene = play(
        red=offense("seeker", does=["power", "ask-plays-negotiate"]),
        blue=defense("loser", hand=["negotiate"], does=["yes", "power"]),
        unused=True,
    )
    assert (scene.outcome, scene.unused("blue")) == ("offense", ["power"])


def test_super_asks_which_card():
    scene = play(
        red=offense(
            "seeker", hand=["flare-seeker"], does=["power", "flare-seeker", "ask-which-card"]
        ),
        blue=defense(card="attack-30", hand=["attack-04"], does=["attack-04"]),
    )
    assert scene.totals == (14, 8)


def test_super_asks_for_the_highest_attack():
    scene = play(
        red=offense(
            "seeker", hand=["flare-seeker"], does=["power", "flare-seeker", "ask-highest-attack"]
        ),
        blue=defense(hand=["attack-30"]),
    )
    assert scene.logged("log.shows") == [{"who": 1, "cards": ["attack-30"]}]


@pytest.mark.parametrize(("answer", "total"), [("offense", 4 + 4 + 4), ("stay-out", 30 + 4)])
def test_wild_sees_the_card_which_binds_if_it_allies(answer, total):
    scene = play(
        red=offense(card="attack-30", hand=["attack-04"]),
        blue=defense(),
        green=offense_ally(hand=["flare-seeker"], does=["flare-seeker"]),
        answers={"seeker.intend": [["attack-04"]], "ask.ally": [[answer]]},
    )
    assert scene.totals[0] == total


def test_oracle_need_not_name_its_card():
    scene = play(
        red=offense(
            "seeker", hand=["flare-seeker"], does=["power", "flare-seeker", "ask-which-card"]
        ),
        blue=defense("oracle", card="attack-30", hand=["attack-04"]),
    )
    assert (scene.logged("seeker.cannot-say"), scene.logged("log.shows")) == ([{"who": 1}], [])
