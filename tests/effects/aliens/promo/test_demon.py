import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def demon(*does, **more):
    return offense("demon", does=["power:green", *does], **more)


def test_it_plays_from_a_possessed_hand_and_returns_the_rest():
    scene = play(
        red=demon("reinforcement-3"),
        blue=defense(),
        green=bystander(hand=["attack-40", "reinforcement-3", "morph"]),
        answers={"red ask.card": [["attack-40@demon"]]},
    )
    assert (scene.totals, scene.hand("red"), scene.hand("green")) == (
        (47, 10),
        ["attack-10"],
        ["morph"],
    )


def test_not_the_opponents_hand():
    scene = play(red=offense("demon"), blue=defense(), green=bystander(hand=["morph"]))
    assert scene.offered("red") == {"demon:green"}


def test_a_flare_goes_back_to_its_owner_after_use():
    scene = Scene(
        red=demon("flare-merchant"),
        blue=defense(),
        green=bystander(hand=["flare-merchant", "morph"]),
    )
    assert scene.run(Phase.RESOLUTION).hand("green") == ["flare-merchant"]


def test_possessed_cards_are_not_compensation():
    scene = play(red=demon(), blue=defense(card="negotiate"), green=bystander(hand=["morph"]))
    assert (scene.hand("blue"), scene.hand("green")) == ([], ["morph"])


def test_zapped():
    scene = Scene(red=demon(), blue=defense(**ZAPS), green=bystander(hand=["morph"]))
    assert scene.run(Phase.PLANNING).hand("green") == ["morph"]


def test_playing_a_card_cannot_be_zapped():
    scene = Scene(
        red=demon("reinforcement-3"),
        blue=defense(hand=["cosmic-zap"]),
        green=bystander(hand=["reinforcement-3"]),
    )
    scene.run()
    assert sum(each.window == "Announced" for each in scene.asked) == 1


def test_super_possesses_the_deck():
    rest = ["attack-01", "attack-04", "attack-05", "attack-07", "attack-09"]
    scene = play(
        red=offense(
            "demon", hand=["flare-demon", "flare-fury"], does=["flare-demon", *rest[:0:-1]]
        ),
        blue=defense(),
        deck=["attack-40", *rest],
        answers={"red ask.card": [["attack-40@demon"]]},
    )
    assert (scene.totals[0], scene.pile(piles.deck())[-5:]) == (44, rest)


def test_with_the_super_a_returning_card_joins_the_hand():
    scene = play(
        red=offense("demon", hand=["flare-demon"], does=["flare-demon", "flare-merchant"]),
        blue=defense(),
        deck=["flare-merchant", *["morph"] * 5],
        variants=["freewheeling-flares"],
    )
    assert scene.hand("red") == ["flare-demon", "flare-merchant"]


@pytest.mark.parametrize(("warp", "sent"), [(0, 3), (13, 2), (15, 0)])
def test_wild_compels_an_ally_who_keeps_their_colonies(warp, sent):
    scene = play(
        red=offense(ships=3, hand=["flare-demon"], does=["flare-demon:green"]),
        blue=defense(),
        green=bystander(warp=warp, ships=1),
    )
    assert scene.totals[0] == 13 + sent
