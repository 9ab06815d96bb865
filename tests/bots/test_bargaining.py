import pytest

from cosmic_tui.bots import LEVELS, Sight, make_bot
from cosmic_tui.bots.playing import bargain
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.public.decisions import parse_term
from tests.kit import Scene, bystander, defense, offense

THINKERS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
HAND = ["attack-04", "attack-06", "attack-40"]
FOR_RED, FOR_BLUE = "colony:1:0:blue-2", "colony:0:1:red-2"


def talks(red=0, blue=0, hand=HAND, **more):
    def abroad(count):
        return {f"green-{number}": 1 for number in range(1, count + 1)}

    scene = Scene(
        red=offense(card="negotiate", hand=hand, colonies=abroad(red)),
        blue=defense(card="negotiate", hand=hand, colonies=abroad(blue)),
        green=bystander(hand=HAND),
        **more,
    )
    scene.until("ask.deal")
    return scene.game


def blue_replies(game, level, offer, round=1):
    bot = make_bot(level, rulebook(), 1, 0)
    return bot.haggle(game.decisions[1], Sight(game, 1), offer, round)


def agreed(game, level, seed=0):
    bots = [make_bot(level, rulebook(), seat, seed) for seat in game.seats]
    return bargain(game, game.decisions, bots)


def settlers(terms):
    return {term.taker for term in map(parse_term, terms) if term.kind == "colony"}


@THINKERS
def test_a_colony_for_a_colony_is_offered_and_taken(level):
    assert blue_replies(talks(), level, [FOR_RED, FOR_BLUE]).accept
    assert settlers(agreed(talks(), level)) == {0, 1}


@THINKERS
@pytest.mark.parametrize("round", [1, 50])
def test_no_price_buys_the_game(level, round):
    reply = blue_replies(talks(red=4), level, [FOR_RED, FOR_BLUE, "card:0:1:attack-40"], round)
    assert not reply.accept
    assert (reply.reason.key, reply.reason.values) == ("bots.gives-game", {"who": [0]})
    assert 0 not in settlers(reply.counter or [])


@THINKERS
def test_a_grasping_offer_is_countered_with_a_reason(level):
    game = talks()
    reply = blue_replies(game, level, [FOR_RED, "any-card:1:0:", "any-card:1:0:"])
    assert (reply.accept, reply.reason.key) == (False, "bots.lopsided")
    assert 1 in settlers(reply.counter)
    game.decisions[0].check(reply.counter)


@THINKERS
def test_it_does_not_promise_a_card_that_it_lacks(level):
    reply = blue_replies(talks(), level, [FOR_BLUE, "card:1:0:attack-30"])
    assert not reply.accept


@THINKERS
def test_a_win_is_shared_while_others_are_close_behind(level):
    rivals = {
        colour: bystander(hand=HAND, colonies={f"green-{number}": 1 for number in range(1, 5)})
        for colour in ("yellow", "purple")
    }
    assert settlers(agreed(talks(red=4, blue=4, hand=HAND[:2], **rivals), level)) == {0, 1}


def test_hard_will_not_share_a_win_that_it_is_likely_to_have_alone():
    reply = blue_replies(talks(red=4, blue=4), "hard", [FOR_RED, FOR_BLUE])
    assert (reply.accept, reply.reason.key) == (False, "bots.win-alone")


@pytest.mark.parametrize("level", LEVELS)
def test_a_deal_among_the_whole_table_is_one_that_all_can_keep(level):
    game = talks(hazards=["galactic-council"])
    assert len(game.decisions) == 3
    terms = agreed(game, level)
    for decision in game.decisions:
        decision.check(terms)
    assert level == "random" or settlers(terms) == {0, 1, 2}


@THINKERS
def test_no_deal_is_made_that_wins_an_alien_the_game_in_its_own_way(level):
    scene = Scene(
        red=offense("tick-tock", card="negotiate", hand=HAND, tokens=1),
        blue=defense(card="negotiate", hand=HAND),
        green=bystander(hand=HAND),
    )
    scene.until("ask.deal")
    reply = blue_replies(scene.game, level, [FOR_BLUE, "card:0:1:attack-40"])
    assert (reply.accept, reply.counter, reply.reason.key) == (False, None, "bots.gives-game")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_repeating_an_offer_gains_nothing(level):
    game, junk = talks(), [FOR_RED, "any-card:0:1:", "any-card:0:1:"]
    replies = [blue_replies(game, level, junk, round) for round in range(1, 20)]
    assert not any(reply.accept for reply in replies)
    assert len({tuple(reply.counter) for reply in replies if reply.counter}) == 1
    assert replies[-1].counter is None


def test_it_asks_for_less_once_the_other_side_does():
    def cards_asked(cards_demanded):
        offer = [FOR_RED, FOR_BLUE, *["any-card:1:0:"] * cards_demanded]
        return blue_replies(talks(), "hard", offer).counter.count("any-card:0:1:")

    assert cards_asked(3) >= cards_asked(1) == 0


@THINKERS
def test_naming_its_cards_does_not_tell_which_it_holds(level):
    held, lacked = ([FOR_RED, f"card:1:0:{card}"] for card in ("attack-40", "attack-30"))
    assert blue_replies(talks(), level, held) == blue_replies(talks(), level, lacked)
