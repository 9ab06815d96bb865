import pytest

from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def test_it_starts_a_planet_short():
    scene = Scene(red=offense("ace"), blue=defense())
    assert scene.game.system(0) == ["red-1", "red-2", "red-3", "red-4"]


def test_one_foreign_colony_wins_as_its_turn_starts():
    assert play(
        red=offense("ace", colonies={"blue-2": 1}), blue=defense(), start="start-turn"
    ).winners == ["red"]
    assert not play(red=offense("ace"), blue=defense(), start="start-turn").winners


def test_zapped_it_plays_on():
    assert not play(
        red=offense("ace", colonies={"blue-2": 1}),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"]),
        start="start-turn",
    ).winners


@pytest.mark.parametrize(
    ("named", "exposed"),
    [("green", ["blue-2", "yellow-1"]), ("wild", ["blue-2", "yellow-1"]), ("blue", ["blue-2"])],
)
def test_destiny_exposes_its_foreign_colonies(named, exposed):
    ace = bystander("ace", colonies={"blue-2": 1, "yellow-1": 2}, hand=["attack-04"])
    scene = Scene(
        red=offense(), blue=defense(), green=ace, yellow=bystander(), destiny=[f"destiny-{named}"]
    )
    assert [each.id for each in scene.until("ace.hunt").options] == [*exposed, "usual"]
    scene.run()
    assert (scene.ships("green", "blue-2"), scene.ships("red", "blue-2")) == (0, 4)


def test_wild_wins_against_everyone_and_goes_to_the_ace():
    red = offense(card="attack-04", hand=["flare-ace"], does=["flare-ace"])
    scene = play(red=red, blue=defense(), green=defense_ally("ace"))
    assert (scene.outcome, scene.hand("green")[-1]) == ("offense", "flare-ace")
    assert not play(red=red, blue=defense(), green=bystander(), unused=True).offered("red")


def test_super_lands_the_beaten_defenders_in_another_system():
    scene = play(
        red=offense(), blue=defense("ace", hand=["flare-ace"], does=["flare-ace", "red-3"])
    )
    assert (scene.ships("blue", "red-3"), scene.warp("blue"), scene.score("red")) == (4, 0, 1)
    assert "flare-ace" in scene.discards


def test_by_default_nobody_invites_it_to_an_attack():
    scene = Scene(red=offense(), blue=defense(), green=bystander("ace"), yellow=bystander())
    assert scene.until("ask.invite", "red").default == ["yellow"]
