import pytest

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book import contents
from cosmic_tui.engine.public.settings import Settings
from tests.kit import Scene, bystander, defense, defense_ally, offense, offense_ally, play

WARNING = next(
    c.id for c in rulebook().catalog.of_kind("destiny") if c.colour == "blue" and c.warning
)


@pytest.mark.parametrize(
    ("sets", "size", "morphs"), [(("base",), 32, 1), (("base", "dominion"), 64, 2)]
)
def test_the_box_adds_32_cards_to_the_reward_deck(sets, size, morphs):
    deck = contents.deck(rulebook(), Settings(sets=sets), "reward")
    assert (sum(deck.values()), deck["morph"]) == (size, morphs)


@pytest.mark.parametrize(
    ("card", "calm", "warned"),
    [
        ("attack-02-20", 2, 20),
        ("attack-03-30", 3, 30),
        ("attack-12-21", 12, 21),
        ("attack-21-12", 21, 12),
    ],
)
def test_a_variable_attack_goes_by_the_warning_and_so_does_its_morph(card, calm, warned):
    assert play(red=offense(card=card), blue=defense()).totals == (calm + 4, 10)
    scene = Scene(red=offense(card=card), blue=defense(card="morph"), destiny=[WARNING])
    scene.clear("deck:hazard")
    assert scene.run().totals == (warned + 4, warned + 4)


@pytest.mark.parametrize(("card", "allowed"), [("epic-oratory", True), ("self-defense", False)])
def test_epic_oratory_allows_two_colonies(card, allowed):
    scene = Scene(red=offense(card=card), blue=defense(card="negotiate"))
    two = ["colony:1:0:blue-2", "colony:1:0:blue-3"]
    deal = scene.until("ask.deal")
    assert deal.allows(two) == allowed
    assert not deal.allows([*two, "colony:1:0:blue-4"])
    if allowed:
        scene.answers["ask.deal"] = [two, two]
        assert scene.run().score("red") == 2


def using(role, deed, *more, **fields):
    return role(hand=[deed], does=[deed, *more], **fields)


@pytest.mark.parametrize(("name", "value"), [("minus-09", -9), ("19", 19), ("29", 29), ("39", 39)])
def test_an_intimidate_attacks_an_attack_and_spares_its_player_a_new_hand(name, value):
    scene = play(red=offense(), blue=using(defense, f"intimidate-{name}", card=None))
    assert (scene.totals, scene.hand("blue")) == ((14, value + 4), [])


@pytest.mark.parametrize("opposing", ["negotiate", "morph", "retreat"])
def test_an_intimidate_negotiates_with_anything_else(opposing):
    scene = play(red=using(offense, "intimidate-39"), blue=defense(card=opposing), deal=True)
    assert (scene.outcome, scene.hand("red")) == ("deal", ["attack-10"])


@pytest.mark.parametrize(
    ("answer", "total", "red", "green"),
    [("green", 37, ["attack-10"], []), ("keep", 18, [], ["intimidate-29"])],
)
def test_an_allys_intimidate_is_an_offer_unseen(answer, total, red, green):
    scene = Scene(
        red=offense(does=[answer]), blue=defense(), green=using(offense_ally, "intimidate-29")
    )
    assert scene.until("dominion-rewards.swap").source is None
    assert "intimidate-29" not in repr(scene.view("red"))
    scene.run()
    assert (scene.totals, scene.hand("red"), scene.hand("green")) == ((total, 10), red, green)


def test_oracle_does_not_see_an_intimidate():
    scene = Scene(red=offense("oracle", hand=["negotiate"]), blue=using(defense, "intimidate-19"))
    scene.until("ask.card", "red")
    assert not scene.logged("log.reveals")


@pytest.mark.parametrize(
    ("card", "total"), [("reinforcement-4", 17), ("reinforcement-x", 16), ("kicker-4", 43)]
)
def test_what_adds_to_three_ships_and_a_10(card, total):
    assert play(red=using(offense, card, ships=3), blue=defense()).totals == (total, 10)


def test_reverse_polarity_turns_both_attacks_and_leaves_compensation_alone():
    assert play(red=offense(), blue=using(defense, "kicker-minus-1")).totals == (-6, -2)
    scene = play(
        red=offense(hand=["quash"] * 5), blue=using(defense, "kicker-minus-1", card="negotiate")
    )
    assert scene.hand("blue") == ["quash"] * 4


def test_self_destruct_loses_for_both_without_compensation():
    scene = play(
        red=offense(hand=["quash"]),
        blue=using(defense, "kicker-1", card="negotiate"),
        green=offense_ally(),
    )
    assert (scene.outcome, scene.hand("blue")) == ("both-lose", [])
    assert [scene.warp(each) for each in ("red", "blue", "green")] == [4, 4, 4]


@pytest.mark.parametrize(("card", "totals"), [("attack-10", (26, 14)), ("negotiate", None)])
def test_duplicity_costs_its_players_allies_their_ships(card, totals):
    scene = play(
        red=using(offense, "kicker-2-duplicity", card=card),
        blue=defense(card=card),
        green=offense_ally(ships=2),
        deal=True,
    )
    assert (scene.totals, scene.warp("green"), scene.score("green"), scene.score("red")) == (
        totals,
        2,
        0,
        1,
    )


def test_rifts_give_a_home_colony_or_two_cards():
    scene = play(
        red=offense(),
        blue=defense(),
        green=using(bystander, "rift-1", colonies={"green-5": 0}),
        yellow=using(bystander, "rift-2"),
        start="regroup",
    )
    assert (scene.homes("green"), len(scene.hand("yellow"))) == (5, 2)


def test_rifts_cost_a_thief_a_colony_or_two_cards():
    thief = {"card": "negotiate", "ships": 1, "hand": ["quash"] * 3}
    scene = play(red=offense(**thief), blue=defense(hand=["rift-1"]))
    assert (scene.homes("red"), scene.warp("red"), scene.hand("red")) == (4, 1, ["quash"] * 3)
    assert play(red=offense(**thief), blue=defense(hand=["rift-2"])).hand("red") == ["quash"]


def test_a_main_player_may_lay_an_intimidate_before_the_invitations_and_a_blinding():
    scene = play(
        red=offense("laser"),
        blue=defense(card="intimidate-19", hand=["attack-04"]),
    )
    assert scene.totals == (14, 23)


@pytest.mark.parametrize(
    ("window", "option"),
    [
        ("Launched", "intimidate-29:red"),
        ("Launched", "intimidate-29:blue"),
        ("Answered", "intimidate-29"),
    ],
)
def test_an_intimidate_can_be_offered_before_the_alliances_are_settled(window, option):
    scene = Scene(
        red=offense(does=["green"]),
        blue=defense(),
        green=offense_ally(hand=["intimidate-29"]),
        yellow=defense_ally(),
    )
    scene.answer(scene.until(window, "green"), option)
    assert (scene.run().totals, scene.hand("red")) == ((37, 14), ["attack-10"])


def test_an_onlooker_who_joins_nobody_gets_their_intimidate_back():
    scene = play(red=offense(), blue=defense(), green=using(bystander, "intimidate-29"))
    assert len(scene.logged("dominion-rewards.offers")) == 1
    assert (scene.totals, scene.hand("green")) == ((14, 10), ["intimidate-29"])
