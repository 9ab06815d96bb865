"""Principles that hold for every card, each with the meetings of cards that put it to the test."""

import pytest
from msgspec.structs import replace

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import Scene, bystander, defense, offense, offense_ally, play

JUNK = "attack-01"

# Nothing is set off until the action that could undo it has ended.


@pytest.mark.parametrize(
    ("red", "answers"),
    [
        (offense(hand=["flare-barbarian"], does=["flare-barbarian", "rift-4"]), {}),
        (
            offense("hacker", hand=["flare-hacker"], does=["power:blue", "flare-hacker"]),
            {"hacker.give": [["rift-4"]]},
        ),
    ],
)
def test_a_rift_that_is_not_kept_from_compensation_does_no_harm(red, answers):
    red = replace(red, card="negotiate", ships=2)
    scene = play(red=red, blue=defense(hand=["rift-4"]), answers=answers)
    assert scene.warp("red") == 2
    assert "rift-4" not in scene.hand("red")


@pytest.mark.parametrize(("returned", "lost"), [("rift-3", 0), (JUNK, 3)])
def test_a_rift_taken_by_wild_trader_waits_for_the_card_that_is_owed(returned, lost):
    red = offense(card="attack-30", hand=["flare-trader", JUNK], does=["flare-trader", returned])
    scene = Scene(red=red, blue=defense(card=None, hand=["rift-3"])).run(until=Phase.PLANNING)
    assert scene.warp("red") == lost


# A change made at the reveal is made once.


def test_a_negotiate_that_becomes_an_attack_is_not_reversed():
    scene = play(
        red=offense("mirror", ships=2, card="attack-12", does=["power"]),
        blue=defense(ships=3, card="negotiate", hand=["flare-pacifist"], does=["flare-pacifist"]),
    )
    assert scene.totals == (21 + 2, 15 + 3)


@pytest.mark.parametrize(
    ("alien", "does", "own"),
    [("graviton", ["power:ones"], 2), ("calculator", ["power"], 12 - 6), ("mirror", ["power"], 21)],
)
def test_an_attack_that_becomes_42_is_worth_42(alien, does, own):
    scene = play(
        red=offense(alien, ships=1, card="attack-12", does=does),
        blue=defense(ships=1, card="attack-06", hand=["flare-human"], does=["flare-human"]),
    )
    assert scene.totals == (own + 1, 42 + 1)


def test_the_copy_of_a_changed_card_equals_it():
    scene = play(
        red=offense("mirror", ships=1, hand=["flare-human"], does=["power", "flare-human"]),
        blue=defense(ships=1, hand=["flare-mirror"], does=["flare-mirror"]),
    )
    assert scene.totals == (43, 43)


@pytest.mark.parametrize(
    ("does", "card"), [(["power", "flare-human"], 42), (["flare-human", "power"], 42 + 8)]
)
def test_a_prayer_adds_to_the_card_that_is_there_at_the_time(does, card):
    scene = play(
        red=offense("chosen", ships=1, hand=["flare-human"], does=does),
        blue=defense(),
        deck=["attack-08", "plague", "quash"],
        answers={"chosen.which": [["attack-08"]], "chosen.how": [["add"]]},
    )
    assert scene.totals[0] == card + 1


# Words that say when are no duty.


def test_mutant_may_shed_cards_and_then_not_refill():
    does = ["flare-mutant", JUNK]
    scene = play(red=offense("mutant", hand=["flare-mutant", JUNK], does=does), blue=defense())
    assert scene.hand("red") == ["flare-mutant"]


# A count that an effect has raised is not also the price.


def test_glutton_takes_three_by_wild_trader_and_owes_one():
    red = offense("glutton", hand=["flare-trader"], does=["flare-trader"])
    scene = Scene(red=red, blue=defense(hand=[JUNK] * 3)).run(until=Phase.PLANNING)
    assert (len(scene.hand("red")), len(scene.hand("blue"))) == (2 + 3 - 1, 4 - 3 + 1)


def test_super_healer_is_paid_for_the_ships_healed_and_not_for_gluttons_extra_two():
    scene = play(
        red=offense(card="attack-30"),
        blue=defense("glutton", ships=2, warp=5),
        green=bystander("healer", hand=["flare-healer"], does=["power", "flare-healer"]),
    )
    assert (scene.warp("blue"), len(scene.hand("green"))) == (3, 1 + 2)


# A card's own text holds wherever the card is laid.


@pytest.mark.parametrize(("laid", "taken"), [("negotiate", 3), ("crooked-deal", 4)])
def test_cavalrys_crooked_deal_takes_a_card_more(laid, taken):
    scene = play(
        red=offense(),
        blue=defense(card="attack-30", hand=[JUNK] * 5),
        green=offense_ally("cavalry", ships=3, hand=[laid], does=["power"]),
    )
    assert scene.hand("green") == [JUNK] * taken


# No card goes round the action or the query that the others share.


def test_under_the_guardian_visionary_forces_out_a_high_attack_as_a_negotiate():
    scene = play(
        red=offense("visionary", card=JUNK, does=["power", "negotiate"]),
        blue=defense(card="attack-15", hand=["attack-23"]),
        hazards=["the-cosmic-guardian"],
    )
    assert (scene.outcome, scene.hand("blue")[-1:]) == ("offense", ["attack-15"])


def test_glutton_takes_two_more_by_wild_industrialist_and_counts_one():
    red = offense("glutton", ships=1, hand=["flare-industrialist"], does=["flare-industrialist"])
    scene = play(red=red, blue=defense(hand=["attack-04"] * 4))
    assert scene.totals[0] == 10 + 1 + 4
    assert scene.hand("red") == ["attack-04", "attack-04", "flare-industrialist"]


