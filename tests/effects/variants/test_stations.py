import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.effects.stations import fixtures
from cosmic_tui.engine.actions import planets, plays, seating, ships
from cosmic_tui.engine.advice import prospects
from cosmic_tui.engine.public.terms import COLOURS, Phase
from cosmic_tui.engine.timing.context import Context
from cosmic_tui.engine.timing.pauses import with_defaults
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

LASER, RELAY = "big-space-laser", "transdimensional-rift-relay"
PODS, GENERATOR = "shock-trooper-shuttle-pods", "cosmic-energy-generator"


def sites(scene):
    return {each.source: each.planet for each in fixtures.in_game(Context(scene.game, 0))}


def using(role, station, *more, aim="", **fields):
    return role(station=[station], does=[station + aim, *more], **fields)


@pytest.mark.parametrize(
    ("variants", "players", "each"),
    [
        (["stations"], 8, 1),
        (["station-conquest"], 3, 1),
        (["stations", "two-stations"], 5, 2),
        (["two-stations"], 6, 1),
    ],
)
def test_each_player_is_dealt_different_stations_on_different_home_planets(variants, players, each):
    others = {colour: bystander() for colour in COLOURS[2:players]}
    found = sites(Scene(red=offense(), blue=defense(), **others, variants=variants))
    assert len(set(found.values())) == len(found) == players * each
    assert sorted(at.partition("-")[0] for at in found.values()) == sorted(COLOURS[:players] * each)


def test_the_laser_adds_ten_and_cannot_be_zapped():
    scene = play(red=using(offense, LASER), blue=defense(hand=["cosmic-zap", "card-zap"]))
    assert (scene.totals, scene.offered("blue")) == ((24, 10), set())


def test_the_laser_needs_no_allies_and_a_ship_on_its_planet():
    assert not play(red=offense(station=[LASER]), blue=defense(), green=offense_ally()).offered(
        "red"
    )
    assert not play(red=offense(station=[LASER], colonies={"red-5": 0}), blue=defense()).offered(
        "red"
    )


def test_the_cloak_costs_a_ship_and_moves_the_gate():
    scene = Scene(red=offense(), blue=using(defense, "colony-cloak"))
    scene.answers["ask.planet"] = [["blue-1"], ["blue-3"]]
    scene.run()
    assert (
        scene.ships("red", "blue-3"),
        scene.ships("blue", "blue-1"),
        scene.ships("blue", "blue-5"),
    ) == (4, 4, 3)


@pytest.mark.parametrize(
    ("card", "tokens", "station_ships", "score"),
    [
        ("attack-20", 3, 4, 1),
        ("attack-20", 2, 4, 0),
        ("attack-04", 5, 4, 0),
        ("attack-04", 6, 4, 1),
        ("attack-20", 9, 0, 0),
    ],
)
def test_the_generator_gains_two_loses_one_and_scores_at_five(card, tokens, station_ships, score):
    blue = defense(
        card=card, station=[GENERATOR], tokens=tokens, colonies={"blue-5": station_ships}
    )
    assert play(red=offense(), blue=blue).score("blue") == score


@pytest.mark.parametrize(("aim", "warp", "cards"), [(":ship", 1, 0), (":card", 2, 1)])
def test_the_platform_pays_a_bystander(aim, warp, cards):
    scene = play(
        red=offense(),
        blue=defense(),
        green=using(bystander, "observation-platform", aim=aim, warp=2),
    )
    assert (scene.warp("green"), len(scene.hand("green"))) == (warp, cards)


def test_the_shield_shelters_as_many_of_a_losing_allys_ships_as_they_like():
    green = using(defense_ally, "shield-generator", "2", ships=3, colonies={"green-5": 1})
    scene = play(red=offense(card="attack-20"), blue=defense(), green=green)
    assert (scene.warp("green"), scene.ships("green", "green-5")) == (1, 3)
    assert not play(red=offense(), blue=defense(station=["shield-generator"])).offered("blue")


def test_the_pods_retrieve_or_else_strike_but_not_both():
    scene = play(
        red=offense(), blue=defense(), green=using(bystander, PODS, warp=1), start="regroup"
    )
    assert (scene.warp("green"), scene.offered("green")) == (0, {f"{PODS}:green"})
    scene = play(
        red=offense(), blue=using(defense, PODS, aim=":green"), green=bystander(), start="regroup"
    )
    assert scene.warp("green") == 1


def test_the_array_draws_two_for_the_defense():
    assert len(play(red=offense(), blue=using(defense, "tactical-array")).hand("blue")) == 2


@pytest.mark.parametrize(("card", "again"), [("attack-20", True), ("negotiate", False)])
def test_the_matrix_goes_again_after_a_loss_but_not_after_a_failed_deal(card, again):
    red = offense(card="negotiate", station=["temporal-matrix"], hand=["attack-04"])
    scene = play(red=red, blue=defense(card=card)).run(Phase.REGROUP)
    assert (scene.game.state.encounter.offense == 0) == again


