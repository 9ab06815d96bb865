from cosmic_tui.engine.public.terms import Phase
from tests.effects.tech.lab import Lab
from tests.kit import bystander, offense


def test_an_extra_encounter_and_then_play_resumes():
    lab = Lab(
        red=offense(hand=["attack-08"]),
        green=bystander(card="attack-20", does=["infinity-drive"]),
        destiny=["destiny-blue"] * 2,
    )
    lab.completed("green", "infinity-drive").run().run(Phase.REGROUP)
    assert lab.game.state.encounter.offense == lab.seat("green")
    lab.answers["technology.go-on"] = [["encounter"]]
    lab.run(unused=True).run(Phase.REGROUP)
    encounter = lab.game.state.encounter
    assert (encounter.offense, encounter.of_turn) == (lab.seat("red"), 2)


def test_needs_an_encounter_card():
    assert not Lab().completed("blue", "infinity-drive").run().offered("blue")


def test_the_offer_tells_of_an_encounter_card_and_so_is_secret():
    lab = Lab(green=bystander(card="attack-20")).completed("green", "infinity-drive")
    assert lab.until("EncounterEnded", "green").secret
