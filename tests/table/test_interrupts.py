import re

import pytest

from cosmic_tui.table import protocol as p
from cosmic_tui.table.setup import HouseRules
from cosmic_tui.table.timing import Timing
from tests.table.sitting import (
    PLAIN,
    Screen,
    game_of,
    press_enter,
    reach,
    seated,
    staged,
    until,
)
from tests.table.wire import encode

ZAP, PLUS = "cosmic-zap", "reinforcement-3"
CARD = "ask.card"
LONG_BEATS = Timing(line=0, beat=600)


def second_encounter(table):
    return lambda: game_of(table).state.encounters > 1


def first_encounter(screen):
    return [f for f in screen.frames if not f.view.encounter or f.view.encounter.number < 2]


def asks(screen):
    return [f.prompt.decision for f in first_encounter(screen) if isinstance(f.prompt, p.Ask)]


def at_window(screen, key):
    return lambda: isinstance(screen.prompt, p.Anyone) and screen.prompt.prompt.key == key


def at_response(screen):
    beat = game_of(screen.table).beat
    return beat and beat.scale == "response" and isinstance(screen.prompt, p.Anyone)


async def no_allies(screens):
    """Plays on to the choice of cards."""
    while not any(screen.topic == CARD for screen in screens):
        screen = next(each for each in screens if each.enter())
        await (screen.pick() if screen.topic == "ask.invite" else screen.do(screen.enter()))


# Alone


async def test_an_ordinary_attack_takes_at_most_eight_questions():
    table = staged([0], [PLAIN, PLAIN, PLAIN, PLAIN])
    async with seated(table, [0]) as [red]:
        await press_enter([red], until=second_encounter(table))
    assert 4 <= len(asks(red)) <= 8
    assert all(isinstance(frame.prompt, p.Ask) for frame in first_encounter(red))


async def test_an_encounter_of_others_asks_nothing_but_to_ally():
    table = staged([2], [PLAIN, PLAIN, [*PLAIN, PLUS]], powers={0: "virus"})
    async with seated(table, [2]) as [green]:
        if green.topic == "ask.ally":
            await green.pick("stay-out")
        assert green.logged("log.totals")
    assert {decision.prompt.key for decision in asks(green)} <= {"ask.ally"}


@pytest.mark.parametrize(
    ("mine", "asked"), [("attack-40", False), ("attack-12", True), ("attack-01", False)]
)
async def test_a_reinforcement_is_offered_where_it_can_turn_the_encounter(mine, asked):
    # With no allies, one ship and 12 against four ships and 10 is behind by one.
    table = staged([0], [[mine, "attack-00", PLUS], ["attack-10"], []])
    for planet in game_of(table).system(2):  # so that Green cannot ally
        game_of(table).shift(2, planet, "warp", game_of(table).count(2, planet))
    game_of(table).index_board()
    async with seated(table, [0]) as [red]:
        await red.pick("blue-1")
        await red.pick("red-1")
        await red.pick()
        await red.pick(mine)
        assert (red.topic == "window.Revealed") == asked


async def zapper(*intents):
    table = staged([1], [PLAIN, [*PLAIN, ZAP], PLAIN], powers={0: "virus"})
    async with seated(table, [1]) as [blue]:
        await blue.do(*intents)
        await press_enter([blue], until=second_encounter(table))
    return any(option.card == ZAP for decision in asks(blue) for option in decision.options)


async def test_a_legal_zap_is_offered_unless_it_is_set_to_never():
    assert await zapper()
    assert not await zapper(p.SetStop(ZAP, "never"))
    assert await zapper(p.SetStop(ZAP, "never"), p.SetStop(ZAP, "ask"))


async def test_nobody_is_asked_to_zap_their_own_power():
    table = staged([0], [[*PLAIN, ZAP], PLAIN, PLAIN], powers={0: "virus"})
    async with seated(table, [0]) as [red]:
        await press_enter([red], until=second_encounter(table))
    assert red.logged("log.uses-power")
    assert not any(decision.window for decision in asks(red))


async def test_a_hold_stops_at_the_next_chance_whatever_the_setting():
    assert await zapper(p.SetStop(ZAP, "never"), p.Hold(1))
    assert not await zapper(p.SetStop(ZAP, "never"), p.Hold(1), p.Hold(1))


