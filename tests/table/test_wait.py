"""Wait, at one keyboard."""

import shutil

import pytest

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.table import match
from cosmic_tui.table import protocol as p
from cosmic_tui.table.table import Table
from tests.corpus.transcripts import IN_PROGRESS
from tests.table.sitting import (
    PLAIN,
    QUICK,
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
)

ALL = [0, 1, 2]
ZAP, PLUS = "cosmic-zap", "reinforcement-3"


async def call(keys, *seats):
    """The first of them has the curtain up."""
    await keys.do(*map(p.Wait, seats))
    assert (keys.prompt.callers, keys.frame.view.seat) == (list(seats), None)
    await keys.do(keys.enter())


def last_calls(keys):
    return [f.prompt.moment.key for f in first_encounter(keys) if isinstance(f.prompt, p.LastCall)]


def viral(*extra, **options):
    """Red's 10 beats Blue's 20 only by the Virus. Blue and Green hold the extra cards."""
    hands = [["attack-10"] * 2, ["attack-20", *extra], [*PLAIN, *extra]]
    return staged(ALL, hands, powers={0: "virus"}, **options)


async def past_the_reveal(keys, **options):
    await play_on([keys], until=lambda: keys.logged("log.reveals"), **options)


async def test_an_ordinary_encounter_has_two_hand_overs_and_two_keys():
    table = staged(ALL, [PLAIN] * 3)
    async with seated(table, ALL) as [keys]:
        await play_on([keys], until=second_encounter(table))
    prompts = [frame.prompt for frame in first_encounter(keys)]
    assert [prompt.seat for prompt in prompts if isinstance(prompt, p.Curtain)] == [0, 1]
    assert last_calls(keys) == ["window.BeforeDestiny", "window.CardsChosen"]


@pytest.mark.parametrize("held", [ZAP, "attack-04"])
async def test_a_call_looks_the_same_whether_or_not_there_is_a_card(held):
    async with seated(viral(held), ALL) as [keys]:
        await past_the_reveal(keys)
        before = keys.frame
        await keys.do(p.Wait(2))
        assert (keys.prompt, keys.frame.view.seat) == (p.Curtain(2, True, [2]), None)
        await keys.do(p.Lift(1))
        assert keys.frame.view.seat is None
        await keys.do(p.Lift(2))
        assert keys.frame.view.seat == 2
        assert isinstance(keys.prompt, p.Ask if held == ZAP else p.NoChance)
        await play_on([keys], until=lambda: keys.frame.view.seat is None)
        assert (keys.frame.view, keys.topic) == (before.view, "ask.second")


@pytest.mark.parametrize("timing", [QUICK, SLOW])
async def test_a_zap_is_taken_after_its_moment_or_while_it_is_being_read(timing):
    async with seated(viral(ZAP, timing=timing), ALL) as [keys]:
        await past_the_reveal(keys)
        assert bool(keys.logged("log.outcome-offense")) == (timing is QUICK)
        await call(keys, 1)
        assert keys.prompt.past and keys.frame.view.encounter.outcome is None
        await keys.pick(keys.options[1])
        assert keys.frame.view.seat is None
        await play_on([keys], until=lambda: keys.logged("log.outcome-defense"))
        assert not keys.logged("log.outcome-offense")
        assert keys.log == [event for event in game_of(keys.table).events if not event.audience]


@pytest.mark.parametrize("variants", [(), ("technology",)])
async def test_going_again_leaves_a_reinforcement_in_reach(variants):
    hands = [["attack-12", *PLAIN], ["attack-10", "reinforcement-5"], PLAIN]
    table = staged(ALL, hands, variants=variants)
    async with seated(table, ALL) as [keys]:
        await play_on([keys], until=second_encounter(table))
        assert game_of(table).state.turn.seat == 0
        await call(keys, 1)
        assert "reinforcement-5:defense" in keys.options


