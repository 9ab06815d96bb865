import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import REMOVED, Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play


def with_lasting(hazard, **written):
    scene = Scene(**written)
    scene.add(piles.HAZARDS, hazard, back=piles.HAZARD)
    return scene


def test_all_seventeen_work_and_the_deck_has_twenty_eight():
    rules = rulebook()
    hazards = rules.catalog.of_kind("hazard")
    assert len(hazards) == 17
    assert {card.id for card in hazards} <= rules.implemented
    assert len(Scene(red=offense(), blue=defense()).pile(piles.deck(piles.HAZARD))) == 28


def test_alliance_takes_a_ship_and_binds_both_to_invite():
    scene = play(
        hazards=["alliance"],
        red=offense(does=["red-2", "green"], hand=["attack-08"]),
        blue=defense(),
        green=bystander(hand=["attack-04"]),
        yellow=bystander(),
    )
    assert scene.logged("log.invites")[0]["guests"] == [2]
    assert (scene.view("red").players[0].elsewhere, scene.view("red").hazards) == (1, ["alliance"])
    scene.add(piles.deck(piles.DESTINY), "destiny-green", back=piles.DESTINY)
    scene.game.state.turn.seat, scene.game.state.turn.successful = 0, False
    scene.run(Phase.DESTINY).run()
    assert scene.logged("log.invites")[-1] == {"who": 2, "guests": [0]}


def test_black_hole_removes_ships_and_they_earn_no_compensation():
    scene = play(
        hazards=["black-hole"], red=offense(hand=["attack-08"]), blue=defense(card="negotiate")
    )
    assert (scene.removed("blue"), scene.warp("blue"), scene.hand("blue")) == (4, 0, [])


@pytest.mark.parametrize(("variants", "gone", "floor"), [([], 13, 5), (["four-planets"], 10, 4)])
def test_black_hole_leaves_enough_ships_to_win(variants, gone, floor):
    scene = Scene(hazards=["black-hole"], variants=variants, red=offense(), blue=defense(warp=gone))
    scene.game.shift(1, "warp", REMOVED, gone)
    scene.run()
    fleet = scene.game.fleet_size(1)
    assert (fleet - scene.removed("blue"), scene.warp("blue")) == (floor, 2)


@pytest.mark.parametrize(("card", "outcome"), [("attack-23", "defense"), ("attack-20", "offense")])
def test_guardian_makes_attacks_above_twenty_negotiates(card, outcome):
    scene = play(
        hazards=["the-cosmic-guardian"], red=offense(card=card), blue=defense(hand=["morph"])
    )
    assert scene.outcome == outcome
    assert scene.hand("red") == (["morph"] if outcome == "defense" else [])


def test_nebula_zaps_a_power():
    scene = play(hazards=["cosmic-nebula"], red=offense("virus"), blue=defense())
    assert scene.totals == (14, 10)


def test_human_wins_in_the_nebula_even_as_an_ally():
    scene = play(
        hazards=["cosmic-nebula"],
        red=offense(card="attack-04"),
        blue=defense(card="attack-40"),
        green=offense_ally("human"),
    )
    assert scene.outcome == "offense"


def test_upheaval_mixes_hands_and_keeps_their_sizes():
    scene = Scene(
        hazards=["cosmic-upheaval"],
        red=offense(card="attack-04", hand=["attack-04"] * 5),
        blue=defense(card="attack-06", hand=["attack-06"] * 3),
        green=bystander(hand=["card-zap"] * 5),
    ).run(Phase.LAUNCH)
    hands = [scene.hand(colour) for colour in scene.colours]
    assert [len(hand) for hand in hands] == [6, 4, 5]
    assert all(len(set(hand)) > 1 for hand in hands)
    assert not scene.offered("green")


def test_energy_fields_give_each_main_player_two_cards_that_all_see():
    deck = ["attack-01", "attack-04", "attack-05", "attack-07"]
    scene = play(hazards=["energy-fields"], deck=deck, red=offense(), blue=defense())
    assert (scene.hand("red"), scene.hand("blue")) == (deck[:2], deck[2:])
    assert [each["cards"] for each in scene.logged("log.shows")] == [deck[:2], deck[2:]]


@pytest.mark.parametrize("destiny", ["destiny-wild", "destiny-most-cards"])
def test_entropy_beast_devours_the_fullest_planet(destiny):
    scene = with_lasting(
        "the-entropy-beast",
        destiny=[destiny],
        red=offense(),
        blue=defense(),
        green=bystander(colonies={"blue-3": 2}),
    ).run()
    assert "blue-3" not in scene.game.state.planets
    assert scene.warp("green") == 2