async def test_a_last_encounter_card_is_played_unasked_only_when_alone():
    table = staged([1], [PLAIN, ["attack-06"], PLAIN])
    async with seated(table, [1]) as [blue]:
        await press_enter([blue], until=lambda: blue.logged("log.totals"))
    assert CARD not in [decision.prompt.key for decision in asks(blue)]
    async with seated(staged([1, 2], [PLAIN, ["attack-06"], PLAIN]), [1], [2]) as screens:
        await reach(screens, CARD)
        assert screens[0].options == ["attack-06"]


async def test_bots_play_at_reading_speed_until_hurried():
    table = staged([1], [PLAIN] * 3, timing=Timing(line=600, longest_pause=600))
    async with seated(table, [1]) as [blue]:
        assert blue.prompt == p.Waiting([], hurry=True)
        await blue.do(p.Hurry())
        assert blue.topic == "ask.invite"
        await blue.pick("green")
        assert blue.prompt == p.Waiting([], hurry=True)
        await blue.do(p.SetPace("instant"))
        assert blue.frame.pace == "instant"
        assert isinstance(blue.prompt, p.Ask)


async def test_a_pause_for_reading_ends_by_itself():
    async with seated(staged([1], [PLAIN] * 3, timing=Timing(line=0.005)), [1]) as [blue]:
        await until(lambda: blue.topic == "ask.invite")
        assert any(frame.prompt == p.Waiting([], hurry=True) for frame in blue.frames)


async def test_a_card_comes_with_its_total_and_advice_on_request():
    async with seated(staged([0], [PLAIN] * 3, powers={0: "virus"}), [0]) as [red]:
        await no_allies([red])
        ships = red.frame.view.encounter.offense.ships[0]
        assert red.prompt.previews["attack-08"].total == 8 * ships
        assert red.prompt.advice is None
        await red.do(p.Hint(red.prompt.decision.id))
        assert red.prompt.advice.picks == red.prompt.cursor


# One keyboard


async def test_an_ordinary_encounter_has_two_hand_overs_and_a_few_beats():
    table = staged([0, 1, 2], [PLAIN] * 3)
    async with seated(table, [0, 1, 2]) as [keys]:
        await press_enter([keys], until=second_encounter(table))
    prompts = [frame.prompt for frame in first_encounter(keys)]
    assert [prompt.seat for prompt in prompts if isinstance(prompt, p.Curtain)] == [0, 1]
    assert 1 <= sum(isinstance(prompt, p.Anyone) for prompt in prompts) <= 4


@pytest.mark.parametrize("holdings", [[[0, 1, 2], []], [[0], [1], [2], []]])
async def test_nothing_that_others_are_sent_depends_on_what_a_player_holds(holdings):
    async def seen(extra):
        table = staged([0, 1, 2], [PLAIN, PLAIN, [*PLAIN, *extra]], powers={0: "virus"})
        async with seated(table, *holdings) as screens:
            while not second_encounter(table)():
                screen = next(each for each in screens if each.enter())
                if isinstance(screen.prompt, p.Ask):
                    await screen.pick(*screen.prompt.decision.default)
                else:
                    await screen.do(screen.enter())
        sent = [encode(screen.updates) for screen in screens if screen.seats != [2]]
        # The adviser rolls dice for the cursor, from a seed that no player sees.
        return [re.sub(rb'"cursor":\[.*?]', b"", each) for each in sent]

    assert await seen([ZAP, PLUS, "plague", "force-field"]) == await seen(["attack-04"] * 4)


@pytest.mark.parametrize("holds_zap", [True, False])
async def test_a_claim_looks_the_same_whether_or_not_there_is_a_card(holds_zap):
    hand = [*PLAIN, ZAP if holds_zap else "attack-04"]
    table = staged([0, 1, 2], [PLAIN, PLAIN, hand], powers={0: "virus"})
    async with seated(table, [0, 1, 2]) as [keys]:
        await press_enter([keys], until=lambda: at_response(keys))
        await keys.do(p.Claim(keys.prompt.number, 2))
        assert (keys.prompt, keys.frame.view.seat) == (p.Curtain(2), None)
        await keys.do(p.Lift(1))
        assert keys.prompt == p.Curtain(2)
        await keys.do(p.Lift(2))
        assert keys.frame.view.seat == 2
        assert isinstance(keys.prompt, p.Ask if holds_zap else p.Anyone)
        await (keys.pick("pass") if holds_zap else keys.do(p.GoOn(keys.prompt.number)))
        assert at_response(keys), "the others still have their chance"
        assert (keys.frame.view.seat, keys.prompt.claimed) == (None, [2])


