import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.decisions import IllegalAnswer
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

NO_HOMES = {f"green-{number}": 0 for number in range(1, 6)}


def test_a_winning_offense_lands_with_its_allies_and_bystanders_stay():
    scene = play(
        red=offense(ships=3),
        blue=defense(),
        green=offense_ally(ships=2),
        yellow=defense_ally(ships=1, colonies={"blue-1": 2}),
    )
    assert scene.totals == (15, 11)
    assert [scene.ships(colour, "blue-1") for colour in scene.colours] == [3, 0, 2, 2]
    assert [scene.warp(colour) for colour in scene.colours] == [0, 4, 0, 1]
    assert scene.discards == ["attack-10", "attack-06"]


def test_the_defense_wins_a_tie_and_its_allies_take_a_reward_for_each_ship():
    scene = play(
        red=offense(ships=3),
        blue=defense(),
        green=defense_ally(ships=3, warp=2, does=["ship,cosmic,cosmic"]),
    )
    assert (scene.totals, scene.outcome, scene.warp("red")) == ((13, 13), "defense", 3)
    assert (scene.warp("green"), len(scene.hand("green")), scene.score("green")) == (1, 2, 0)
    assert scene.hand("blue") == []


@pytest.mark.parametrize(("held", "taken"), [(5, 3), (2, 2)])
def test_a_negotiate_loses_and_takes_a_card_for_each_of_its_own_ships(held, taken):
    scene = play(
        red=offense(ships=3, card="negotiate"),
        blue=defense(ships=0, card="attack-00", hand=["attack-08"] * held),
        green=offense_ally(),
    )
    assert (scene.outcome, scene.totals) == ("defense", None)
    assert (len(scene.hand("red")), scene.hand("green")) == (taken, [])


def test_a_morph_copies_an_attack_but_not_its_reinforcements():
    scene = play(
        red=offense(ships=2, card="morph"),
        blue=defense(ships=1, card="attack-30", hand=["reinforcement-2"], does=["+2"]),
    )
    assert scene.totals == (32, 33)


def test_a_morph_against_a_negotiate_leads_to_a_deal():
    assert (
        play(red=offense(card="morph"), blue=defense(card="negotiate"), deal=True).outcome == "deal"
    )


def test_two_morphs_both_lose():
    scene = play(red=offense(card="morph"), blue=defense(card="morph"), green=defense_ally())
    assert (scene.outcome, [scene.warp(each) for each in scene.colours]) == ("both-lose", [4, 4, 4])


def test_a_defense_with_no_ships_can_win():
    scene = play(red=offense(card="attack-04"), blue=defense(ships=0, card="attack-10"))
    assert (scene.totals, scene.outcome) == ((8, 10), "defense")


def test_survivors_with_no_colony_go_to_the_warp():
    last = {**NO_HOMES, "green-1": 4}
    scene = play(red=offense(), blue=defense(), green=defense_ally(warp=16, colonies=last))
    assert (scene.outcome, scene.warp("green"), len(scene.hand("green"))) == ("defense", 20, 4)


def test_the_offense_invites_first_and_answers_go_clockwise():
    scene = Scene(green=bystander(), red=offense(), yellow=bystander(), blue=defense())
    scene.answers["ask.invite"] = [["green", "yellow"], ["green"]]
    scene.run()
    asked = [(d.prompt.key, scene.colours[d.seat], len(d.options)) for d in scene.asked]
    assert [each for each in asked if each[0] in ("ask.invite", "ask.ally")] == [
        ("ask.invite", "red", 2),
        ("ask.invite", "blue", 2),
        ("ask.ally", "yellow", 2),
        ("ask.ally", "green", 3),
    ]


@pytest.mark.parametrize("count", [0, 5])
def test_one_to_four_ships_are_launched(count):
    scene = Scene(red=offense(), blue=defense())
    with pytest.raises(IllegalAnswer):
        scene.answer(scene.until("ask.launch"), *[f"red-{n}" for n in range(1, count + 1)])


