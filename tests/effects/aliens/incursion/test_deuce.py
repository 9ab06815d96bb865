import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.model.state import eyes
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, offense, play

ZAPS = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def deuce(first, second, *more, role=offense, does=()):
    return role("deuce", card=first, hand=[second, *more], does=[second, *does])


@pytest.mark.parametrize(
    ("first", "second"), [("attack-10", "attack-04"), ("attack-04", "attack-10")]
)
def test_two_attacks_add_up_and_the_lower_comes_back(first, second):
    scene = play(red=deuce(first, second), blue=defense())
    assert (scene.totals, scene.hand("red")) == ((18, 10), ["attack-04"])


@pytest.mark.parametrize(
    ("first", "second"), [("attack-40", "negotiate"), ("negotiate", "attack-40")]
)
def test_either_negotiate_is_the_card_played(first, second):
    scene = play(red=deuce(first, second), blue=defense(hand=["plague"]))
    assert (scene.outcome, scene.hand("red")) == ("defense", ["attack-40", "plague"])


def test_zapped():
    scene = play(red=offense("deuce", hand=["attack-04"]), blue=defense(**ZAPS))
    assert scene.totals == (14, 10)


def test_one_encounter_card_brings_a_new_hand():
    scene = play(red=offense(), blue=defense("deuce"), deck=["attack-04"] * 8)
    assert scene.totals == (14, 12)


def test_sorcerer_does_not_swap_the_second_card():
    scene = play(red=deuce("attack-10", "attack-04"), blue=defense("sorcerer", does=["power"]))
    assert scene.totals == (14, 14)


def test_two_morphs_each_copy_the_opposing_card():
    assert play(red=deuce("morph", "morph"), blue=defense()).totals == (16, 10)


def test_an_opposing_morph_copies_a_second_negotiate():
    scene = play(red=deuce("attack-10", "negotiate"), blue=defense(card="morph"), deal=True)
    assert scene.outcome == "deal"


@pytest.mark.parametrize(
    ("first", "second", "theirs", "outcome", "kept"),
    [
        ("attack-10", "retreat", "attack-06", "offense", "retreat"),
        ("attack-10", "retreat", "negotiate", "deal", "attack-10"),
        ("retreat", "attack-10", "attack-06", "defense", "retreat"),
        ("attack-10", "negotiate", "retreat", "deal", "attack-10"),
    ],
)
def test_retreats(first, second, theirs, outcome, kept):
    scene = play(red=deuce(first, second), blue=defense(card=theirs), deal=True)
    assert (scene.outcome, scene.hand("red")) == (outcome, [kept])


def test_a_second_encounter_needs_two_cards():
    scene = play(red=deuce("attack-10", "attack-04"), blue=defense())
    scene.answers["ask.second"] = [["yes"]]
    assert scene.run(Phase.START_TURN).game.state.turn.seat == 1


def test_a_kicker_multiplies_only_the_encounter_card():
    red = offense("deuce", hand=["attack-04", "kicker-2"], does=["kicker-2"])
    assert play(red=red, blue=defense()).totals == (28, 10)


def test_a_kicker_applies_to_a_second_negotiate():
    red = offense("deuce", ships=1, hand=["negotiate", "kicker-2"], does=["kicker-2"])
    assert play(red=red, blue=defense(hand=["plague"] * 3)).hand("red").count("plague") == 2


def test_it_chooses_between_two_negotiates():
    red = deuce("negotiate", "crooked-deal", does=["crooked-deal"])
    assert play(red=red, blue=defense()).hand("red") == ["negotiate"]


def test_an_upset_does_not_bind_the_second_card():
    scene = play(
        red=deuce("attack-10", "negotiate", "attack-04"), blue=defense("loser", does=["power"])
    )
    assert (scene.outcome, scene.totals) == ("offense", None)


def test_time_travel_returns_the_second_card():
    scene = play(
        red=deuce("attack-10", "attack-04", "attack-08"), blue=defense("chronos", does=["power"])
    )
    assert scene.totals == (16, 10)


def test_fido_cannot_fetch_the_second_card():
    scene = Scene(red=deuce("attack-04", "attack-10"), blue=defense("fido", does=["power"]))
    assert scene.run().logged("fido.fetches")[0]["cards"] == ["attack-06"]


def test_the_second_card_sets_off_the_claw():
    scene = play(red=deuce("attack-10", "attack-04"), blue=defense("the-claw", sheet=["attack-04"]))
    assert len(scene.game.system(0)) == 4


def test_super_discards_both():
    scene = play(
        red=deuce("attack-10", "attack-04", "flare-deuce", does=["flare-deuce"]), blue=defense()
    )
    assert scene.hand("red") == ["flare-deuce"]


@pytest.mark.parametrize(
    ("twin", "does", "totals"),
    [
        ("attack-10", ["flare-deuce:offense", "add"], (24, 10)),
        ("attack-06", ["flare-deuce:defense", "subtract"], (14, 4)),
    ],
)
def test_wild_discards_a_twin(twin, does, totals):
    scene = play(red=offense(hand=["flare-deuce", twin], does=does), blue=defense())
    assert (scene.totals, scene.hand("red")) == (totals, ["flare-deuce"])


def test_wild_adds_nothing_to_another_card_after_time_travel():
    scene = Scene(
        red=offense(
            hand=["flare-deuce", "attack-10", "attack-04"], does=["flare-deuce:offense", "add"]
        ),
        blue=defense("chronos", does=["power"]),
    )
    assert scene.run().totals == (8, 10)


@pytest.mark.parametrize("back", ["cosmic", "reward"])
def test_it_chooses_between_twins_by_their_backs(back):
    scene = Scene(red=offense("deuce"), blue=defense(), answers={"deuce.keep": [[back]]})
    scene.add(piles.hand(0), "attack-10", back="reward", seen_by=eyes(0))
    [kept] = scene.run().game.pile(piles.hand(0))
    assert (scene.totals, scene.game.state.backs[kept]) == ((24, 10), back)
