from cosmic_tui.engine.model import piles
from tests.kit import Scene, defense, defense_ally, offense, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

CARDS = ["attack-00", "quash"]
HIRE = ["power", "attack-00,quash"]


def merchant(role=offense, hand=(), does=(), **more):
    return role("merchant", hand=[*CARDS, *hand], does=[*HIRE, *does], **more)


def test_hired_ships_count_and_come_back():
    scene = play(red=merchant(), blue=defense())
    assert (scene.totals, scene.hand("red"), scene.ships("red", "blue-1")) == ((16, 10), CARDS, 4)


def test_lost_ones_are_discarded():
    scene = play(red=merchant(), blue=defense(card="attack-40"))
    assert (scene.hand("red"), scene.warp("red")) == ([], 4)
    assert set(CARDS) <= set(scene.discards)


def test_so_are_captured_ones():
    scene = play(red=merchant(), blue=defense("fungus", card="attack-40"))
    assert (scene.hand("red"), scene.game.captured(0)) == ([], 4)


def test_they_earn_rewards():
    scene = play(
        red=offense(), blue=defense(card="attack-40"), green=merchant(defense_ally, ships=1)
    )
    assert len(scene.hand("green")) == 5


def test_they_cannot_be_taken_as_compensation():
    scene = play(red=offense(card="negotiate"), blue=merchant(defense))
    assert (scene.hand("red"), scene.hand("blue")) == ([], CARDS)


def test_merchant_says_which_cards_were_lost():
    scene = play(red=merchant(ships=1, does=["1", "quash"]), blue=defense("guerrilla"))
    assert (scene.hand("red"), scene.warp("red"), scene.score("red")) == (["attack-00"], 1, 0)


def test_a_trap_destroys_them():
    scene = Scene(red=merchant(), blue=defense("saboteur"))
    for name in [name for name in scene.game.state.piles if name.startswith("beside:")]:
        for token in scene.game.pile(name):
            if "trap" in scene.game.state.faces[token]:
                scene.game.put(token, piles.beside("blue-1", "saboteur"), None)
    assert (scene.run().hand("red"), scene.warp("red")) == ([], 4)


def test_time_travel_returns_them():
    scene = play(red=merchant(hand=["attack-08"]), blue=defense("chronos", does=["power"]))
    assert scene.totals == (12, 10)


def test_zapped():
    assert play(
        red=offense("merchant", hand=CARDS, does=["power"]), blue=defense(**ZAPS)
    ).totals == (14, 10)


def test_super_replaces_them_from_the_warp():
    scene = play(
        red=merchant(hand=["flare-merchant"], does=["flare-merchant", "blue-1", "quash"], warp=3),
        blue=defense(),
    )
    assert (scene.ships("red", "blue-1"), scene.warp("red")) == (5, 2)
    assert scene.hand("red") == ["attack-00", "flare-merchant"]


def test_wild_counts_the_hand_and_itself():
    scene = play(
        red=offense(hand=[*CARDS, "flare-merchant"], does=["flare-merchant"]), blue=defense()
    )
    assert scene.totals == (17, 10)