def test_both_cards_are_chosen_at_once_and_stay_hidden():
    scene = Scene(red=offense(), blue=defense(), green=bystander())
    scene.until("ask.card")
    assert [each.seat for each in scene.game.decisions] == [0, 1]
    scene.run(Phase.REVEAL)
    seen = {c: scene.view(c).encounter.offense.cards[0].card.face for c in scene.colours}
    assert seen == {"red": "attack-10", "blue": None, "green": None}


def test_an_offense_without_a_card_goes_home_and_loses_nothing():
    scene = play(
        red=offense(card=None, hand=["quash"]), blue=defense(), green=offense_ally(ships=2)
    )
    assert (scene.outcome, scene.hand("red"), scene.hand("blue")) == (
        "none",
        ["quash"],
        ["attack-06"],
    )
    assert (scene.warp("red"), scene.warp("green"), scene.game.state.turn.successful) == (
        0,
        0,
        False,
    )


def test_a_defense_without_a_card_draws_until_it_has_one():
    deck = ["quash"] * 8 + ["attack-40"] + ["ionic-gas"] * 7
    scene = play(deck=deck, red=offense(), blue=defense(card=None, hand=["plague"]))
    assert (scene.totals, scene.hand("blue")) == ((14, 44), ["ionic-gas"] * 7)


def test_launching_away_a_third_home_colony_costs_the_power_at_once():
    thin = {"red-1": 1, "red-2": 0, "red-3": 0}
    scene = play(
        red=offense("virus", colonies=thin), blue=defense(), answers={"ask.launch": [["red-1"]]}
    )
    assert (scene.totals, scene.logged("log.power-lost")) == ((11, 10), [{"who": 0}])


def test_four_planets_keep_a_power_with_two_home_colonies_and_four_colonies_win():
    colonies = {"red-1": 0, "red-2": 0, "blue-2": 1, "blue-3": 1, "blue-4": 1}
    scene = play(variants=["four-planets"], red=offense("virus", colonies=colonies), blue=defense())
    assert (scene.totals, scene.winners) == ((40, 10), ["red"])


def test_allies_who_reach_five_together_share_the_win():
    four = {f"blue-{number}": 1 for number in range(2, 6)}
    scene = play(
        red=offense(colonies=four),
        blue=defense(),
        green=offense_ally(colonies=four),
        yellow=offense_ally(),
    )
    assert scene.winners == ["red", "green"]
    assert scene.view("yellow").phase is Phase.GAME_OVER


def test_one_flare_a_player_and_it_returns_to_the_hand():
    flares = ["flare-virus", "flare-human"]
    scene = play(red=offense(hand=flares, does=[*flares]), blue=defense(), unused=True)
    assert (scene.unused("red"), scene.hand("red")) == (["flare-human"], sorted(flares))


def test_a_flare_already_played_cannot_be_played_by_its_next_holder():
    scene = Scene(
        red=offense(hand=["flare-virus"], does=["flare-virus"]), blue=defense(hand=["quash"])
    )
    scene.add(piles.hand(0), "reinforcement-2")
    decision = scene.until("Revealed", "red")
    scene.answer(decision, "flare-virus")
    [flare] = scene.game.handles["flare-virus"][-1:]
    scene.game.put(flare, piles.hand(1), 0b11)
    scene.answer(scene.until("Revealed", "red"), "reinforcement-2:offense")
    scene.run(unused=True)
    assert "flare-virus" in scene.hand("blue")
    assert not scene.offered("blue")


def test_an_alien_without_its_power_plays_its_own_flare_wild():
    weak = {"red-1": 0, "red-2": 0, "red-3": 0}
    red = offense("human", colonies=weak, hand=["flare-human"], does=["flare-human"])
    assert play(red=red, blue=defense()).totals == (46, 10)


def test_a_window_goes_offense_defense_then_clockwise():
    held = {"hand": ["emotion-control"]}
    scene = play(
        green=bystander(**held), red=offense(**held), yellow=bystander(**held), blue=defense(**held)
    )
    order = [scene.colours[each.seat] for each in scene.asked if each.window == "Revealed"]
    assert order == ["red", "blue", "yellow", "green"]