async def test_a_second_claimant_can_zap_after_the_first_has_passed():
    table = staged([0, 1, 2], [PLAIN, [*PLAIN, ZAP], [*PLAIN, ZAP]], powers={0: "virus"})
    async with seated(table, [0, 1, 2]) as [keys]:
        await press_enter([keys], until=lambda: at_response(keys))
        for seat, option in ((1, 0), (2, 1)):
            await keys.do(p.Claim(keys.prompt.number, seat))
            await keys.do(p.Lift(seat))
            await keys.pick(keys.options[option])
        await press_enter([keys], until=lambda: keys.frame.view.players[0].powers[0].zapped)
        hands = [[card.face for card in game_of(table).view(s).players[s].hand] for s in (1, 2)]
        assert [ZAP in hand for hand in hands] == [True, False]


async def test_a_claim_at_the_reveal_reaches_the_reinforcement_with_one_curtain():
    async with seated(staged([0, 1, 2], [PLAIN, [*PLAIN, PLUS], PLAIN]), [0, 1, 2]) as [keys]:
        await press_enter([keys], until=at_window(keys, "window.Revealed"))
        await keys.do(p.Claim(keys.prompt.number, 1))
        await keys.do(p.Lift(1))
        before = keys.frame.view.encounter.defense.total
        await keys.pick(f"{PLUS}:defense")
        await press_enter([keys], until=at_window(keys, "window.Revealed"))
        assert (keys.frame.view.encounter.defense.total, keys.frame.view.seat) == (before + 3, None)


async def test_a_claim_holds_until_the_next_beat_and_can_be_given_up():
    async def curtains(give_up):
        async with seated(staged([0, 1, 2], [PLAIN] * 3), [0, 1, 2]) as [keys]:
            await keys.do(p.Claim(keys.prompt.number, 2))
            await keys.do(p.Lift(2))
            await keys.do(p.PutAway() if give_up else p.GoOn(keys.prompt.number))
            await press_enter([keys], until=at_window(keys, "window.AlliancesFormed"))
            before = sum(frame.prompt == p.Curtain(2) for frame in keys.frames)
            await press_enter([keys], until=at_window(keys, "window.Revealed"))
            assert before == sum(frame.prompt == p.Curtain(2) for frame in keys.frames)
            return before

    assert await curtains(give_up=True) == 1
    assert await curtains(give_up=False) > 1


async def test_a_hand_or_a_hint_on_the_public_screen_takes_a_curtain():
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0, 1, 2]) as [keys]:
        await reach([keys], "ask.planet")
        asked = keys.prompt
        await keys.do(p.Peek(2))
        assert keys.prompt == p.Curtain(2, optional=True)
        await keys.do(p.Lift(2))
        assert (keys.frame.view.seat, keys.prompt) == (2, p.Waiting([0]))
        await keys.do(p.PutAway())
        assert (keys.frame.view.seat, keys.prompt) == (None, asked)
        await keys.do(p.Hint(asked.decision.id))
        assert keys.prompt == p.Curtain(0, optional=True)
        await keys.do(p.Lift(0))
        await keys.pick(*keys.prompt.advice.picks)
        assert keys.frame.view.seat is None


# Own terminals


async def test_both_main_players_choose_at_once():
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0], [1], [2]) as (red, blue, green):
        await reach([red, blue, green], CARD)
        assert (red.topic, blue.topic, green.prompt) == (CARD, CARD, p.Waiting([0, 1]))
        await blue.pick("attack-06")
        assert (red.topic, blue.prompt) == (CARD, p.Waiting([0]))


async def test_a_beat_is_as_long_for_all_and_a_claim_is_not_seen():
    table = staged([0, 1], [PLAIN, [*PLAIN, "plague"], PLAIN], timing=LONG_BEATS)
    async with seated(table, [0], [1]) as (red, blue):
        assert (red.prompt.seconds, red.prompt.playable) == (600, [])
        assert (blue.prompt.seconds, blue.prompt.playable) == (600, ["plague"])
        sent = len(red.updates)
        await red.do(p.GoOn(red.prompt.number))
        await blue.do(p.Claim(blue.prompt.number, 1))
        await blue.pick(blue.options[1])
        assert len(red.updates) == sent


async def test_anyone_can_hold_a_beat_past_its_end():
    table = staged([0, 1], [PLAIN] * 3, timing=Timing(line=0, beat=0.3))
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.Claim(blue.prompt.number, 1))
        await until(lambda: red.prompt == p.Waiting([]))
        assert (blue.prompt.seconds, blue.prompt.claimed) == (None, [1])
        await blue.do(p.GoOn(blue.prompt.number))
        assert red.topic == "ask.planet"


