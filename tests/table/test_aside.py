import threading

from cosmic_tui.bots.talking.talker import Talker
from cosmic_tui.table import protocol as p
from cosmic_tui.talk.remarks import PROPOSALS
from tests.table.sitting import PLAIN, press_enter, reach, seated, second_encounter, staged

THOUGHTS = ("answer", "advise", "haggle", "speak", "respond", "retort", "react")


async def test_no_bot_moves_talks_or_advises_on_the_thread_that_serves_keys(monkeypatch):
    thoughts = set()

    def noting(name, think):
        def noted(*given):
            thoughts.add((name, threading.current_thread()))
            return think(*given)

        return noted

    for name in THOUGHTS:
        monkeypatch.setattr(Talker, name, noting(name, getattr(Talker, name)))
    table = staged([0], [[*PLAIN, "negotiate"]] * 3, bot="hard")
    async with seated(table, [0]) as (red,):
        await reach([red], "ask.card")
        proposal = next(each for each in red.frame.talk.choices if each.act in PROPOSALS)
        await red.do(p.Say(proposal), p.Hint(red.prompt.decision.id))
        await press_enter([red], until=second_encounter(table))
    assert {name for name, _ in thoughts} >= {"answer", "advise", "speak", "respond", "react"}
    assert [name for name, thread in thoughts if thread is threading.current_thread()] == []
