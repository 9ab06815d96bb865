"""What onlookers know of a hand: all that they could work out, and no more."""

import random
from collections import Counter

import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense


def shown(red, blue=None, **more):
    """Everyone has seen Red's hand."""
    scene = Scene(red=red, blue=blue or defense(), green=bystander(), **more)
    scene.game.learn(scene.game.pile(piles.hand(0)), EVERYONE)
    return scene


def told(scene, to="green"):
    """What Red holds, and may still hold."""
    red = scene.view(to).players[0]
    return sorted(card.face for card in red.hand if card.face), sorted(c.face for c in red.perhaps)


def test_a_laid_card_puts_only_encounter_cards_in_doubt_and_only_until_it_is_turned_up():
    red = offense(card="attack-10", hand=["attack-40", "negotiate", "plague"])
    scene = shown(red)
    scene.run(until=Phase.REVEAL)
    assert told(scene) == (["plague"], ["attack-10", "attack-40", "negotiate"])
    scene.run()
    assert told(scene) == (["attack-40", "negotiate", "plague"], [])


def test_after_a_theft_the_thief_is_sure_and_an_onlooker_is_not():
    hand = ["attack-40", "morph", "plague"]
    scene = shown(offense(hand=hand), defense(card="negotiate", ships=1)).run()
    assert told(scene) == ([], hand)
    assert told(scene, "blue") == (scene.hand("red"), []) and len(scene.hand("red")) == 2


def test_a_card_of_another_back_cannot_be_the_one_that_left():
    scene = shown(offense(hand=["plague"]))
    [reward] = scene.add(piles.hand(0), "attack-23", back="reward", seen_by=eyes(0))
    scene.game.put(reward, piles.hand(1), eyes(0, 1))
    assert told(scene) == (["attack-10", "plague"], [])


@pytest.mark.parametrize("seed", range(4))
def test_what_is_told_is_true_and_the_same_whichever_twin_moves(seed):
    chance = random.Random(seed)
    faces = ["attack-06", "attack-08", "plague"]
    scenes = [shown(offense(card=None, hand=faces * 2)) for _ in range(2)]
    sure = 0
    for _ in range(400):
        face, move = chance.choice(faces), chance.choice("ddnnpplltttbg")
        for which, scene in zip((0, -1), scenes, strict=True):
            game, hand = scene.game, piles.hand(0)
            twins = [card for card in game.pile(hand) if game.state.faces[card] == face]
            laid = game.pile(piles.TABLE)
            if move in "dn":
                scene.add(hand, face, seen_by=EVERYONE if move == "d" else eyes(0))
            elif move in "plg" and twins:
                to = {"p": piles.BOX, "l": piles.TABLE, "g": piles.hand(1)}[move]
                game.put(twins[which], to, {"p": EVERYONE, "l": eyes(0), "g": eyes(0, 1)}[move])
            elif move == "t" and laid:
                game.put(laid[0], piles.BOX, EVERYONE)
            elif move == "b" and laid:
                game.put(laid[0], hand, eyes(0))
        for onlooker in ("blue", "green"):
            holds, _ = said = told(scenes[0], onlooker)
            assert said == told(scenes[1], onlooker)
            assert Counter(holds) <= Counter(scenes[0].hand("red"))
            sure += len(holds)
    assert sure
