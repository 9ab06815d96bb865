from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def seen(scene, viewer, owner):
    game = scene.game
    cards = game.pile(piles.hand(scene.seat(owner)))
    return sorted(game.ids(c for c in cards if game.state.known[c] >> scene.seat(viewer) & 1))


def shown(scene):
    """Who was told of which cards."""
    events = [each for each in scene.game.events if each.message.key == "log.shows"]
    return [(each.audience, each.message.values["cards"]) for each in events]


def test_alone_sees_one_main_players_hand():
    green = bystander("mind", does=["power:blue"])
    scene = play(red=offense(), blue=defense(hand=["morph"]), green=green)
    assert shown(scene) == [((2,), ["attack-06", "morph"])]
    assert scene.offered("green") == {"mind:red", "mind:blue"}


def test_as_a_main_player_it_can_see_only_the_opponents():
    scene = play(red=offense("mind"), blue=defense(), green=bystander(hand=["morph"]))
    assert scene.offered("red") == {"mind:blue"}


def test_zapped():
    blue = defense(hand=["cosmic-zap"], does=["cosmic-zap"])
    assert shown(play(red=offense("mind", does=["power"]), blue=blue)) == []


def test_super_sees_both():
    green = bystander("mind", hand=["flare-mind"], does=["power", "flare-mind"])
    scene = play(red=offense(), blue=defense(), green=green)
    assert shown(scene) == [((2,), ["attack-10"]), ((2,), ["attack-06"])]


def test_wild_sees_that_players_draws_for_the_rest_of_the_encounter():
    scene = play(
        red=offense(hand=["flare-mind"], does=["flare-mind"]),
        blue=defense("chosen", card=None, does=["power", "none"]),
        green=defense_ally(ships=1),
        deck=["attack-20"] * 8 + ["morph"] * 3,
    )
    assert shown(scene) == [((0,), ["attack-20"] * 8), ((0,), ["morph"] * 3)]
    assert (len(scene.hand("green")), seen(scene, "red", "green")) == (1, [])


def test_wild_labels_the_watched_player_with_who_watches_and_why():
    scene = Scene(red=offense(hand=["flare-mind"], does=["flare-mind"]), blue=defense(card=None))
    [mark] = scene.run(Phase.REVEAL).view("blue").marks
    label = scene.wordings[0].text(mark.label)
    assert (mark.seat, label) == (1, "must show drawn cards to Red (Mind flare)")
