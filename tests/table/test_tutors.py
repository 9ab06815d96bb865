from cosmic_tui.table import protocol as p
from cosmic_tui.table.lesson import lesson_table
from cosmic_tui.table.table import Table
from tests.table.sitting import game_of, reach, rules, seated


async def test_a_lesson_left_in_its_first_encounter_resumes_with_the_script(tmp_path):
    await lesson_table(rules(), tmp_path / "lesson.json", "instant").close()
    async with seated(Table.resume(tmp_path / "lesson.json"), [0]) as [me]:
        await reach([me], "ask.card")
        await me.do(p.Hint(me.prompt.decision.id))
        assert me.prompt.advice.reason.key == "learn.best-attack"
        await me.pick("attack-12")
        assert me.frame.view.encounter.standing == "defense"
        assert me.prompt.cursor == ["reinforcement-3:offense"]


async def test_a_rematch_of_a_lesson_is_an_ordinary_game(tmp_path):
    table = lesson_table(rules(), tmp_path / "lesson.json", "instant")
    game_of(table).state.claimed_wins[0] = "virus"
    async with seated(table, [0]) as [me]:
        assert table.over
        await me.do(p.Rematch())
        assert not table.over
    async with Table.resume(table.path) as resumed:
        assert not resumed.setup.coached