def trap_the_target(scene):
    for planet in scene.game.state.planets:
        scene.clear(piles.beside(planet, "saboteur"))
    scene.add(piles.beside("blue-1", "saboteur"), "trap-token", back=piles.TOKEN)
    return scene


def test_ships_that_amoeba_brings_to_its_planet_spring_a_trap():
    blue = defense("amoeba", ships=2, does=["power:grow", "blue-2"])
    scene = trap_the_target(Scene(red=offense(), blue=blue, green=bystander("saboteur")))
    assert scene.run(until=Phase.REVEAL).warp("blue") == 3


def test_a_ship_that_plasma_thrusters_bring_springs_a_trap():
    blue = defense(ships=2, does=["plasma-thrusters"])
    lab = Lab(blue=blue, green=bystander("saboteur")).completed("blue", "plasma-thrusters")
    assert trap_the_target(lab).run(until=Phase.ALLIANCE).warp("blue") == 3


# No condition is added to the text.


def test_wild_filch_snatches_back_its_own_players_artifact():
    hand = ["force-field", "negotiate", "flare-filch"]
    scene = play(
        red=offense(hand=hand, does=["force-field", "flare-filch:red"]),
        blue=defense(),
        green=offense_ally(),
    )
    assert scene.hand("red") == ["flare-filch", "force-field"]
    assert scene.score("green") == 1


# Every way of removing a ship can be answered.


def test_healer_brings_back_a_ship_that_masochist_banishes():
    scene = play(
        red=offense("masochist", warp=2, hand=["flare-masochist"], does=["flare-masochist"]),
        blue=defense("healer", does=["power"]),
        start="regroup",
    )
    assert (scene.removed("red"), scene.warp("red")) == (0, 1)


# An encounter that a card adds to a turn is under the variants' rules.


@pytest.mark.parametrize(
    ("alien", "use", "earlier"),
    [("machine", "power", 0), ("machine", "power", 1), (None, "flare-machine", 0)],
)
def test_an_encounter_from_machine_may_be_given_up_for_a_tech(alien, use, earlier):
    red = offense(alien, card=JUNK, hand=[JUNK, "flare-machine"], does=[use])
    lab = Lab(red=red, answers={"technology.go-on": [["new-tech"]]})
    lab.game.state.turn.encounters = earlier
    lab.run(unused=True).run(until=Phase.START_TURN)
    assert (len(lab.front("red")), lab.game.state.turn.seat) == (1, lab.seat("blue"))


# A choice has every place that its text does not rule out.


LOSSES = {
    "hate": (offense("hate", hand=[JUNK]), defense(card=None), "ask.destroy"),
    "plague": (offense(hand=["plague"], does=["plague:blue"]), defense(), "ask.lose"),
    "cudgel": (offense("cudgel", card="attack-30", ships=3), defense(), "ask.lose"),
    "no deal": (offense(card="negotiate"), defense(card="negotiate"), "ask.lose"),
    "gambler": (offense(), defense("gambler", does=["power", "attack-40"]), "ask.lose"),
    "void": (
        offense(hand=["plague"], does=["plague:red"]),
        defense(hand=["flare-void"], does=["flare-void"]),
        "ask.lose",
    ),
    "shadow": (
        offense(),
        defense(ships=1, hand=["flare-shadow"], does=["flare-shadow"]),
        "ask.lose",
    ),
    "kamikaze": (
        offense(),
        defense(hand=["flare-kamikaze"], does=["flare-kamikaze"]),
        "kamikaze.for-total",
    ),
    "tick-tock": (
        offense(card=JUNK, ships=1),
        defense("tick-tock", hand=["flare-tick-tock"], does=["flare-tick-tock"]),
        "ask.lose",
    ),
    "philanthropist": (
        offense(),
        defense("virus", hand=["flare-philanthropist"], does=["flare-philanthropist:red"]),
        "ask.lose",
    ),
}


def ship_lost_from_a_tech(lab, colour, topic, chooser=None):
    lab.researching(colour, "omega-missile", ships=3).ordered(colour, "pause")
    decision = lab.until(topic, chooser or colour)
    [tech] = [each for each in decision.options if piles.card_under(each.id) is not None]
    others = [each.id for each in decision.options if each is not tech for _ in range(each.limit)]
    lab.answer(decision, *[tech.id, *others][: decision.least])
    return lab.front(colour) == [("omega-missile", False, 2)]


@pytest.mark.parametrize("cause", LOSSES)
def test_ships_on_a_tech_can_be_lost(cause):
    red, blue, topic = LOSSES[cause]
    lab = Lab(red=red, blue=blue, answers={"gambler.challenge": [["yes"]]})
    if cause == "hate":
        lab.game.state.phase = Phase.START_TURN
    assert ship_lost_from_a_tech(lab, "blue", topic, "red" if cause == "hate" else None)


def test_ships_on_a_tech_can_pay_for_a_grudge():
    answers = {"red ask.invite": [["green"]], "ask.ally": [["stay-out"]]}
    lab = Lab(red=offense("grudge"), green=bystander(), answers=answers)
    assert ship_lost_from_a_tech(lab, "green", "ask.lose")


def test_miser_may_answer_cavalrys_summons_from_its_hoard():
    scene = play(
        red=offense("cavalry", ships=1, hand=["flare-cavalry"], does=["flare-cavalry:green"]),
        blue=defense(),
        green=offense_ally("miser", ships=1, hand=[JUNK], sheet=["attack-20"]),
        answers={"cavalry.lay": [["attack-20@miser"]]},
    )
    assert scene.totals[0] == 10 + 1 + 1 + 20
