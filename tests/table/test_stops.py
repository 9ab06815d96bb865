"""Where the game stops for a player who has a screen of their own, and what it says is at stake."""

import pytest

from cosmic_tui.table import protocol as p
from cosmic_tui.table.setup import HouseRules
from cosmic_tui.table.timing import Timing
from tests.table.sitting import (
    PLAIN,
    SLOW,
    Screen,
    asks,
    first_encounter,
    game_of,
    play_on,
    press_enter,
    reach,
    seated,
    second_encounter,
    staged,
    until,
)

ZAP, PLUS = "cosmic-zap", "reinforcement-3"
CARD = "ask.card"
NO_STOPS = p.Choices(stops=False)


def last_calls(screen):
    return [frame.prompt for frame in screen.frames if isinstance(frame.prompt, p.LastCall)]


def offered(screen, card):
    return [each for each in asks(screen) if each.window and card in [o.card for o in each.options]]


def at_stake(screen):
    return {
        option: (s.if_passed, s.fact.key, s.grave) for option, s in screen.prompt.stakes.items()
    }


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


@pytest.mark.parametrize(
    ("attack", "defense", "asked"),
    [
        ("attack-15", "attack-04", True),
        ("attack-40", "attack-04", False),
        ("attack-06", "negotiate", False),
    ],
)
async def test_an_ally_is_not_asked_for_a_reinforcement_that_cannot_matter(attack, defense, asked):
    table = staged([0, 1, 2], [[attack], [defense], [*PLAIN, PLUS]])
    async with seated(table, [0], [1], [2]) as screens:
        await play_on(
            screens, until=lambda: screens[0].logged("log.outcome-offense"), invite=["green"]
        )
    assert bool(offered(screens[2], PLUS)) == asked


async def test_reinforcements_that_win_only_together_are_said_to_matter():
    table = staged([0, 1], [["attack-08"], ["attack-04", PLUS, "reinforcement-2"], PLAIN])
    async with seated(table, [0], [1]) as (red, blue):
        await play_on([red, blue], until=lambda: blue.topic == "window.Revealed")
        totals = blue.frame.view.encounter
        assert totals.offense.total - totals.defense.total == 4
        assert at_stake(blue)[f"{PLUS}:defense"] == (True, "stake.side-loses", True)


async def zapper(*intents):
    """Blue's 20 beats Red's 6, unless the Virus multiplies it."""
    table = staged([1], [["attack-10"], ["attack-20", "attack-20", ZAP], []], powers={0: "virus"})
    async with seated(table, [1]) as [blue]:
        await blue.do(*intents)
        await play_on([blue], until=second_encounter(table))
    return bool(offered(blue, ZAP))


async def test_a_zap_that_matters_is_offered_unless_it_is_set_to_never():
    assert await zapper()
    assert not await zapper(p.SetStop(ZAP, "never"))
    assert await zapper(p.SetStop(ZAP, "never"), p.SetStop(ZAP, "ask"))


async def test_a_player_can_ask_to_be_stopped_at_the_next_chance_whatever_the_setting():
    assert await zapper(p.SetStop(ZAP, "never"), p.Arm())
    assert not await zapper(p.SetStop(ZAP, "never"), p.Arm(), p.Arm(False))


async def test_a_zap_on_my_own_side_does_not_stop_me_and_wait_still_reaches_it():
    hands = [["attack-20"], ["attack-10"], [*PLAIN, ZAP]]
    table = staged([0, 1, 2], hands, powers={1: "virus"}, timing=SLOW)
    async with seated(table, [0], [1], [2]) as screens:
        green = screens[2]
        await play_on(screens, until=lambda: green.logged("log.reveals"), invite=["green"])
        assert isinstance(green.prompt, p.Waiting) and not offered(green, ZAP)
        await green.do(p.Wait(2))
        assert green.prompt.past and green.prompt.cursor == ["pass"]
        [stake] = green.prompt.stakes.values()
        assert (stake.grave, stake.gain) == (True, -1)
        await green.pick(green.options[1])
        await play_on(screens, until=lambda: green.logged("log.zapped"))