def test_entropy_beast_ignores_a_colour_card_and_the_card_drawn_before_it():
    plain = with_lasting("the-entropy-beast", red=offense(), blue=defense()).run()
    early = play(
        hazards=["the-entropy-beast"], destiny=["destiny-wild"], red=offense(), blue=defense()
    )
    assert len(plain.game.state.planets) == len(early.game.state.planets) == 10


def test_the_offense_settles_the_beasts_ties_and_a_third_loss_ends_the_game_for_all():
    scene = with_lasting(
        "the-entropy-beast",
        destiny=["destiny-wild"],
        red=offense(does=["blue-2"]),
        blue=defense(warp=8, colonies={"blue-4": 0, "blue-5": 0}),
    )
    for planet in ("blue-4", "blue-5"):
        del scene.game.state.planets[planet]
    scene.game.index_board()
    scene.run()
    assert scene.game.over
    assert scene.view("red").winners == []


@pytest.mark.parametrize("arriving", ["the-cosmic-guardian", "the-entropy-beast", "the-witness"])
def test_the_three_rivals_discard_each_other_and_leave_the_alliance(arriving):
    rivals = {"the-cosmic-guardian", "the-entropy-beast", "the-witness"} - {arriving}
    scene = Scene(hazards=[arriving], red=offense(), blue=defense())
    scene.add(piles.HAZARDS, "alliance", *rivals, back=piles.HAZARD)
    assert scene.run().view("red").hazards == ["alliance", arriving]


def council(**written):
    return Scene(
        hazards=["galactic-council"],
        red=offense(hand=["attack-08"]),
        blue=defense(),
        green=bystander(),
        yellow=bystander(),
        **written,
    )


def test_one_refusal_fails_the_council_and_everyone_loses_three_ships():
    gift = ["any-card:0:1:"]
    scene = council(answers={"ask.deal": [gift, gift, gift, []]})
    assert scene.until("ask.deal").seconds == 180
    scene.run()
    assert [scene.warp(colour) for colour in scene.colours] == [3, 3, 3, 3]
    assert (scene.outcome, scene.discards, scene.logged("log.invites")) == ("no-deal", [], [])


def test_a_council_that_agrees_is_a_successful_encounter():
    scene = council(deal=True).run()
    assert [scene.score(colour) for colour in scene.colours] == [1, 1, 1, 1]
    assert scene.game.state.turn.successful


def test_full_of_stars_lets_allies_and_only_allies_send_from_the_warp():
    scene = play(
        hazards=["its-full-of-stars"],
        red=offense(warp=3),
        blue=defense(),
        green=offense_ally(warp=3, ships=4),
    )
    assert (scene.warp("green"), scene.ships("green", "blue-1"), scene.warp("red")) == (0, 4, 3)


@pytest.mark.parametrize(("defenders", "outcome"), [(3, "both-lose"), (2, "offense")])
def test_meteor_storm_strikes_above_twenty_five(defenders, outcome):
    scene = play(
        hazards=["meteor-storm"],
        red=offense(ships=3, card="attack-12"),
        blue=defense(ships=defenders, card="attack-08"),
    )
    assert scene.outcome == outcome
    assert (scene.warp("red"), scene.warp("blue")) == (3 * (outcome == "both-lose"), defenders)


def test_meteor_storm_overrides_an_automatic_win_and_needs_two_attacks():
    zapper = defense(card="attack-20", hand=["cosmic-zap"], does=["cosmic-zap"])
    assert play(hazards=["meteor-storm"], red=offense("human"), blue=zapper).outcome == "both-lose"
    calm = play(
        hazards=["meteor-storm"], red=offense(card="attack-40"), blue=defense(card="negotiate")
    )
    assert calm.outcome == "offense"


def test_mirror_universe_swaps_the_deck_and_the_discards():
    scene = Scene(
        hazards=["mirror-universe"], discard=["morph", "quash"], red=offense(), blue=defense()
    )
    deck = scene.pile(piles.deck())
    scene.run(Phase.LAUNCH)
    assert sorted(scene.pile(piles.deck())) == ["morph", "quash"]
    assert scene.view("red").decks["cosmic"].discards == deck[::-1]