@pytest.mark.parametrize("own_terminals", [True, False])
async def test_whoever_has_seen_which_cards_a_bot_took_cannot_go_back_to_stop_it(own_terminals):
    hands = [["attack-12", *PLAIN * 2, *["ionic-gas"] * 5], ["negotiate"], PLAIN]
    table = staged([0, 2], hands)
    async with seated(table, *([[0], [2]] if own_terminals else [[0, 2]])) as screens:
        red = screens[0]
        await red.do(p.Choose(0, p.Choices(stops=False)))
        await play_on(screens, until=lambda: red.logged("log.passes"))
        await red.do(p.Wait(0))
        if not own_terminals:
            # Behind the curtain the hand is as it was, so nothing has been seen yet.
            await red.do(red.enter())
            assert len(red.frame.view.players[0].hand) == len(hands[0]) - 1
        assert isinstance(red.prompt, p.NoChance) == own_terminals


async def test_the_others_get_time_to_read_an_interrupt():
    table = staged(ALL, [PLAIN, [*PLAIN, "plague"], PLAIN], timing=SLOW)
    async with seated(table, ALL) as [keys]:
        await play_on([keys], until=lambda: isinstance(keys.prompt, p.LastCall))
        await call(keys, 1)
        await keys.pick("plague:red")
        assert keys.logged("log.uses-on") and keys.prompt == p.Waiting(hurry=True)


async def test_a_second_caller_can_zap_after_the_first_has_passed():
    async with seated(viral(ZAP), ALL) as [keys]:
        await past_the_reveal(keys)
        await call(keys, 1, 2)
        await keys.pick("pass")
        await keys.do(p.Lift(2))
        await keys.pick(keys.options[1])
        assert [use["who"] for use in keys.logged("log.uses-on")] == [2]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
async def test_of_two_callers_the_earlier_chance_is_played_whoever_looks_first(order):
    hands = [["attack-10"] * 2, ["attack-20", PLUS], [*PLAIN, ZAP]]
    async with seated(staged(ALL, hands, powers={0: "virus"}), ALL) as [keys]:
        await past_the_reveal(keys)
        await keys.do(*map(p.Wait, order))
        for seat in order:
            await keys.do(p.Lift(seat))
            await (keys.pick(keys.options[-1]) if keys.topic else keys.do(keys.enter()))
        held = [card.face for card in game_of(keys.table).view(1).players[1].hand]
        assert keys.frame.view.players[0].powers[0].zapped or keys.logged("log.outcome-defense")
        assert PLUS in held


@pytest.mark.parametrize("held", [PLUS, "attack-04"])
async def test_the_other_caller_is_told_to_call_again_whatever_they_chose(held):
    hands = [["attack-10"] * 2, ["attack-20", held], [*PLAIN, ZAP]]
    async with seated(staged(ALL, hands, powers={0: "virus"}), ALL) as [keys]:
        await past_the_reveal(keys)
        await call(keys, 1, 2)
        await (keys.pick(keys.options[-1]) if keys.topic else keys.do(keys.enter()))
        await keys.do(p.Lift(2))
        await keys.pick(keys.options[-1])
        told = [each.message for each in keys.updates if isinstance(each, p.Notice)]
        assert told == [message("table.wait-outrun", who=2, others=[1])]


async def test_an_earlier_wait_that_came_to_nothing_is_not_outrun():
    async with seated(viral(ZAP), ALL) as [keys]:
        await past_the_reveal(keys)
        await call(keys, 1)
        await keys.pick("pass")
        await call(keys, 2)
        await keys.pick(keys.options[-1])
        assert keys.notices == ["table.wait-went-back"]


async def test_an_ally_who_is_sent_home_is_not_shown_as_yet_to_answer():
    async with seated(staged(ALL, [PLAIN, [*PLAIN, "force-field"], PLAIN]), ALL) as [keys]:
        await play_on([keys], until=lambda: isinstance(keys.prompt, p.Curtain), invite=["green"])
        assert keys.frame.view.encounter.defense.invited == [2]
        await call(keys, 1)
        await keys.pick("force-field")
        await play_on([keys], until=lambda: keys.logged("log.aimed-on"))
        met = keys.frame.view.encounter
        assert (met.offense.invited, met.defense.invited) == ([], [])


