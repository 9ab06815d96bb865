"""At a table of four, red and green are partners, and so are blue and yellow."""

import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, offense, offense_ally

FOUR = {"blue-2": 1, "blue-3": 1, "yellow-1": 1, "yellow-2": 1}
FIVE = {**FOUR, "yellow-3": 1}


def table(red=None, blue=None, green=None, yellow=None, **more):
    return Scene(
        red=red or offense(),
        blue=blue or defense(),
        green=green or bystander(),
        yellow=yellow or bystander(),
        variants=["teams"],
        **more,
    )


@pytest.mark.parametrize("players", range(3, 9))
def test_partners_are_drawn_by_lot_and_sit_opposite(players):
    games = [
        Game.new(rulebook(), Settings(players=players, variants=("teams",)), seed)
        for seed in range(8)
    ]
    assert len({tuple(game.partners) for game in games}) > 1
    for game in games:
        assert game.partners.count(None) == players % 2
        for seat, partner in enumerate(game.partners):
            if partner is not None:
                assert abs(game.order.index(seat) - game.order.index(partner)) == (players + 1) // 2


def test_a_colony_in_the_partners_system_is_a_home_colony():
    scene = table(offense(colonies={"green-1": 1}))
    assert (scene.score("red"), scene.homes("red")) == (0, 6)


def test_the_partners_colour_drives_out_a_stranger_and_never_resettles():
    scene = table(
        blue=defense(colonies={"green-1": 1}),
        green=bystander(colonies={"green-2": 0, "red-1": 1}),
        destiny=["destiny-green"],
    )
    assert [option.id for option in scene.until("ask.own-colour").options] == [
        "redraw",
        "green-1:blue",
    ]


def test_a_partner_cannot_be_driven_out():
    scene = table(
        green=bystander(colonies={"red-1": 1}), destiny=["destiny-red", "destiny-blue"]
    ).run()
    assert scene.game.state.encounter.defense == 1
    assert not any(each.prompt.key == "ask.own-colour" for each in scene.asked)


def test_a_wild_and_a_special_card_pass_over_the_partner():
    assert [option.id for option in table(destiny=["destiny-wild"]).until("ask.wild").options] == [
        "blue",
        "yellow",
    ]
    scene = table(green=bystander(hand=["plague"] * 3), destiny=["destiny-most-cards"]).run()
    assert scene.game.state.encounter.defense == 1


def test_each_partner_is_invited_by_their_own_side_alone():
    scene = table().run()
    assert scene.game.state.encounter.invited == {"offense": [2], "defense": [3]}


def test_no_power_joins_the_side_against_a_partner():
    scene = table(
        green=bystander("parasite", does=["power"]), answers={"green ask.ally": [["stay-out"]]}
    ).run(unused=True)
    offered = [
        option.id
        for each in scene.asked
        if (each.seat, each.prompt.key) == (2, "ask.ally")
        for option in each.options
    ]
    assert offered == ["offense", "stay-out"]


def test_a_colony_can_be_passed_on_and_not_back():
    scene = table(
        offense(ships=3, does=["pass-colony"]),
        answers={"green ask.ally": [["stay-out"]], "yellow ask.ally": [["stay-out"]]},
    ).run()
    assert (scene.ships("red", "blue-1"), scene.ships("green", "blue-1"), scene.warp("red")) == (
        0,
        3,
        0,
    )
    assert not scene.offered("green")


@pytest.mark.parametrize(("partner", "winners"), [({}, []), (FIVE, ["red", "green"])])
def test_a_team_wins_only_when_both_have_arrived(partner, winners):
    scene = table(offense(card="attack-40", colonies=FOUR), green=bystander(colonies=partner)).run()
    assert (scene.score("red"), scene.winners) == (5, winners)


def test_an_aliens_win_counts_and_stays_met():
    scene = table(offense("tick-tock", card="attack-04", tokens=1)).run()
    assert (scene.winners, scene.game.state.claimed_wins) == ([], {0: "tick-tock"})
    for planet in FIVE:
        scene.game.shift(
            2, max(scene.game.system(2), key=lambda at: scene.game.count(2, at)), planet, 1
        )
    assert scene.run(Phase.DESTINY).winners == ["red", "green"]


def test_the_lone_player_takes_the_empty_seats_turn_too():
    game = Game.new(rulebook(), Settings(players=5, hazards="off", variants=("teams",)), 3)
    while game.state.encounters < 14 and not game.over:
        game.answer(game.decisions[0].answer(*game.decisions[0].default))
    turns = [
        game.order.index(each.message.values["who"])
        for each in game.events
        if each.message.key == "log.turn"
    ]
    assert " ".join(map(str, turns[:7])) in "0 1 2 3 4 2 " * 3
    assert len(turns) >= 6


def test_the_lone_player_wins_unaided():
    scene = Scene(
        red=defense(),
        blue=offense(
            card="attack-40", colonies={"red-2": 1, "red-3": 1, "green-1": 1, "green-2": 1}
        ),
        green=bystander(),
        variants=["teams"],
    )
    assert scene.run().winners == ["blue"]