@pytest.mark.parametrize(
    ("attack", "defend", "outcome"),
    [
        ("attack-01", "attack-40", "offense"),
        ("attack-40", "attack-01", "defense"),
        ("attack-05", "attack-23", "defense"),
        ("attack-10", "attack-00", "offense"),
        ("negotiate", "attack-04", "defense"),
    ],
)
def test_odd_beats_even(attack, defend, outcome):
    scene = play(
        hazards=["odd-way-to-win-a-war"], red=offense(card=attack), blue=defense(card=defend)
    )
    assert scene.outcome == outcome


def test_switcheroo_trades_powers_for_the_encounter():
    scene = play(hazards=["psychic-switcheroo"], red=offense("virus"), blue=defense("human"))
    assert scene.totals == (18, 24)
    assert (scene.aliens("red"), scene.aliens("blue")) == (["virus"], ["human"])


def test_reverse_rewards_for_the_offense():
    scene = play(
        hazards=["reverse-rewards"], red=offense(), blue=defense(), green=offense_ally(ships=2)
    )
    assert (scene.score("red"), scene.score("green"), len(scene.hand("green"))) == (1, 0, 2)


def test_reverse_rewards_for_the_defense():
    scene = play(
        hazards=["reverse-rewards"],
        red=offense(card="attack-04"),
        blue=defense(),
        green=defense_ally(ships=2),
    )
    assert (scene.ships("green", "blue-1"), scene.hand("green")) == (2, [])


def test_sargasso_web_removes_every_card_played():
    played = ["reinforcement-3", "flare-virus"]
    scene = play(hazards=["sargasso-web"], red=offense(hand=played, does=played), blue=defense())
    assert sorted(scene.view("blue").removed_cards) == sorted([*played, "attack-06", "attack-10"])
    assert (scene.discards, scene.hand("red")) == ([], [])


def test_temporal_anomaly_turns_play_round():
    scene = play(hazards=["temporal-anomaly"], red=offense(), blue=defense(), green=bystander())
    assert scene.run(Phase.START_TURN).view("red").turn == scene.seat("green")


def test_the_witness_gives_back_a_lost_power():
    weak = {"red-1": 0, "red-2": 0, "red-3": 0}
    scene = play(hazards=["the-witness"], red=offense("virus", colonies=weak), blue=defense())
    assert scene.totals == (40, 10)


@pytest.mark.parametrize("hazard", [card.id for card in rulebook().catalog.of_kind("hazard")])
def test_every_hazard_copes_with_resettling(hazard):
    scene = play(
        hazards=[hazard],
        destiny=["destiny-red"],
        red=offense("pacifist", colonies={"red-1": 0}, hand=["flare-pacifist"]),
        blue=defense(),
        answers={"ask.own-colour": [["red-1"]]},
    )
    assert bool(scene.ships("red", "red-1")) == (hazard != "galactic-council")


def test_black_hole_swallows_survivors_with_no_colony_to_return_to():
    scene = play(
        hazards=["black-hole"],
        red=offense(),
        blue=defense(card="attack-40"),
        green=defense_ally(warp=16),
    )
    assert (scene.removed("green"), scene.warp("green")) == (4, 16)


def test_a_zapped_human_beats_an_odd_card():
    scene = play(
        hazards=["odd-way-to-win-a-war"],
        red=offense("human", hand=["cosmic-zap"], does=["cosmic-zap:red"]),
        blue=defense(card="attack-07"),
    )
    assert scene.outcome == "offense"


def test_nebula_sends_a_super_flare_back_to_the_hand():
    scene = play(
        hazards=["cosmic-nebula"],
        red=offense("filth", hand=["flare-filth"], does=["flare-filth"]),
        blue=defense(),
    )
    assert (scene.totals, scene.hand("red"), scene.warp("blue")) == ((14, 10), ["flare-filth"], 4)


def test_switcheroo_lends_what_a_sheet_holds_and_gives_it_back():
    scene = play(
        hazards=["psychic-switcheroo"],
        red=offense(),
        blue=defense("industrialist", sheet=["attack-20"]),
    )
    assert (scene.totals, scene.aliens("blue")) == ((34, 10), ["industrialist"])


def test_sargasso_web_takes_a_zapped_card_and_leaves_a_discarded_one():
    scene = play(
        hazards=["sargasso-web"],
        red=offense(hand=["flare-virus"], does=["flare-virus"]),
        blue=defense("mimic", hand=["card-zap", "quash"], does=["quash", "card-zap"]),
    )
    assert {"flare-virus", "card-zap"} <= set(scene.pile(piles.OUT))
    assert scene.discards == ["quash"]
