import pytest

from cosmic_tui.engine.model import piles
from cosmic_tui.engine.public.terms import Phase
from tests.kit import Scene, bystander, defense, defense_ally, offense, play


def next_offense(scene):
    scene.run(Phase.REGROUP)
    return scene.colours[scene.game.state.encounter.offense]


def test_a_turn_starts_with_a_new_hand_if_there_is_no_encounter_card():
    scene = Scene(start="start-turn", red=offense(card=None, hand=["quash"]), blue=defense())
    scene.run(Phase.REGROUP)
    assert (len(scene.hand("red")), scene.discards) == (8, ["quash"])


def test_regroup_retrieves_one_ship():
    scene = Scene(start="regroup", red=offense(warp=3, does=["red-4"]), blue=defense())
    before = scene.ships("red", "red-4")
    scene.run(Phase.DESTINY)
    assert (scene.warp("red"), scene.ships("red", "red-4")) == (2, before + 1)


def test_an_offense_with_no_colony_attacks_with_its_regrouped_ship():
    scene = Scene(start="regroup", red=offense(ships=1, warp=19), blue=defense(ships=1))
    scene.game.shift(0, "red-1", "warp", 1)
    assert (scene.run().totals, scene.score("red")) == ((11, 7), 1)


def test_a_win_earns_one_second_encounter():
    scene = play(red=offense(hand=["attack-40"] * 3), blue=defense(hand=["attack-04"]))
    assert next_offense(scene) == "red"
    scene.add(piles.deck(piles.DESTINY), "destiny-blue", back=piles.DESTINY)
    assert scene.run().outcome == "offense"
    assert next_offense(scene) == "blue"


def test_the_second_encounter_may_be_declined():
    scene = play(red=offense(hand=["attack-40"]), blue=defense())
    scene.answers["ask.second"] = [["no"]]
    assert next_offense(scene) == "blue"


@pytest.mark.parametrize(("held", "futile"), [("attack-40", []), ("quash", ["yes"])])
def test_the_question_of_a_second_encounter_is_put_whatever_the_hand(held, futile):
    scene = play(red=offense(hand=[held]), blue=defense())
    scene.run(Phase.REGROUP)
    [asked] = [each for each in scene.asked if each.prompt.key == "ask.second"]
    assert ([each.id for each in asked.options], asked.default) == (["yes", "no"], ["yes"])
    assert [each.id for each in asked.options if each.futile] == futile


@pytest.mark.parametrize(("card", "hand"), [("attack-00", ["attack-40"]), ("attack-40", ["quash"])])
def test_no_second_encounter_after_a_loss_or_without_a_card(card, hand):
    scene = play(red=offense(card=card, hand=hand), blue=defense())
    assert (next_offense(scene), scene.hand("red")) == ("blue", hand)


@pytest.mark.parametrize(
    ("card", "green", "yellow", "named"),
    [
        ("destiny-most-colonies", {}, {"colonies": {"red-1": 1}}, "yellow"),
        ("destiny-most-cards", {"hand": ["quash"] * 2}, {"hand": ["quash"] * 2}, "green"),
        ("destiny-fewest-in-warp", {"warp": 2}, {}, "yellow"),
        ("destiny-most-colonies", {}, {}, "blue"),
    ],
)
def test_a_special_card_names_the_first_such_player_on_the_left(card, green, yellow, named):
    scene = Scene(
        destiny=[card],
        red=offense(hand=["quash"] * 5, colonies={"blue-2": 1, "blue-3": 1}),
        blue=defense(warp=1),
        green=bystander(**green),
        yellow=bystander(**yellow),
    ).run(Phase.LAUNCH)
    assert scene.game.state.encounter.defense == scene.seat(named)


def test_a_wild_card_offers_every_other_player():
    scene = Scene(destiny=["destiny-wild"], red=offense(), blue=defense(), green=bystander())
    assert [option.id for option in scene.until("ask.wild").options] == ["blue", "green"]


def test_driving_out_meets_only_the_player_named():
    scene = play(
        destiny=["destiny-red"],
        red=offense(colonies={"red-2": 0}, does=["red-2:blue"]),
        blue=defense(colonies={"red-2": 2}),
        green=bystander(colonies={"red-2": 3}),
    )
    assert scene.totals == (14, 8)
    assert [scene.ships(colour, "red-2") for colour in scene.colours] == [4, 0, 3]


def test_an_occupied_home_planet_cannot_simply_be_resettled():
    scene = Scene(
        destiny=["destiny-red"],
        red=offense(colonies={"red-2": 0}),
        blue=defense(colonies={"red-2": 2}),
    )
    assert [each.id for each in scene.until("ask.own-colour").options] == ["redraw", "red-2:blue"]


def test_resettling_needs_no_cards_and_is_a_success():
    scene = play(
        destiny=["destiny-red"],
        red=offense(ships=2, colonies={"red-2": 0}, does=["red-2"]),
        blue=defense(),
    )
    assert (scene.ships("red", "red-2"), scene.hand("red")) == (2, ["attack-10"])
    assert next_offense(scene) == "red"


def test_the_last_destiny_card_is_shuffled_back_and_not_drawn():
    scene = Scene(red=offense(), blue=defense())
    deck = piles.deck(piles.DESTINY)
    scene.clear(deck)
    scene.add(deck, "destiny-blue", back=piles.DESTINY)
    scene.add(piles.discards(piles.DESTINY), *["destiny-blue"] * 3, back=piles.DESTINY)
    assert len(scene.run(Phase.LAUNCH).pile(deck)) == 3


def rewarded(**written):
    scene = Scene(
        red=offense(card="attack-00", hand=["negotiate"] * 20),
        blue=defense(),
        green=defense_ally(ships=2, hand=["morph"] * 10),
        **written,
    )
    scene.clear(piles.deck())
    return scene


def test_an_empty_deck_is_replaced_by_the_discards_in_mid_draw():
    scene = rewarded(discard=["quash"] * 3)
    scene.add(piles.deck(), "plague")
    assert {"plague", "quash"} <= set(scene.run().hand("green"))
    assert scene.game.state.quakes == 0


def test_a_quake_deals_everyone_eight_and_the_draw_goes_on():
    scene = rewarded().run()
    assert [len(scene.hand(colour)) for colour in scene.colours] == [8, 8, 10]
    assert scene.game.state.quakes == 1


def test_a_quake_with_too_few_cards_deals_in_timing_order_and_completes_a_new_hand():
    scene = Scene(red=offense(hand=["negotiate"] * 4), blue=defense(card=None), green=bystander())
    scene.clear(piles.deck())
    scene.run(Phase.PLANNING).until("ask.card")
    assert [len(scene.hand(colour)) for colour in scene.colours] == [2, 2, 1]
    assert scene.game.state.quakes == 1


def test_a_game_whose_encounter_cards_have_all_left_it_ends():
    scene = Scene(start="start-turn", red=offense(card=None), blue=defense(card=None))
    game = scene.game
    for card in game.pile(piles.deck()):
        if game.entry(card).kind != "artifact":
            game.put(card, piles.OUT, None)
    assert scene.run().view("red").winners == []
