from cosmic_tui.effects import rulebook
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, play

ABROAD = {"green-2": 1}
AIM = {"ask.planet": [["green-2"]]}


def test_meets_anyone_on_a_colony_in_any_system():
    scene = play(
        red=offense("will", does=["blue"]),
        blue=defense(colonies=ABROAD),
        green=bystander(),
        destiny=["destiny-green"],
        answers=AIM,
    )
    assert (scene.totals, scene.score("blue")) == ((14, 7), 0)
    assert (scene.ships("red", "green-2"), scene.ships("green", "green-2")) == (4, 4)


def test_may_target_an_empty_planet_only_in_the_defenses_own_system():
    scene = Scene(
        red=offense("will", does=["blue"]),
        blue=defense(ships=0, colonies=ABROAD),
        green=bystander(),
    )
    targets = {option.id for option in scene.until("ask.planet").options}
    assert targets == {"green-2", *(f"blue-{number}" for number in range(1, 6))}


def test_names_another_player_on_drawing_its_own_colour():
    assert play(red=offense("will"), blue=defense(), destiny=["destiny-red"]).score("red") == 1


def test_cannot_redirect_an_invasion_but_may_redirect_the_invaders_colour():
    def drawing(card):
        green = bystander("invader", hand=["attack-04"])
        scene = Scene(
            red=offense("will", does=["blue"]), blue=defense(), green=green, destiny=[card]
        )
        encounter = scene.run(until=Phase.LAUNCH).game.state.encounter
        return scene.colours[encounter.offense], scene.colours[encounter.defense]

    assert drawing("invasion") == ("green", "red")
    assert drawing("destiny-green") == ("red", "blue")


def test_zapped_it_follows_destiny():
    scene = Scene(
        red=offense("will"),
        blue=defense(hand=["cosmic-zap"], does=["cosmic-zap"], colonies=ABROAD),
        green=bystander(),
    )
    assert len(scene.until("ask.planet").options) == 5


def test_super_sees_one_hand_before_choosing():
    scene = Scene(
        red=offense("will", hand=["flare-will"], does=["flare-will", "green"]),
        blue=defense(),
        green=bystander(hand=["attack-40"]),
    )
    scene.until("will.whom")
    [card] = scene.game.pile(piles.hand(scene.seat("green")))
    assert scene.game.state.known[card] == 0b101


def test_wild_meets_the_named_player_in_another_system():
    scene = play(
        red=offense(hand=["flare-will"], does=["flare-will"]),
        blue=defense(colonies=ABROAD),
        green=bystander(),
        answers=AIM,
    )
    assert (scene.ships("red", "green-2"), scene.score("blue")) == (4, 0)


def test_wild_needs_a_colour():
    scene = play(
        red=offense(hand=["flare-will"]),
        blue=defense(colonies=ABROAD),
        green=bystander(),
        destiny=["destiny-wild"],
    )
    assert not scene.offered("red")


def test_a_zap_on_the_super_stops_the_power_too():
    scene = Scene(
        red=offense("will", hand=["flare-will"]),
        blue=defense(hand=["cosmic-zap"], colonies=ABROAD),
        green=bystander(),
    )
    scene.answer(scene.until("SuperChance"), "flare-will")
    zapping = scene.until("Announced")
    scene.answer(zapping, zapping.options[-1].id)
    assert len(scene.until("ask.planet").options) == 5


def test_wild_counts_a_special_card_as_the_colour_of_the_player_it_names():
    catalog = rulebook().catalog
    [special] = [each.id for each in catalog.of_kind("destiny") if each.names == "most-colonies"]
    scene = play(
        red=offense(hand=["flare-will"], does=["flare-will"]),
        blue=defense(colonies=ABROAD),
        green=bystander(),
        destiny=[special],
        answers=AIM,
    )
    assert scene.ships("red", "green-2") == 4
