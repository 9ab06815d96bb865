from cosmic_tui.engine.actions import decks
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import with_defaults
from tests.effects.aliens.storm.shorthand import ZAP, playing
from tests.kit import defense, offense, play

SCRAPS = piles.sheet("scavenger")
PILE = ["attack-01", "attack-40"]


def test_a_lost_colony_brings_any_discard():
    scene = play(red=offense(), blue=defense("scavenger", does=["power"]), discard=PILE)
    assert scene.hand("blue") == ["attack-40"]


def test_its_own_discards_lie_on_the_sheet_until_a_reshuffle():
    scene = play(red=offense(), blue=defense("scavenger"))
    assert (scene.pile(SCRAPS), scene.discards) == (["attack-06"], ["attack-10"])
    [card] = scene.game.pile(SCRAPS)
    with_defaults(decks.reshuffle(Context(scene.game, 0)))
    assert scene.game.where[card] == piles.deck()


def test_it_works_without_home_colonies():
    empty = dict.fromkeys(["blue-2", "blue-3", "blue-4"], 0)
    scene = play(
        red=offense(), blue=defense("scavenger", colonies=empty, does=["power"]), discard=PILE
    )
    assert scene.hand("blue") == ["attack-40"]


def test_zapped_it_takes_nothing():
    scene = play(red=offense(**ZAP), blue=defense("scavenger", does=["power"]), discard=PILE)
    assert scene.hand("blue") == []


def test_wild_keeps_one_of_three():
    scene = play(
        red=offense(),
        blue=defense(**playing("flare-scavenger")),
        deck=["attack-01", "attack-40", "plague"],
    )
    assert (scene.hand("blue"), scene.discards[:2]) == (
        ["attack-40", "flare-scavenger"],
        ["attack-01", "plague"],
    )


def test_super_also_picks_from_a_hand():
    scene = play(
        red=offense(hand=["attack-30", "attack-04"]),
        blue=defense("scavenger", hand=["flare-scavenger"], does=["power", "flare-scavenger"]),
        discard=PILE,
    )
    assert scene.hand("blue") == ["attack-30", "attack-40", "flare-scavenger"]
