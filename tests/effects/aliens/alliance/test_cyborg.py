from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, defense, defense_ally, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}

BIONICS = piles.sheet("cyborg")


def refitted(deck, **blue):
    return Scene(red=offense(), blue=defense("cyborg", **blue), deck=deck, start="regroup").run(
        Phase.DESTINY
    )


def test_it_fills_its_sheet_to_three_for_all_to_see():
    scene = refitted(["attack-20", "negotiate"], sheet=["attack-04"])
    assert scene.pile(BIONICS) == ["attack-04", "attack-20", "negotiate"]
    assert {"attack-20", "negotiate"} <= {
        each.face for each in scene.view("red").players[1].powers[0].piles[0].cards
    }


def test_super_fills_it_to_four_and_does_not_count_itself():
    scene = refitted(["flare-cyborg"] + ["attack-04"] * 5, does=["flare-cyborg"])
    assert sorted(scene.pile(BIONICS)) == ["attack-04"] * 4 + ["flare-cyborg"]


def test_other_cards_play_from_the_sheet_with_no_use_of_the_power():
    scene = play(
        red=offense(), blue=defense("cyborg", sheet=["reinforcement-5"], does=["reinforcement-5"])
    )
    assert (scene.totals, scene.logged("log.uses-power")) == ((14, 15), [])


def test_an_encounter_card_there_cannot_be_laid():
    choice = Scene(red=offense(), blue=defense("cyborg", sheet=["attack-20"])).until(
        "ask.card", "blue"
    )
    assert [each.id for each in choice.options] == ["attack-06"]


def test_as_an_ally_it_replaces_its_sides_card():
    scene = play(
        red=offense(),
        blue=defense(),
        green=defense_ally("cyborg", ships=1, sheet=["attack-20"], does=["power"]),
    )
    assert (scene.totals, scene.pile(BIONICS)) == ((14, 25), [])
    assert sorted(scene.discards) == ["attack-06", "attack-10", "attack-20"]


def test_zapped_it_replaces_nothing():
    assert play(
        red=offense(**ZAP), blue=defense("cyborg", sheet=["attack-20"], does=["power"])
    ).totals == (14, 10)


def salvaging(top, does=("flare-cyborg",), alien=None, **rest):
    return play(
        red=offense(alien),
        blue=defense(hand=["flare-cyborg"], does=list(does)),
        discard=[top],
        **rest,
    )


def test_wild_plays_a_reinforcement_from_the_discard_pile():
    scene = salvaging("reinforcement-5")
    assert (scene.totals, scene.hand("blue")) == ((14, 15), ["flare-cyborg"])


def test_wild_answers_a_power_with_a_discarded_zap():
    assert salvaging("cosmic-zap", alien="virus").totals == (14, 10)


def test_wild_lays_a_discarded_encounter_card():
    scene = salvaging("attack-30")
    assert (scene.totals, scene.hand("blue")) == ((14, 34), ["attack-06", "flare-cyborg"])


def test_wild_plays_a_flare_only_where_two_may_be_played():
    assert salvaging("flare-chosen", unused=True).offered("blue") == set()
    scene = salvaging("flare-chosen", variants=["freewheeling-flares"], deck=["attack-01"])
    assert scene.hand("blue") == ["attack-01", "flare-chosen", "flare-cyborg"]