def test_the_matrix_repeats_the_destiny_of_a_win():
    red = using(offense, "temporal-matrix", hand=["attack-04"])
    scene = Scene(
        red=red, blue=defense(), green=bystander(), destiny=["destiny-blue", "destiny-green"]
    )
    scene.run(unused=True).run(Phase.LAUNCH)
    assert (scene.game.state.encounter.of_turn, scene.game.state.encounter.defense) == (2, 1)


def test_the_relay_adds_ships_that_then_land():
    scene = play(red=using(offense, RELAY, "3", ships=1, card="attack-08"), blue=defense())
    assert (scene.totals, scene.ships("red", "blue-1"), scene.ships("red", "red-5")) == (
        (12, 10),
        4,
        1,
    )


def outpost(place):
    scene = Scene(red=offense(), blue=defense(station=[f"alien-outpost:{place}"]))
    [alien] = scene.aliens("blue")
    return scene, alien


def test_the_outpost_gives_a_power_whose_flare_leaves_the_game():
    scene, alien = outpost("blue-2")
    assert (scene.pile("out"), rulebook().cards[alien].setup) == ([f"flare-{alien}"], None)


def test_the_outposts_power_goes_and_comes_with_the_colony():
    scene, alien = outpost("blue-2")
    c = Context(scene.game, 1)
    with_defaults(ships.move(c, 1, {"blue-2": 4}, "blue-3"))
    assert scene.aliens("blue") == []
    with_defaults(ships.land(c, "blue-2", {1: {"blue-3": 1}}))
    assert scene.aliens("blue") == [alien]


def test_a_station_follows_its_planet_and_leaves_the_game_with_it():
    scene, _ = outpost("blue-2")
    c = Context(scene.game, 0, rulebook().bare_use("virus"))
    with_defaults(planets.move_planet(c, "blue-2", 0))
    with_defaults(ships.land(c, "blue-2", {0: {"red-1": 1}}))
    assert (len(scene.aliens("red")), scene.aliens("blue")) == (1, [])
    with_defaults(planets.destroy_planet(c, "blue-2"))
    assert (sites(scene), scene.game.state.powers) == ({}, [])


def test_a_working_station_is_enough_for_a_deal():
    red = offense(
        card="negotiate", station=[f"{LASER}:red-2", f"{RELAY}:red-3"], colonies={"red-3": 0}
    )
    terms = [f"station:0:1:{LASER}"]
    scene = Scene(
        red=red,
        blue=defense(card="negotiate", does=["blue-4"]),
        answers={"ask.deal": [terms, terms]},
    )
    assert not scene.until("ask.deal").allows([f"station:0:1:{RELAY}"])
    assert (scene.run().outcome, sites(scene)[LASER]) == ("deal", "blue-4")


@pytest.mark.parametrize(("held", "winners"), [(3, []), (4, ["red"])])
def test_conquest_takes_the_station_and_five_win(held, winners):
    own = [RELAY, PODS, "shield-generator", "colony-cloak"][:held]
    scene = play(
        red=offense(station=own),
        blue=defense(station=[f"{LASER}:blue-1"]),
        variants=["station-conquest"],
    )
    assert (sites(scene)[LASER][:3], scene.winners) == ("red", winners)


def test_without_conquest_a_beaten_station_stays():
    scene = play(red=offense(), blue=defense(station=[f"{LASER}:blue-1"]), variants=["stations"])
    assert sites(scene) == {LASER: "blue-1"}


def test_a_station_works_on_a_worldship():
    red = offense("leviathan", station=[f"{LASER}:red-2"], does=["power", "red-2", LASER])
    assert play(red=red, blue=defense()).totals == (44, 10)


def test_the_matrix_goes_again_after_an_extra_encounter_too():
    scene = play(
        red=offense(station=["temporal-matrix"], hand=["attack-04"] * 3),
        blue=defense(card="attack-20", hand=["attack-20"]),
    )
    plays.queue_encounter(Context(scene.game, 1), 1, 0, Phase.REGROUP)
    scene.run(Phase.REGROUP).run().run(Phase.REGROUP)
    assert (scene.game.state.encounter.offense, scene.game.state.encounter.of_turn) == (0, 2)


def test_the_outposts_power_goes_with_the_colour():
    scene = Scene(red=offense(station=["alien-outpost"]), blue=defense(), green=bystander())
    guest = scene.aliens("red")
    with_defaults(seating.swap_colours(Context(scene.game, 0), 0, 2))
    scene.run(Phase.LAUNCH)
    assert (scene.aliens("red"), scene.aliens("green")) == ([], guest)


@pytest.mark.parametrize(("held", "winners"), [(3, []), (4, [0])])
def test_everyone_sees_a_fifth_station_coming(held, winners):
    scene = Scene(
        red=offense(station=[RELAY, PODS, "shield-generator", "colony-cloak"][:held]),
        blue=defense(station=[f"{LASER}:blue-1", "tactical-array"]),
        variants=["station-conquest"],
    ).run(Phase.ALLIANCE)
    view = scene.view("blue")
    would_win = {planet.id: planet.winners for planet in view.planets}
    assert (would_win["blue-1"], would_win["blue-2"]) == (winners, [])
    assert prospects.last_colony_at_stake(Context(scene.game, 1)) == bool(winners)
    assert view.ambitions[0].progress + view.ambitions[0].per_outcome["offense"] == (held + 1) / 5