async def test_the_claw_is_said_to_steal_a_planet_and_the_hint_is_to_zap_it():
    hands = [["attack-10"], ["attack-20", "attack-20", ZAP], []]
    table = staged([0, 1], hands, powers={0: "the-claw"}, claw="attack-20")
    async with seated(table, [0], [1]) as (red, blue):
        await play_on([red, blue], until=lambda: blue.topic and offered(blue, ZAP))
        [(option, stake)] = blue.prompt.stakes.items()
        assert (stake.fact.key, stake.fact.values["who"]) == ("stake.planet-stolen", 0)
        assert stake.if_passed and stake.sure and stake.grave
        await blue.do(p.Hint(blue.prompt.decision.id))
        assert blue.prompt.advice.picks == blue.prompt.cursor == [option]
        assert blue.prompt.advice.reason.key == "stake.advice-urgent"


async def test_a_hint_says_why_this_player_and_not_that():
    table = staged(
        [0],
        [[*PLAIN, "plague"], PLAIN, PLAIN * 3],
        colonies={2: ["red-1", "red-2", "blue-1", "blue-2"]},
        deck=["negotiate", "morph", "reinforcement-2", "mobius-tubes"] * 12,
    )
    async with seated(table, [0]) as [red]:
        await red.do(p.Hint(red.prompt.decision.id))
        assert red.prompt.advice.picks == ["plague:green"]
        assert red.prompt.advice.reason.key == "stake.aim-leader"


async def test_a_hush_lasts_until_my_next_turn():
    table = staged([1], [PLAIN * 4, [*PLAIN * 4, "force-field", "plague"], PLAIN * 4])
    table._flow.interrupts.set_rule(1, "plague", "always")
    async with seated(table, [1]) as [blue]:
        assert blue.topic == "window.EncounterStarts"
        await blue.do(p.Hush(blue.prompt.decision.id))
        await play_on([blue], until=lambda: blue.topic == "window.EncounterStarts")
        assert blue.frame.view.turn == 1


async def test_nobody_is_asked_to_zap_their_own_power():
    table = staged([0], [[*PLAIN, ZAP], PLAIN, PLAIN], powers={0: "virus"})
    async with seated(table, [0]) as [red]:
        await press_enter([red], until=second_encounter(table))
    assert red.logged("log.uses-power")
    assert not any(decision.window for decision in asks(red))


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
        await play_on([red], until=lambda: red.topic == CARD)
        ships = red.frame.view.encounter.offense.ships[0]
        assert red.prompt.previews["attack-08"].total == 8 * ships
        assert red.prompt.advice is None
        await red.do(p.Hint(red.prompt.decision.id))
        assert red.prompt.advice.picks == red.prompt.cursor


async def test_chores_are_left_to_the_game_by_each_players_choice():
    async def topics(choices):
        table = staged([0, 1], [["attack-40"] * 2, ["attack-01"], PLAIN], warp={0: 2})
        table._flow.interrupts.choose(0, choices)
        async with seated(table, [0], [1]) as (red, _):
            assert red.frame.choices == {0: choices}
            return red.topic, red.frame.view.players[0].warp

    assert await topics(p.Choices()) == ("ask.retrieve", 2)
    assert await topics(p.Choices(chores=True)) == ("ask.planet", 1)


# Own terminals


async def test_both_main_players_choose_at_once():
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0], [1], [2]) as (red, blue, green):
        await reach([red, blue, green], CARD)
        assert (red.topic, blue.topic, green.prompt) == (CARD, CARD, p.Waiting([0, 1]))
        await blue.pick("attack-06")
        assert (red.topic, blue.prompt) == (CARD, p.Waiting([0]))