def test_cards_do_not_set_partners_against_each_other():
    scene = table(offense("will", does=["power"]))
    assert [option.id for option in scene.until("will.whom").options] == ["blue", "yellow"]
    assert not table(green=bystander("siren", colonies={"blue-2": 1})).run().offered("green") & {
        "siren"
    }


def test_an_encounter_between_partners_is_called_off():
    scene = table()
    scene.game.state.encounter.defense = 2
    assert (scene.run().outcome, scene.hand("red")) == ("none", ["attack-10"])


def test_a_colony_is_not_given_up_for_a_partner_whose_ships_cannot_move():
    shared = {f"green-{n}": 1 for n in range(1, 6)}
    scene = table(
        offense(card="attack-30", does=["teams/pass-colony"]),
        yellow=bystander("gorgon", colonies=shared),
    ).run()
    assert (scene.ships("red", "blue-1"), scene.ships("green", "blue-1")) == (4, 0)


def test_a_worldship_does_not_carry_the_defenses_partner():
    scene = table(
        offense("leviathan", hand=["flare-leviathan"]), yellow=bystander(colonies={"red-1": 1})
    ).run()
    assert "flare-leviathan" not in scene.offered("red")


def test_a_partner_on_a_worldship_gains_no_foreign_colony_by_it():
    scene = table(
        offense("leviathan", hand=["flare-leviathan"], does=["flare-leviathan"]),
        green=bystander(colonies={"red-1": 1}),
    ).run(Phase.PLANNING)
    assert (scene.ships("green", "offense"), scene.score("green")) == (1, 0)


def test_the_opponents_partner_cannot_be_forced_to_ally():
    scene = table(offense(hand=["flare-demon"])).run()
    assert scene.offered("red") & {"flare-demon:green", "flare-demon:yellow"} == {
        "flare-demon:green"
    }


def test_by_default_butler_leaves_its_partner_alone():
    scene = table(offense(hand=["attack-04"] * 5), green=bystander("butler")).run()
    assert (scene.hand("green"), scene.logged("log.uses-power")) == ([], [])


def test_snivelers_encounter_for_the_game_is_won_for_its_partner_too():
    four = {"red-1": 1, "red-2": 1, "green-1": 1, "green-2": 1}
    scene = table(
        offense(colonies=FOUR, hand=["attack-04"], does=["no"]),
        defense(colonies=four),
        bystander(colonies=FIVE),
        bystander(
            "sniveler", colonies=four, hand=["flare-sniveler", "attack-40"], does=["flare-sniveler"]
        ),
    ).run()
    scene.answers["ask.ally"] = [["stay-out"], ["stay-out"]]
    assert scene.run(Phase.START_TURN).winners == ["blue", "yellow"]


def test_gorgon_spares_its_partner():
    shared = {f"red-{n}": 1 for n in range(1, 6)}
    assert table(green=bystander("gorgon", colonies=shared)).run().ships("red", "blue-1") == 4


def test_xenophile_does_not_count_its_partners_colony_as_foreign():
    guest = {"red-2": 1}
    scene = table(
        offense("xenophile"), green=bystander(colonies=guest), yellow=bystander(colonies=guest)
    )
    scene.answers["ask.ally"] = [["stay-out"], ["stay-out"]]
    assert scene.run().totals == (17, 10)


@pytest.mark.parametrize(("colour", "is_urged"), [("green", False), ("yellow", True)])
@pytest.mark.parametrize(
    ("card", "window", "laid"),
    [("emotion-control", "Revealed", "attack-10"), ("quash", "DealAgreed", "negotiate")],
)
def test_only_a_rival_is_urged_to_stop_a_teams_win(card, window, laid, colour, is_urged):
    players = {"green": {"colonies": FIVE}, "yellow": {}}
    players[colour]["hand"] = [card]
    scene = table(
        offense(colonies=FOUR, card=laid),
        defense(card="attack-06" if laid == "attack-10" else laid),
        bystander(**players["green"]),
        bystander(**players["yellow"]),
        deal=True,
    )
    assert (scene.until(window, colour).option(card).worth > 0) == is_urged


def test_ionic_gas_is_not_urged_against_a_partners_compensation():
    def hint(colour):
        holder = {colour: bystander(hand=["ionic-gas"])}
        scene = table(offense(card="negotiate"), **holder, answers={"ask.ally": [["stay-out"]] * 2})
        return scene.until("Payouts", colour).option("ionic-gas").worth

    assert hint("green") < hint("yellow")


def test_by_default_the_omega_missile_spares_a_partners_ships():
    crowded = {"blue-2": 12, **{f"green-{n}": 1 for n in range(1, 6)}}
    red = offense(tech=["omega-missile"], does=["omega-missile"])
    scene = table(red, green=bystander(colonies=crowded), start="regroup").run(Phase.DESTINY)
    [destroyed] = scene.logged("log.planet-destroyed")
    assert destroyed["at"] not in crowded


def test_philanthropist_is_urged_to_give_its_partner_a_strong_attack():
    scene = table(green=offense_ally("philanthropist", hand=["attack-40"]))
    assert scene.until("AlliancesFormed", "green").option("philanthropist:red").worth > 0
