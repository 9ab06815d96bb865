import pytest

from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def test_adds_four_as_a_main_player():
    assert play(red=offense("human"), blue=defense()).totals == (18, 10)


def test_adds_four_as_an_ally():
    scene = play(red=offense(), blue=defense(), green=defense_ally("human", ships=1))
    assert scene.totals == (14, 15)


def test_adds_nothing_from_outside():
    assert play(red=offense(), blue=defense(), green=bystander("human")).totals == (14, 10)


def test_zapped_it_wins():
    scene = play(
        red=offense("human", card="attack-04"),
        blue=defense(card="attack-40", hand=["cosmic-zap"], does=["cosmic-zap"]),
    )
    assert (scene.outcome, scene.totals) == ("offense", (8, 44))


def test_zapping_itself_after_two_negotiates_wins_with_no_deal_and_no_compensation():
    scene = play(
        red=offense(
            "human", card="negotiate", hand=["cosmic-zap", "attack-08"], does=["cosmic-zap:red"]
        ),
        blue=defense(card="negotiate"),
    )
    assert (scene.outcome, scene.warp("blue"), scene.hand("blue")) == ("offense", 4, [])


def test_super_adds_eight():
    scene = play(red=offense("human", hand=["flare-human"], does=["flare-human"]), blue=defense())
    assert (scene.totals, scene.hand("red")) == ((22, 10), ["flare-human"])


def test_super_is_discarded_to_zap_the_power_and_then_adds_nothing():
    scene = play(
        red=offense("human", hand=["flare-human"], does=["flare-human/zap"]),
        blue=defense(card="attack-40"),
    )
    assert (scene.outcome, scene.totals) == ("offense", (14, 44))
    assert "flare-human" in scene.discards


@pytest.mark.parametrize("watcher", ["human", None])
def test_wild_makes_an_attack_42_and_goes_to_the_human_or_the_discards(watcher):
    scene = play(
        red=offense(card="negotiate", hand=["flare-human"], does=["flare-human"]),
        blue=defense(),
        green=bystander(watcher),
    )
    assert scene.totals == (46, 10)
    assert "flare-human" in (scene.hand("green") if watcher else scene.discards)


def test_wild_cannot_be_played_against_the_human():
    scene = play(red=offense(hand=["flare-human"]), blue=defense("human"))
    assert not scene.offered("red")


@pytest.mark.parametrize(("opponent", "does"), [("anti-matter", []), ("loser", ["power"])])
def test_the_hint_for_the_wild_knows_when_a_high_card_loses(opponent, does):
    scene = Scene(
        red=offense(card="attack-20", hand=["flare-human"]), blue=defense(opponent, does=does)
    )
    assert scene.until("Revealed", "red").option("flare-human").worth < 0


@pytest.mark.parametrize(
    ("card", "opponent", "does", "worthwhile"),
    [
        ("attack-40", None, [], True),
        ("attack-04", None, [], False),
        ("attack-04", "loser", ["power"], False),
    ],
)
def test_the_hints_zap_the_power_only_to_turn_a_loss(card, opponent, does, worthwhile):
    scene = Scene(
        red=offense("human", hand=["cosmic-zap", "flare-human"]),
        blue=defense(opponent, card=card, does=does),
    )
    scene.until("ask.card")
    asked = scene.until("Announced", "red")
    assert {asked.option(each).worth > 0 for each in ("cosmic-zap:red", "flare-human/zap")} == {
        worthwhile
    }


def test_a_zap_on_the_super_wins_too():
    scene = Scene(
        red=offense("human", hand=["flare-human"]),
        blue=defense(card="attack-40", hand=["cosmic-zap"]),
    )
    scene.answer(scene.until("SuperChance"), "flare-human")
    scene.answer(scene.until("Announced", "blue"), "cosmic-zap:red")
    assert (scene.run().outcome, scene.totals) == ("offense", (14, 44))


def test_super_adds_eight_and_is_then_discarded_as_a_zap():
    scene = Scene(
        red=offense("human", hand=["flare-human"], does=["flare-human"]),
        blue=defense(card="attack-15", hand=["reinforcement-5"], does=["reinforcement-5"]),
    )
    scene.answer(scene.until("Revealed", "red"), "pass")
    scene.answer(scene.until("Revealed", "red"), "human/zap")
    assert (scene.run().outcome, scene.totals, scene.hand("red")) == ("offense", (22, 24), [])