async def test_a_stop_has_no_timer_and_no_name(wait):
    table = staged([0, 1], [["attack-10"], ["attack-20", ZAP], []], powers={0: "virus"})
    async with seated(table, [0], [1], []) as (red, blue, watcher):
        await play_on([red, blue], until=lambda: offered(blue, ZAP))
        wait(86_400)
        await red.do(p.Hurry())
        assert red.prompt == watcher.prompt == p.Waiting([])
        assert blue.topic.startswith("window.Announced") and blue.frame.clock is None


async def test_a_face_up_power_is_asked_by_name():
    async with seated(staged([0, 1], [PLAIN] * 3, powers={1: "sorcerer"}), [0], [1]) as (red, blue):
        await play_on([red, blue], until=lambda: blue.topic == "window.CardsChosen")
        assert red.prompt == p.Waiting([1])


async def test_cavalry_is_offered_its_power():
    table = staged([0, 1, 2], [PLAIN] * 3, powers={2: "cavalry"})
    async with seated(table, [0], [1], [2]) as screens:
        await play_on(screens, until=lambda: offered(screens[2], "cavalry"), invite=["green"])


async def test_a_card_set_to_always_stops_its_holder_even_with_stops_off():
    table = staged([0, 1], [PLAIN, [*PLAIN, ZAP], PLAIN], powers={0: "virus"})
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.SetStop(ZAP, "always"), p.Choose(1, NO_STOPS))
        await play_on([red, blue], until=lambda: offered(blue, ZAP))
        assert (blue.frame.stops, red.frame.stops) == ({ZAP: "always"}, {})
        assert red.prompt == p.Waiting([])


async def test_with_stops_off_a_player_goes_on_by_key_and_calls_wait():
    table = staged([0, 1], [["attack-10"], ["attack-20", ZAP], []], powers={0: "virus"})
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.Choose(1, NO_STOPS))
        await play_on([red, blue], until=lambda: red.logged("log.outcome-offense"))
        assert not offered(blue, ZAP) and blue.frame.within_reach == [ZAP]
        assert (blue.frame.tempting, red.frame.tempting) == ([ZAP], [])
        await blue.do(p.Wait(1))
        await blue.pick(blue.options[1])
        assert "table.wait-went-back" in red.notices
        assert red.logged("log.outcome-defense") and not red.logged("log.outcome-offense")


@pytest.mark.parametrize(("held", "calls"), [(PLUS, ["window.BeforeDestiny"]), ("attack-04", [])])
async def test_alone_with_stops_off_a_last_call_comes_only_with_something_to_play(held, calls):
    table = staged([0], [["attack-10", "attack-10", held], ["attack-20"] * 2, PLAIN])
    table._flow.interrupts.choose(0, NO_STOPS)
    async with seated(table, [0]) as [red]:
        await play_on([red], until=lambda: len(red.logged("log.destiny")) > 1)
    assert [call.moment.key for call in last_calls(red)] == calls


async def test_a_last_call_comes_to_the_others_for_a_card_and_not_to_its_player():
    table = staged([0, 1], [[*PLAIN, "plague", "card-zap"], PLAIN, PLAIN])
    for seat in (0, 1):
        table._flow.interrupts.choose(seat, NO_STOPS)
    async with seated(table, [0], [1]) as (red, blue):
        await red.do(p.Wait(0))
        await red.pick("plague:green")
        called = len(last_calls(red))
        assert not red.enter()
        assert isinstance(blue.prompt, p.LastCall) and not blue.logged("log.discards")
        await press_enter([blue], until=lambda: blue.logged("log.discards"))
        assert [call.moment.key for call in last_calls(red)[called:]] == ["window.BeforeDestiny"]


async def test_a_last_call_names_what_anyone_might_have_played_since_the_one_before():
    table = staged([0, 1], [["attack-10"] * 2, ["attack-20"] * 2, PLAIN])
    table._flow.interrupts.choose(1, NO_STOPS)
    async with seated(table, [0], [1]) as (red, blue):
        await play_on([red, blue], until=lambda: len(red.logged("log.destiny")) > 1)
    first, *_, last = last_calls(blue)
    assert (first.artifacts, first.kinds) == (["mobius-tubes", "plague"], ["flare"])
    assert last.artifacts == ["emotion-control", "ionic-gas", "mobius-tubes", "plague"]
    assert last.kinds == ["reinforcement", "flare"]


