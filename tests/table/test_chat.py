"""Chat at a shared keyboard, and what is told to whoever comes back."""

from cosmic_tui.table import protocol as p
from tests.table.sitting import PLAIN, Screen, press_enter, seated, staged


def said(screen):
    return [update for update in screen.updates if isinstance(update, p.Said)]


async def test_a_whisper_to_one_of_two_waits_behind_their_curtain():
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0], [1, 2]) as (red, pair):
        await red.do(p.Chat("betray Blue", to=2))
        assert (pair.heard, pair.notices[-1]) == ([], "table.whisper-waits")
        await pair.do(p.Peek(1), p.Lift(1))
        assert (pair.frame.view.seat, pair.heard) == (1, [])
        await pair.do(p.PutAway(), p.Peek(2), p.Lift(2))
        await pair.do(p.Chat("gladly", to=0, by=2))
        assert [(s.text, s.private, s.old) for s in said(pair)] == [
            ("betray Blue", True, False),
            ("gladly", True, False),
        ]
        assert [(s.seat, s.others, s.private) for s in said(red)][-1] == (2, [], False)
        await pair.drop()
        await red.do(p.Chat("now", to=2))
        back = Screen(red.table, [1, 2])
        await back.do()
        assert (back.heard, back.notices) == ([], ["table.whisper-waits"])
        await back.do(p.Peek(2), p.Lift(2))
        assert [s.old for s in said(back)] == [True, True, False]


async def test_a_line_from_a_shared_keyboard_is_signed_by_who_typed_it_or_else_by_all():
    async with seated(staged([0, 1, 2], [PLAIN] * 3), [0], [1, 2]) as (red, pair):
        await pair.do(p.Chat("we"), p.Chat("I", by=2), p.Chat("forged", by=0), p.Chat("psst", 0))
        assert [[s.seat, *s.others] for s in said(red)] == [[1, 2], [2], [1, 2], [1, 2]]
        assert pair.heard == red.heard


async def test_each_return_counts_only_what_that_absence_missed():
    async with seated(staged([0, 1], [PLAIN] * 3), [0], [1]) as (red, blue):
        await red.do(p.Chat("before"))
        await blue.do(p.Chat("back soon"))
        await blue.drop()
        await press_enter([red], until=lambda: red.prompt == p.Waiting([1]))
        await red.do(p.Chat("meanwhile"))
        back = Screen(red.table, [1])
        await back.do()
        assert back.frame.missed == len(back.log) - len(blue.log) > 0
        assert [(s.at, s.missed) for s in said(back)] == [
            *[(len(blue.log), False)] * 2,
            (len(back.log), True),
        ]
        await back.drop()
        again = Screen(red.table, [1])
        await again.do()
        assert (again.frame.missed, [s.missed for s in said(again)]) == (0, [False] * 3)
