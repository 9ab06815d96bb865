import shutil

import pytest

from cosmic_tui.table import protocol as p
from cosmic_tui.table.setup import HouseRules
from cosmic_tui.table.table import Table
from cosmic_tui.table.timing import Timing
from tests.table.sitting import (
    PLAIN,
    QUICK,
    Screen,
    game_of,
    press_enter,
    reach,
    seated,
    staged,
    until,
)

TALKERS = [["negotiate"], ["negotiate", "plague"], PLAIN]
SWAP = ["colony:0:1:red-1", "colony:1:0:blue-1"]


def number(screen):
    return screen.prompt.decision.id


def scores(table):
    return [player.score for player in game_of(table).view(None).players]


async def test_an_offer_a_counter_offer_and_a_deal():
    table = staged([0, 1], TALKERS)
    async with seated(table, [0], [1], []) as (red, blue, watcher):
        await reach([red, blue], "ask.deal")
        await red.do(p.Offer(number(red), SWAP[1:]))
        assert blue.frame.talks == p.Talks([0, 1], 1, 0, SWAP[1:], [0])
        nameable = set(blue.frame.nameable)
        assert {"attack-40", "quash", "flare-virus"} <= nameable
        assert nameable.isdisjoint({"kicker-2", "flare-sniveler", "virus"})
        assert (watcher.frame.talks.terms, watcher.prompt) == (SWAP[1:], p.Waiting([1]))
        await blue.do(p.Offer(number(blue), SWAP))
        await red.do(p.Accept(number(red), 1))
        assert (red.notices[-1], red.frame.talks.accepted) == ("table.offer-changed", [1])
        await red.do(p.Accept(number(red), 2))
        await press_enter([red, blue], until=lambda: scores(table) == [1, 1, 0])
        assert not red.logged("log.outcome-no-deal")


async def test_only_its_holder_can_promise_a_named_card():
    async with seated(staged([0, 1], TALKERS), [0], [1]) as (red, blue):
        await reach([red, blue], "ask.deal")
        await red.do(p.Offer(number(red), ["card:1:0:morph"]))
        await blue.do(p.Accept(number(blue), 1))
        assert blue.notices[-1] == "table.bad-terms"
        assert "table.bad-terms" not in red.notices
        await red.do(p.Offer(number(red), ["card:1:0:plague"]))
        await blue.do(p.Accept(number(blue), 2))
        assert "plague" in [card.face for card in red.frame.view.players[0].hand]


async def test_one_refusal_ends_the_talks():
    async with seated(staged([0, 1], TALKERS), [0], [1]) as (red, blue):
        await reach([red, blue], "ask.deal")
        await blue.do(p.Refuse(number(blue)))
        assert red.logged("log.outcome-no-deal")


async def test_at_one_keyboard_the_deal_is_entered_once_and_both_confirm():
    table = staged([0, 1], TALKERS)
    async with seated(table, [0, 1]) as [keys]:
        await reach([keys], "ask.deal")
        await keys.do(p.Offer(number(keys), SWAP))
        assert (keys.prompt.decision.seat, keys.frame.view.seat) == (1, None)
        assert not any("plague" in option for option in keys.options)
        await keys.do(p.Accept(number(keys), 1))
        await press_enter([keys], until=lambda: scores(table) == [1, 1, 0])


async def test_the_galactic_council_needs_every_party():
    table = staged([0, 1, 2], TALKERS)
    async with seated(table, [0], [1], [2]) as screens:
        await reach(screens, "ask.planet")
        # As the hazard does once its cards are revealed.
        game_of(table).state.encounter.dealers = [0, 1, 2]
        await reach(screens, "ask.deal")
        red, blue, green = screens
        await red.do(p.Offer(number(red), SWAP))
        await blue.do(p.Accept(number(blue), 1))
        assert green.frame.talks.accepted == [0, 1]
        await green.do(p.Accept(number(green), 1))
        assert red.logged("log.deal-agreed") == [{"who": [0, 1, 2]}]


async def test_a_bot_takes_a_gift():
    async with seated(staged([0], TALKERS), [0]) as [red]:
        await reach([red], "ask.deal")
        await red.do(p.Offer(number(red), SWAP[:1]))
        assert red.logged("log.deal-agreed")


@pytest.mark.parametrize(("clock", "seconds"), [("printed", 60), ("longer", 180), ("off", None)])
async def test_the_clock_is_the_tables_choice(clock, seconds):
    async with seated(staged([0, 1], TALKERS, house=HouseRules(deal_clock=clock)), [0, 1]) as [
        keys
    ]:
        await reach([keys], "ask.deal")
        shown = keys.frame.clock
        assert (shown and round(shown.left, -1)) == seconds


async def test_the_clock_stops_while_a_party_is_away_and_then_runs_out():
    timing = Timing(line=0, clock_second=0.01)
    table = staged([0, 1], TALKERS, house=HouseRules(deal_clock="printed"), timing=timing)
    async with seated(table, [0], [1]) as (red, blue):
        await reach([red, blue], "ask.deal")
        await blue.drop()
        assert (red.frame.clock.paused, red.notices[-1]) == (True, "table.dropped")
        blue = Screen(table, [1])
        await until(lambda: red.logged("log.outcome-no-deal"))
        assert (blue.frames[0].clock.paused, red.notices[-1]) == (False, "table.deal-time")


async def test_an_offer_is_saved_before_it_is_shown_and_can_be_accepted_on_resuming(tmp_path):
    table = staged([0, 1], TALKERS)
    table.save_as(tmp_path / "live.json")
    async with seated(table, [0], [1]) as (red, blue):
        await reach([red, blue], "ask.deal")
        await blue.do(p.Offer(number(blue), SWAP))
        shown = red.frame.talks
        copy = shutil.copy(table.path, tmp_path / "copy.json")
    table = Table.resume(copy, timing=QUICK)
    async with seated(table, [0], [1]) as (red, blue):
        assert red.frame.talks == shown == p.Talks([0, 1], 1, 1, SWAP, [1])
        await red.do(p.Accept(number(red), 1))
        await press_enter([red, blue], until=lambda: scores(table) == [1, 1, 0])
