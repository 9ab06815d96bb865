"""What the table tells players so that they can follow the game, or catch up with it."""

from cosmic_tui.catalog.text.wording import message
from cosmic_tui.engine.public.decisions import Decision
from cosmic_tui.table import protocol as p
from cosmic_tui.table.questions import hazards_to_mind
from cosmic_tui.table.timing import Timing
from tests.table.sitting import (
    PLAIN,
    Screen,
    reach,
    rules,
    seated,
    staged,
)

CARD = "ask.card"


async def test_a_result_has_its_own_pause_before_the_next_question(wait):
    hands = [["attack-40", "attack-30"], ["attack-01"], PLAIN]
    async with seated(staged([0], hands, timing=Timing(line=600, longest_pause=600)), [0]) as [red]:
        while not red.logged("log.reveals"):
            await (red.pick() if red.topic == "ask.invite" else red.do(red.enter() or p.Hurry()))
        assert (red.prompt, red.frame.view.encounter.outcome) == (p.Waiting([], hurry=True), None)
        wait(1801)  # for the lines, the talk and the turning of the cards
        await red.do(p.Hint(0))  # Anything wakes the table.
        assert red.prompt == p.Waiting([], hurry=True) and red.logged("log.outcome-offense")


async def test_a_card_chosen_first_lies_face_down_and_its_player_knows_it():
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0], [1], [2]) as screens:
        await reach(screens, CARD)
        await screens[1].pick("attack-06")
        assert [each.frame.laid for each in screens] == [{1: None}, {1: "attack-06"}, {1: None}]
        await screens[0].pick("attack-08")
        assert not screens[2].frame.laid


def test_only_hazards_that_bear_on_a_card_are_to_be_minded():
    hazards = [card.id for card in rules().catalog.of_kind("hazard")]
    asked = Decision(0, "one", message(CARD), [], [])
    assert set(hazards_to_mind(rules(), asked, hazards)) == {
        *("black-hole", "cosmic-nebula", "meteor-storm"),
        *("odd-way-to-win-a-war", "the-cosmic-guardian"),
    }
    assert not hazards_to_mind(rules(), Decision(0, "one", message("ask.planet"), [], []), hazards)


async def test_whoever_comes_back_is_told_nothing_old_as_if_it_were_new():
    table = staged([0, 1], [PLAIN] * 3)
    async with seated(table, [0], [1]) as (red, blue):
        await blue.do(p.Chat("hello"))
        await red.drop()
        back = Screen(table, [0])
        await back.do()
    said = [each for each in red.updates + back.updates if isinstance(each, p.Said)]
    assert [each.old for each in said] == [False, True]


async def test_one_request_lends_every_seat_of_a_dropped_terminal():
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0], [1, 2]) as (red, pair):
        await pair.drop()
        await red.do(p.Lend(1))
        assert [seat.lent for seat in red.frame.seats] == [False, True, True]
