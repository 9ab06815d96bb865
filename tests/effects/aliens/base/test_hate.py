import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def raging(red, blue, **more):
    return Scene(red=red, blue=blue, start="start-turn", **more).run(Phase.REGROUP)


def test_others_match_an_attack_at_least_as_high_or_lose_three_ships_of_its_choice():
    scene = raging(
        offense("hate", hand=["attack-08"], does=["attack-08", "green-2,green-2,green-2"]),
        defense(hand=["attack-08"]),
        green=bystander(hand=["attack-06", "negotiate"]),
    )
    assert (scene.hand("blue"), scene.warp("blue")) == (["attack-06"], 0)
    assert (scene.warp("green"), scene.ships("green", "green-2")) == (3, 1)


@pytest.mark.parametrize(("answer", "lost"), [("quash", 0), ("suffer", 3)])
def test_any_card_of_the_type_will_do_but_need_not_be_given(answer, lost):
    red = offense("hate", hand=["plague"], does=["plague"])
    scene = raging(red, defense(hand=["quash"], does=[answer]))
    assert (scene.warp("blue"), "quash" in scene.hand("blue")) == (lost, bool(lost))


def test_a_player_who_cannot_match_is_asked_all_the_same():
    scene = raging(offense("hate", hand=["plague"], does=["plague"]), defense())
    [asked] = [each for each in scene.asked if each.prompt.key == "hate.match"]
    assert (asked.secret, [option.id for option in asked.options]) == (True, ["suffer"])


def test_an_empty_hand_is_replaced_before_the_power_is_used():
    scene = raging(offense("hate", card=None), defense(), deck=["attack-04"] * 8)
    assert scene.hand("red") == ["attack-04"] * 7


def test_draws_a_new_hand_after_discarding_its_last_encounter_card():
    assert (
        raging(offense("hate"), defense(), deck=["attack-04"] * 8).hand("red") == ["attack-04"] * 8
    )


def test_zapped():
    scene = raging(offense("hate"), defense(hand=["cosmic-zap"], does=["cosmic-zap"]))
    assert (scene.hand("red"), scene.warp("blue")) == (["attack-10"], 0)


def test_super_only_shows_the_card():
    scene = raging(
        offense("hate", hand=["flare-hate"], does=["attack-10", "flare-hate"]), defense()
    )
    assert (scene.hand("red"), scene.warp("blue")) == (["attack-10", "flare-hate"], 3)


def test_wild_discards_a_card_at_random():
    red = offense(hand=["flare-hate"], does=["flare-hate"])
    scene = play(red=red, blue=defense(hand=["attack-06"]))
    assert (scene.totals, scene.hand("blue")) == ((14, 10), [])


def test_wild_wins_against_a_last_encounter_card():
    scene = play(red=offense(hand=["flare-hate"], does=["flare-hate"]), blue=defense())
    assert (scene.outcome, scene.score("red"), scene.warp("blue")) == ("offense", 1, 4)
    assert scene.hand("red") == ["attack-10", "flare-hate"]


def test_can_be_zapped_once_its_card_is_known_and_then_keeps_it():
    scene = Scene(
        red=offense("hate", hand=["plague"], does=["plague"]),
        blue=defense(hand=["cosmic-zap"]),
        start="start-turn",
    )
    zapping = scene.until("Announced", "blue")
    assert [each["cards"] for each in scene.logged("log.shows")] == [["plague"]]
    scene.game.halt_at = Phase.REGROUP
    scene.answer(zapping, "cosmic-zap:red")
    assert (scene.hand("red"), scene.warp("blue")) == (["attack-10", "plague"], 0)


def test_only_a_morph_matches_a_morph():
    scene = raging(offense("hate", hand=["morph"], does=["morph"]), defense(hand=["negotiate"]))
    assert scene.warp("blue") == 3


@pytest.mark.parametrize(("zaps", "hoard", "lost"), [(False, [], 0), (True, ["quash"], 3)])
def test_miser_may_match_from_its_hoard(zaps, hoard, lost):
    scene = raging(
        offense(
            "hate", hand=["plague", "cosmic-zap"], does=["plague", *["cosmic-zap:blue"] * zaps]
        ),
        defense("miser", sheet=["quash"], does=["quash@miser"]),
    )
    assert (scene.pile(piles.sheet("miser")), scene.warp("blue")) == (hoard, lost)


def test_wild_does_not_beat_doppelganger_for_want_of_a_card():
    scene = play(
        red=offense(hand=["flare-hate"], does=["flare-hate"]),
        blue=defense("doppelganger"),
        green=bystander(hand=["attack-40"]),
        deck=["attack-04"],
        unused=True,
    )
    assert scene.logged("log.uses-wild") and scene.totals == (14, 44)


@pytest.mark.parametrize(("more", "card"), [([], "reinforcement-2"), (["flare-hate"], "attack-40")])
def test_by_default_it_picks_a_card_that_few_can_match(more, card):
    red = offense("hate", hand=["attack-04", "attack-40", "reinforcement-2", *more])
    scene = Scene(red=red, blue=defense(), start="start-turn")
    assert scene.until("hate.which").default == [card]