async def test_a_beat_waits_for_a_player_who_has_dropped():
    table = staged([0, 1], [PLAIN] * 3)
    async with seated(table, [0]) as [red]:
        assert (red.prompt, red.logged("log.destiny")) == (p.Waiting([1]), [])
        await Screen(table, [1]).do()
        assert red.topic == "ask.planet"


async def test_a_card_set_to_always_claims_the_beat_itself():
    table = staged([0, 1], [PLAIN, [*PLAIN, ZAP], PLAIN], powers={0: "virus"})
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.SetStop(ZAP, "always"))
        await press_enter([red, blue], until=lambda: blue.topic and blue.prompt.decision.window)
        assert (blue.frame.stops, red.frame.stops) == ({ZAP: "always"}, {})
        assert blue.prompt.decision.options[1].card == ZAP
        assert red.prompt == p.Waiting([])


async def test_a_power_that_needs_a_hidden_card_gets_a_beat_of_its_own():
    async def windows(powers):
        async with seated(staged([0, 1, 2], [PLAIN] * 3, powers=powers), [0, 1, 2]) as [keys]:
            await reach([keys], "ask.planet")
        return [f.prompt.prompt.key for f in keys.frames if isinstance(f.prompt, p.Anyone)]

    assert await windows({}) == ["window.EncounterStarts"]
    assert await windows({2: "citadel"}) == ["window.EncounterStarts", "window.DestinyDone"]


async def test_a_card_whose_moment_has_no_beat_is_mentioned_to_its_holder_alone():
    async with seated(
        staged([0, 1], [[*PLAIN, "flare-trader"], PLAIN, PLAIN]), [0], [1]
    ) as screens:
        await reach(screens, CARD)
    red, blue = ([key for key in each.notices if key != "table.joined"] for each in screens)
    assert (red, blue) == (["table.no-beat", "table.passed-over"], [])


@pytest.mark.parametrize(
    ("powers", "named"),
    [({}, ["flare-zombie"]), ({1: "sorcerer"}, ["flare-sorcerer", "flare-zombie"])],
)
async def test_at_one_keyboard_such_cards_are_named_once_behind_the_curtain(powers, named):
    hand = [*PLAIN, ZAP, PLUS, "kicker-2", "flare-virus", "flare-sorcerer", "flare-zombie"]
    async with seated(staged([0, 1], [PLAIN, hand, PLAIN], powers=powers), [0, 1]) as [keys]:
        for seat, notices in ((0, 0), (1, 1), (1, 1)):
            await keys.do(p.Peek(seat))
            await keys.do(p.Lift(seat))
            assert len(keys.notices) == notices
            await keys.do(p.PutAway())
    [at] = [n for n, update in enumerate(keys.updates) if isinstance(update, p.Notice)]
    assert sorted(keys.updates[at].message.values["cards"]) == named
    assert keys.updates[at - 1].view.seat == 1


async def test_at_one_keyboard_always_stops_for_a_card_with_no_beat_and_for_no_other():
    async def private_chances(*cards):
        hands = [[*PLAIN, "flare-trader", ZAP], PLAIN, PLAIN]
        async with seated(staged([0, 1], hands, powers={1: "virus"}), [0, 1]) as [keys]:
            await keys.do(p.Peek(0))
            await keys.do(p.Lift(0))
            await keys.do(*(p.SetStop(card, "always") for card in cards), p.PutAway())
            while not second_encounter(keys.table)():
                asked = isinstance(keys.prompt, p.Ask) and keys.prompt.decision.window
                await (keys.pick("pass") if asked else keys.do(keys.enter()))
        return {option.card for each in asks(keys) if each.window for option in each.options[1:]}

    assert await private_chances() == set()
    assert await private_chances("flare-trader", ZAP) == {"flare-trader"}


async def test_a_play_in_a_later_window_leaves_the_beat_to_the_others():
    async with seated(staged([0, 1], [[*PLAIN, "kicker-2"], PLAIN, PLAIN]), [0, 1]) as [keys]:
        await press_enter([keys], until=at_window(keys, "window.AlliancesFormed"))
        game = game_of(keys.table)
        await keys.do(p.Claim(keys.prompt.number, 0))
        await keys.do(p.Lift(0))
        await keys.pick("kicker-2")
        assert at_window(keys, "window.AlliancesFormed")()
        await keys.do(keys.enter())
        assert [played.seat for played in game.state.encounter.played] == [0]


