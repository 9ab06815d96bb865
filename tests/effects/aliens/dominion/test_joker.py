import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play


def jest(*does, red="attack-08", blue=None, hand=(), **more):
    return Scene(
        red=offense(card=red),
        blue=blue or defense(),
        green=bystander("joker", hand=list(hand), does=list(does)),
        **more,
    )


def tokens(scene):
    return scene.game.state.marks[0].data.face_up


def test_each_wild_card_takes_a_token_which_is_then_spent():
    scene = jest("power:offense", "42", "04", blue=defense(card="attack-08")).run()
    assert (scene.totals, tokens(scene)) == (
        (46, 8),
        ["08", "15", "16", "23", "negotiate", "morph", "retreat"],
    )


@pytest.mark.parametrize(
    ("token", "outcome", "lost"),
    [("retreat", "defense", 0), ("negotiate", "defense", 4), ("morph", "defense", 4)],
)
def test_the_other_tokens(token, outcome, lost):
    scene = jest(token).run()
    assert (scene.outcome, scene.warp("red")) == (outcome, lost)


def test_taking_the_last_token_turns_the_others_up():
    scene = jest()
    tokens(scene)[:] = ["23"]
    assert (scene.run().totals, len(tokens(scene)), "23" in tokens(scene)) == ((27, 10), 8, False)


def test_it_names_another_attack_as_its_turn_starts():
    scene = play(
        red=offense("joker", does=["rename", "attack-10", "23"]),
        blue=defense(card="attack-08"),
        start="start-turn",
    )
    assert scene.totals == (27, 12)


def test_zapped():
    assert jest(blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"])).run().totals == (12, 10)


def test_wild_makes_a_negotiate_an_eight():
    assert play(
        red=offense(card="negotiate", hand=["flare-joker"], does=["flare-joker"]), blue=defense()
    ).totals == (12, 10)


def test_super_names_any_card_until_the_flare_is_lost():
    scene = jest("flare-joker", "negotiate", "16", red="negotiate", hand=["flare-joker"])
    assert scene.run().totals == (20, 10)
    scene.clear("hand:2")
    assert scene.run(Phase.DESTINY).game.state.marks[0].data.wild == "attack-08"


def test_its_wild_card_and_tokens_are_shown_with_whoever_holds_the_sheet():
    scene = Scene(red=offense(), blue=defense("joker"))
    assert [mark.seat for mark in scene.view("red").marks] == [1]
    scene.power("joker").holder = 0
    assert [mark.seat for mark in scene.view("red").marks] == [0]
