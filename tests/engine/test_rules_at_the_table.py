"""What players at a real table would know, and would not."""

import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import EVERYONE, eyes
from tests.effects.tech.lab import Lab
from tests.kit import Scene, bystander, defense, defense_ally, offense


@pytest.mark.parametrize(("known", "still_known"), [((0,), 0), ((1,), 0), ((0, 2), 1), ((1, 2), 1)])
def test_playing_a_card_known_to_be_held_does_not_betray_a_further_copy(known, still_known):
    scene = Scene(red=offense(hand=["reinforcement-3"] * 3), blue=defense())
    game = scene.game
    copies = game.pile(piles.hand(0))[1:]
    game.learn([copies[index] for index in known], eyes(1))
    game.put(copies[0], piles.discards(), EVERYONE)
    seen = [card.face for card in scene.view("blue").players[0].hand if card.face]
    assert seen == ["reinforcement-3"] * still_known


def test_a_deals_terms_are_heard_before_a_quash_but_not_its_cards():
    terms = ["card:0:1:attack-40", "any-card:0:1:", "colony:1:0:blue-2"]
    scene = Scene(
        red=offense(card="negotiate", hand=["attack-40", "attack-04"]),
        blue=defense(card="negotiate"),
        green=bystander(hand=["quash"]),
        answers={"ask.deal": [terms, terms]},
    )
    scene.until("DealAgreed", "green")
    assert repr(scene).splitlines()[-2:] == [
        "Blue gives Red a colony on Blue 2",
        "Red promises Blue 2 cards",
    ]
    assert "Attack 40" not in repr(scene)


def test_no_more_reward_cards_can_be_declared_than_are_left():
    scene = Scene(
        red=offense(),
        blue=defense(card="attack-20"),
        green=defense_ally(ships=3),
        variants=["reward-deck"],
    )
    scene.clear(piles.deck("reward"))
    scene.add(piles.discards("reward"), "kicker-2", back="reward")
    assert scene.until("ask.rewards").option("reward").limit == 1
    hand = scene.run().hand("green")
    assert (len(hand), "kicker-2" in hand) == (3, True)


def test_whoever_picks_the_ships_to_be_lost_may_pick_the_prometheus():
    lab = Lab(blue=defense(does=["gluon-mines"])).researching("blue", "gluon-mines", 1)
    lab.completed("red", "the-prometheus").ordered("blue", "pause")
    lab.game.shift(0, "red-1", "red-2", 1)
    lab.game.add_ship(0, "red-1", "the-prometheus")
    lab.until("CardsChosen", "blue")
    assert lab.until("ask.named-ship").seat == lab.seat("blue")
    assert lab.run().view("red").named_ships[0].place == "warp"