async def test_an_answer_waits_while_another_player_looks():
    table = staged([0, 1], [PLAIN, [*PLAIN, "force-field"], PLAIN])
    async with seated(table, [0], [1]) as (red, blue):
        sent = len(red.updates)
        await blue.do(p.Wait(1))
        assert isinstance(blue.prompt, p.NoChance) and len(red.updates) == sent
        await red.pick("blue-2")
        assert red.prompt == p.Waiting([]) and not red.logged("log.aims")
        await blue.do(blue.enter())
        assert red.logged("log.aims") == [{"who": 0, "at": "blue-2"}]


@pytest.mark.parametrize("choices", [p.Choices(), NO_STOPS])
async def test_two_players_who_are_never_connected_together_can_play(choices):
    hands = [[*PLAIN, "negotiate", ZAP, PLUS]] * 2 + [PLAIN]
    async with staged([0, 1], hands, powers={0: "virus", 1: "sorcerer"}) as table:
        for visit in range(200):
            screen = Screen(table, [visit % 2])
            await screen.do(p.Choose(visit % 2, choices))
            await press_enter([screen], until=lambda s=screen: not s.enter())
            await screen.drop()
            if game_of(table).state.encounters > 4:
                break
        assert game_of(table).state.encounters > 4 and not table.faults


async def test_a_player_with_stops_off_misses_nothing_by_being_away():
    table = staged([0, 1], [PLAIN, [*PLAIN, ZAP], PLAIN], powers={0: "macron"})
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.Choose(1, NO_STOPS))
        await blue.drop()
        await play_on([red], until=lambda: not red.enter())
        assert red.prompt == p.Waiting([1])
        blue = Screen(table, [1])
        while not red.logged("log.uses-power"):
            await blue.do()
            await blue.do(blue.enter())
            await blue.drop()
            await play_on([red], until=lambda: not red.enter())
            blue = Screen(table, [1])
        await blue.do(p.Wait(1))
        assert offered(blue, ZAP)


async def test_the_turn_clock_takes_the_default():
    quick = Timing(line=0, clock_second=0.01)
    table = staged([0, 1], [PLAIN] * 3, house=HouseRules(turn_seconds=10), timing=quick)
    async with seated(table, [0], [1]) as (red, _):
        first = red.frames[0]
        assert first.clock.kind == "turn"
        await until(lambda: red.logged("log.aims"))
        assert [red.logged("log.aims")[0]["at"]] == first.prompt.decision.default
        assert "table.turn-time" in red.notices


async def test_calling_wait_buys_no_time(wait):
    table = staged([0, 1], [PLAIN] * 3, house=HouseRules(turn_seconds=900))
    async with seated(table, [0], [1]) as (red, blue):
        await red.do(p.Wait(0))
        wait(901)
        await blue.do(p.Hurry())
        assert red.notices.count("table.turn-time") == 1
        assert (red.topic, red.frame.clock.left) == ("ask.launch", 900)


async def test_the_turn_clock_ends_a_look_and_goes_on_for_a_key(wait):
    table = staged([0, 1], [PLAIN] * 3, house=HouseRules(turn_seconds=900))
    table._flow.interrupts.choose(1, NO_STOPS)
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.Wait(1))
        wait(901)
        await red.do(p.Hurry())
        assert red.topic == "ask.planet"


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


async def test_a_play_that_could_do_no_good_is_within_reach_but_not_urged():
    table = staged([0, 1], [["attack-40"], ["attack-04", "reinforcement-2"], []])
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.Choose(1, NO_STOPS))
        await play_on([red, blue], until=lambda: red.logged("log.outcome-offense"))
        assert (blue.frame.within_reach, blue.frame.tempting) == (["reinforcement-2"], [])