async def test_a_past_chance_says_where_the_log_stood():
    async with seated(viral(ZAP), ALL) as [keys]:
        await play_on([keys], until=lambda: keys.logged("log.outcome-offense"))
        await call(keys, 1)
        assert keys.log[-keys.prompt.lines_since - 1].message.key == "log.uses-power"


async def test_a_key_comes_before_a_bots_card_is_shown():
    hands = [["attack-12", ZAP], ["attack-10", PLUS], PLAIN]
    async with seated(staged([0, 2], hands), [0, 2]) as [keys]:
        await reach([keys], "ask.invite")
        await keys.pick()
        while not keys.logged("log.reveals"):
            await (keys.pick("stay-out") if keys.topic == "ask.ally" else keys.do(keys.enter()))
        assert isinstance(keys.prompt, p.LastCall) and not keys.frame.view.in_play
        assert not keys.logged("log.uses-hand")
        await keys.do(keys.enter())
        assert keys.logged("log.uses-hand")


async def test_a_kicker_can_be_played_even_after_the_other_has_chosen_a_card():
    async with seated(staged(ALL, [PLAIN, [*PLAIN, "kicker-2"], PLAIN]), ALL) as [keys]:
        await play_on([keys], until=lambda: keys.topic == "ask.card" and keys.frame.view.seat == 1)
        assert keys.frame.within_reach == ["kicker-2"]
        await keys.do(p.Wait(1))
        await keys.pick("kicker-2")
        assert [played.seat for played in game_of(keys.table).state.encounter.played] == [1]
        assert not keys.frame.laid
        await past_the_reveal(keys)


async def test_a_power_that_needs_a_hidden_card_is_named_at_the_key_and_reached_by_wait():
    async with seated(staged(ALL, [PLAIN] * 3, powers={2: "cavalry"}), ALL) as [keys]:
        await play_on(
            [keys], until=lambda: "window.CardsChosen" in last_calls(keys), invite=["green"]
        )
        assert keys.frame.within_reach == ["cavalry"]
        await call(keys, 2)
        await keys.pick("cavalry")
        await play_on([keys], until=lambda: isinstance(keys.prompt, p.LastCall))
        assert keys.frame.within_reach == []
        await past_the_reveal(keys)
        assert keys.logged("log.lays-extra")


async def test_a_face_up_power_is_asked_openly_and_a_pass_leaves_the_hidden_cards_in_reach():
    hands = [PLAIN, [*PLAIN, "flare-calculator"], PLAIN]
    async with seated(staged(ALL, hands, powers={1: "sorcerer"}), ALL) as [keys]:
        await play_on([keys], until=lambda: keys.topic == "window.CardsChosen")
        assert (keys.frame.view.seat, keys.options) == (None, ["pass", "sorcerer"])
        await keys.pick("pass")
        assert isinstance(keys.prompt, p.LastCall)
        await call(keys, 1)
        assert "flare-calculator" in [option.card for option in keys.prompt.decision.options]


async def test_always_brings_no_curtain_since_that_would_tell_of_the_card():
    async with seated(viral(ZAP), ALL) as [keys]:
        await call(keys, 1)
        await keys.do(p.SetStop(ZAP, "always"), p.PutAway())
        await play_on([keys], until=second_encounter(keys.table))
    assert not any(decision.window for decision in asks(keys))


async def test_a_card_and_its_private_question_take_one_curtain_with_no_pause_between():
    table = staged(ALL, [PLAIN, PLAIN, [*PLAIN, "flare-prophet"]], timing=QUICK)
    async with seated(table, ALL) as [keys]:
        await play_on([keys], until=lambda: keys.prompt == p.Curtain(0, optional=False))
        await call(keys, 2)
        await keys.pick("flare-prophet")
        assert (keys.topic, keys.frame.view.seat) == ("prophet.how-many", 2)
        await keys.pick("one")
        assert keys.frame.view.seat is None


async def rewarded(keys):
    """Green has drawn rewards, after a chance to zap. Blue had that chance too."""
    await play_on([keys], until=second_encounter(keys.table), invite=["green"])


def with_rewards():
    hands = [["attack-04"] * 2, ["attack-20", "attack-20", ZAP], [*PLAIN, ZAP]]
    return staged(ALL, hands, powers={1: "virus"}, deck=["plague"])


