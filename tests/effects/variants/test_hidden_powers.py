from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense


def hidden(**written):
    return Scene(**{"red": offense(), "blue": defense()} | written, variants=["hidden-powers"])


def test_a_face_down_power_forces_nothing_and_tells_nothing():
    scene = hidden(red=offense("virus")).run()
    assert scene.totals == (14, 10)
    assert [scene.view(each).players[0].powers[0].alien for each in ("red", "blue")] == [
        "virus",
        None,
    ]
    assert "Virus" not in repr(scene)
    assert all(decision.secret for decision in scene.asked if decision.window)


def test_it_can_be_turned_up_at_any_time_and_stays_known():
    scene = hidden(red=offense("virus", does=["turn-up"])).run(Phase.LAUNCH)
    assert scene.view("blue").players[0].powers[0].alien == "virus"
    assert scene.run().totals == (40, 10)


def test_turning_up_is_pressed_only_where_the_power_would_act():
    scene = hidden(red=offense("virus"), green=bystander("human"))
    last_chance = scene.until("Revealed", "red")
    options = [each.options[-1] for each in scene.asked if each.window]
    assert [option.anytime for option in options] == [True] * (len(options) - 1) + [False]
    scene.answer(last_chance, "hidden-powers/turn-up")
    assert (scene.run().totals, scene.power("human").hidden) == ((40, 10), True)


def test_its_own_flare_is_a_wild_while_it_is_face_down():
    scene = hidden(red=offense("human", hand=["flare-human"], does=["flare-human"])).run()
    assert scene.totals == (46, 10)


def test_it_can_be_turned_up_in_the_middle_of_an_action():
    scene = hidden(blue=defense("zombie"))
    scene.answer(scene.until("Losing", "blue"), "hidden-powers/turn-up")
    assert (scene.run().outcome, scene.warp("blue")) == ("offense", 0)


def test_an_alien_with_setup_text_starts_face_up():
    assert hidden(red=offense("tick-tock")).view("blue").players[0].powers[0].alien == "tick-tock"


def test_a_new_game_names_no_hidden_alien_in_public():
    aliens = ("virus", "human", "zombie")
    game = Game.new(rulebook(), Settings(players=3, aliens=aliens, variants=("hidden-powers",)), 1)
    public = [event.message for event in game.events if event.audience is None]
    assert not [alien for alien in aliens if alien in repr((public, game.view(None)))]
