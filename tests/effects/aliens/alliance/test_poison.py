import pytest

from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

ZAP = {"hand": ["cosmic-zap"], "does": ["cosmic-zap"]}


def drawing(destiny, red=None, **rest):
    return Scene(
        red=offense(colonies={"green-1": 2, "green-2": 1}, **red or {}),
        blue=defense(colonies={"green-1": 1}),
        green=bystander("poison"),
        destiny=[destiny],
        **rest,
    ).run(Phase.LAUNCH)


def test_a_warning_costs_each_foreign_colony_in_its_system_a_ship():
    scene = drawing("destiny-blue-warning")
    assert [scene.warp(each) for each in scene.colours] == [2, 1, 0]


def test_a_card_without_a_warning_costs_nothing():
    assert drawing("destiny-blue").warp("red") == 0


def test_more_hazards_gives_a_wild_a_warning():
    assert (
        drawing("destiny-wild", variants=["more-hazards"], hazards=["meteor-storm"]).warp("red")
        == 2
    )


def test_zapped_its_system_is_harmless():
    assert drawing("destiny-blue-warning", ZAP).warp("red") == 0


@pytest.mark.parametrize(
    ("card", "outcome"),
    [("attack-08", "defense"), ("attack-09", "offense"), ("negotiate", "defense")],
)
def test_it_wins_with_a_card_within_two(card, outcome):
    scene = play(
        red=offense(card=card), blue=defense("poison", ships=1, does=["power"]), unused=True
    )
    assert scene.outcome == outcome


def test_zapped_it_does_not_win():
    assert (
        play(red=offense(card="attack-08", **ZAP), blue=defense("poison", does=["power"])).outcome
        == "offense"
    )


def test_the_win_lapses_if_the_cards_part():
    scene = Scene(
        red=offense("poison", card="attack-04", does=["power"]),
        blue=defense(hand=["flare-human"], does=["flare-human"]),
    )
    assert scene.run().outcome == "defense"
    assert scene.logged("poison.lapses")


def test_super_reaches_three():
    assert (
        play(
            red=offense(card="attack-09"),
            blue=defense("poison", hand=["flare-poison"], does=["flare-poison"]),
        ).outcome
        == "defense"
    )


def test_wild_sends_a_ship_on_the_target_to_the_warp():
    assert play(
        red=offense(hand=["flare-poison"], does=["flare-poison:blue"]), blue=defense()
    ).totals == (14, 9)