def hand(keys):
    return [card.face for card in keys.frame.view.players[keys.frame.view.seat].hand]


async def test_a_chance_comes_with_the_hand_as_it_was_and_a_look_at_new_cards_ends_it():
    async with seated(with_rewards(), ALL) as [keys]:
        await rewarded(keys)
        await call(keys, 2)
        assert keys.topic.startswith("window.Announced")
        assert "plague" not in hand(keys) and not keys.frame.secrets
        await keys.pick("pass")
        assert "plague" in hand(keys)
        await keys.do(p.PutAway())
        await call(keys, 1)
        assert isinstance(keys.prompt, p.NoChance)


async def test_nobody_looks_at_new_cards_until_the_other_callers_have_had_their_chance():
    async with seated(with_rewards(), ALL) as [keys]:
        await rewarded(keys)
        await call(keys, 2, 1)
        await keys.pick("pass")
        await keys.do(p.Lift(1))
        assert keys.topic.startswith("window.Announced")
        await keys.pick("pass")
        await keys.do(p.Lift(2))
        assert "plague" in hand(keys)


async def test_an_undo_brings_back_the_chances_that_its_answer_closed():
    async with seated(staged(ALL, [PLAIN, PLAIN, [*PLAIN, ZAP]], powers={0: "macron"}), ALL) as [
        keys
    ]:
        await play_on([keys], until=lambda: keys.logged("log.uses-power"))
        asked = keys.topic
        await keys.pick(*keys.prompt.decision.default)
        await keys.do(p.Undo())
        assert keys.topic == asked
        await call(keys, 2)
        assert keys.topic.startswith("window.Announced")


@pytest.mark.parametrize("chapter", [1, 200])
async def test_the_chances_and_a_call_last_through_a_drop_and_a_save(
    tmp_path, monkeypatch, chapter
):
    monkeypatch.setattr(match, "CHAPTER_EVENTS", chapter * 8)
    path = tmp_path / "game.json"
    async with seated(viral(ZAP), ALL) as [keys]:
        await past_the_reveal(keys)
        await call(keys, 1)
        await keys.drop()
        await (again := Screen(keys.table, ALL)).do()
        assert again.prompt == p.Curtain(1, True, [1])
        path.write_bytes(keys.table.snapshot())
    async with seated(Table.resume(path, timing=QUICK), ALL) as [keys]:
        await keys.do(p.Lift(1))
        await keys.pick(keys.options[1])
        assert keys.logged("log.outcome-defense") and not keys.logged("log.outcome-offense")
        log = keys.log
    async with seated(Table.resume(path, timing=QUICK), ALL) as [keys]:
        assert keys.log == log


async def test_choices_last_through_a_save_and_an_undo(tmp_path):
    choices = p.Choices(chores=True)
    async with seated(staged(ALL, [PLAIN] * 3), ALL) as [keys]:
        await reach([keys], "ask.launch")
        await keys.do(p.Choose(1, choices), p.Undo())
        (tmp_path / "game.json").write_bytes(keys.table.snapshot())
    async with seated(Table.resume(tmp_path / "game.json", timing=QUICK), ALL) as [keys]:
        assert keys.frame.choices == {0: p.Choices(), 1: choices, 2: p.Choices()}


@pytest.mark.parametrize(
    ("name", "callers"),
    [("beat", []), ("beat-claimed", [1]), ("claims", [0, 1]), ("claims-at-a-question", [0])],
)
async def test_whoever_had_a_claim_in_a_save_of_version_1_has_called_wait(tmp_path, name, callers):
    path = shutil.copy(IN_PROGRESS / f"{name}.json", tmp_path / "game.json")
    table = Table.resume(path, timing=QUICK)
    async with seated(table, table.setup.people) as [keys]:
        assert getattr(keys.prompt, "callers", []) == callers
        goal = game_of(table).state.encounters + 1
        await press_enter([keys], until=lambda: game_of(table).state.encounters >= goal)


async def test_a_hand_or_a_hint_on_the_public_screen_takes_a_curtain():
    async with seated(staged(ALL, [PLAIN] * 3), ALL) as [keys]:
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