async def test_a_defense_with_a_new_hand_gets_a_beat_for_its_kicker():
    async with seated(staged([0, 1], [PLAIN, [], PLAIN]), [0, 1]) as [keys]:
        await reach([keys], CARD)
    beats = [f.prompt.prompt.key for f in keys.frames if isinstance(f.prompt, p.Anyone)]
    assert beats[-2:] == ["window.AlliancesFormed", "window.BeforeCards"]


async def test_the_turn_clock_takes_the_default():
    quick = Timing(line=0, beat=0, clock_second=0.01)
    table = staged([0, 1], [PLAIN] * 3, house=HouseRules(turn_seconds=10), timing=quick)
    async with seated(table, [0], [1]) as (red, _):
        first = red.frames[0]
        assert first.clock.kind == "turn"
        await until(lambda: red.logged("log.aims"))
        assert [red.logged("log.aims")[0]["at"]] == first.prompt.decision.default
        assert "table.turn-time" in red.notices


async def test_time_that_ran_out_at_a_beat_is_not_taken_from_the_next_question(wait):
    table = staged([0, 1], [PLAIN] * 3, house=HouseRules(turn_seconds=900), timing=LONG_BEATS)
    async with seated(table, [0], [1]) as (red, blue):
        await red.do(p.Claim(red.prompt.number, 0))
        wait(901)
        await blue.do(p.Hurry())
        assert red.notices.count("table.turn-time") == 1
        assert (red.topic, red.frame.clock.left) == ("ask.planet", 900)


async def test_a_beat_waits_for_the_only_player_who_was_left(wait):
    table = staged([0, 1], [PLAIN] * 3, timing=Timing(line=0, beat=600, grace=0))
    async with seated(table, [0]) as [red]:
        await red.do(p.Lend(1))
        beat = red.prompt.prompt
        await red.drop()
        wait(601)
        red = Screen(table, [0])
        await red.do()
        assert red.prompt.prompt == beat


@pytest.mark.parametrize(
    ("card", "powers", "shown"),
    [("attack-01", {}, False), ("negotiate", {}, True), ("attack-01", {2: "warhawk"}, True)],
)
async def test_payouts_get_a_beat_only_where_something_could_be_paid(card, powers, shown):
    table = staged([0, 1], [["attack-40"] * 2, [card], PLAIN], powers=powers)
    async with seated(table, [0, 1]) as [keys]:
        await no_allies([keys])
        await reach([keys], "ask.second")
    beats = [f.prompt.prompt.key for f in keys.frames if isinstance(f.prompt, p.Anyone)]
    assert ("window.Payouts" in beats) == shown


async def at_second(holdings, spare):
    """Red wins with one attack, and keeps the spare card. The screens as Red is asked to go on."""
    people = [seat for seats in holdings for seat in seats]
    table = staged(people, [["attack-40", spare], ["attack-01"], PLAIN])
    async with seated(table, *holdings) as screens:
        red, state = screens[0], game_of(table).state
        while red.topic != "ask.second" and state.turn.seat == 0:
            screen = next(each for each in screens if each.enter())
            if screen.topic == CARD:
                await screen.pick("attack-01" if screen.prompt.decision.seat else "attack-40")
            elif screen.topic in ("ask.planet", "ask.launch", "ask.invite"):
                await screen.pick(
                    *[] if screen.topic == "ask.invite" else screen.prompt.decision.default
                )
            else:
                await screen.do(screen.enter())
        return [screen.frame for screen in screens]


async def test_nobody_learns_that_the_offense_has_no_card_for_a_second_encounter():
    [alone] = await at_second([[0]], ZAP)
    assert alone.view.turn != 0
    red, blue = await at_second([[0], [1]], ZAP)
    assert [option.id for option in red.prompt.decision.options] == red.prompt.cursor == ["no"]
    assert blue == (await at_second([[0], [1]], "attack-06"))[1]
    [shared], [with_a_card] = [await at_second([[0, 1]], spare) for spare in (ZAP, "attack-06")]
    assert shared.prompt.decision.prompt.key == "ask.second"
    assert shared == with_a_card


async def test_at_one_keyboard_a_claim_ends_when_its_card_is_played():
    async with seated(staged([0, 1, 2], [PLAIN, PLAIN, [*PLAIN, "plague"]]), [0, 1, 2]) as [keys]:
        await keys.do(p.Claim(keys.prompt.number, 2))
        await keys.do(p.Lift(2))
        await keys.pick(keys.options[1])
        played = len(keys.frames)
        await reach([keys], "ask.planet")
    assert keys.logged("log.ships-lost")
    looks = [f for f in keys.frames[played:] if isinstance(f.prompt, p.Anyone) and f.view.seat == 2]
    assert not looks and not keys.frames[-1].holding
