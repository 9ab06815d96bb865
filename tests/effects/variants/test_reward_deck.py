from cosmic_tui.engine.model import piles
from tests.kit import Scene, defense, defense_ally, offense, play


def defended(**written):
    players = {"red": offense(), "blue": defense(card="attack-20"), "green": defense_ally(ships=3)}
    return Scene(variants=["reward-deck"], **players | written)


def test_has_thirty_two_cards_with_one_morph_and_three_negative_attacks():
    deck = defended().pile(piles.deck("reward"))
    assert (len(deck), deck.count("morph"), sum("minus" in card for card in deck)) == (32, 1, 3)


def test_rewards_are_split_between_the_decks_and_the_backs_are_public():
    scene = defended(answers={"ask.rewards": [["reward", "reward", "cosmic"]]}).run()
    seen = [(card.face, card.back) for card in scene.view("red").players[2].hand]
    assert seen == [(None, "cosmic"), (None, "reward"), (None, "reward")]


def test_a_reward_card_has_its_own_discard_pile_and_an_empty_deck_is_not_offered():
    scene = defended(red=offense(card=None))
    scene.add(piles.hand(0), "attack-minus-07", back="reward")
    scene.clear(piles.deck("reward"))
    scene.run()
    assert (scene.totals[0], scene.pile(piles.discards("reward"))) == (-3, ["attack-minus-07"])
    assert (len(scene.hand("green")), scene.game.state.quakes) == (3, 0)


def test_a_taker_chooses_by_the_backs():
    scene = Scene(
        red=offense(hand=["attack-04"] * 5),
        blue=defense(card="negotiate", ships=1),
        variants=["reward-deck"],
        answers={"ask.by-backs": [["reward"]]},
    )
    scene.add(piles.hand(0), "kicker-3", back="reward")
    assert scene.run().hand("blue") == ["kicker-3"]


def test_two_morphs_both_lose():
    assert (
        play(
            red=offense(card="morph"), blue=defense(card="morph"), variants=["reward-deck"]
        ).outcome
        == "both-lose"
    )
