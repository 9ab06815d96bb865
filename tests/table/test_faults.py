from cosmic_tui.engine.game import Game
from cosmic_tui.engine.phases import launch, turns
from cosmic_tui.table import protocol as p
from cosmic_tui.table import thinking
from cosmic_tui.table.saves import keeper
from cosmic_tui.table.saves.files import SaveError
from cosmic_tui.table.table import Table
from tests.table.sitting import PLAIN, QUICK, Screen, reach, seated, staged, until


async def broken(*_):
    raise ZeroDivisionError("in a card")


async def test_an_engine_fault_keeps_the_game_and_writes_a_report(monkeypatch, reports):
    async with staged([0], [PLAIN] * 3) as table:
        red = Screen(table, [0])
        await red.do()
        view, log = red.frame.view, list(red.log)
        with monkeypatch.context() as patch:
            patch.setattr(launch, "send", broken)
            for _ in range(3):
                await red.pick("blue-2")
        assert (red.topic, red.frame.view, red.log) == ("ask.planet", view, log)
        assert red.notices[0] == "table.fault-hosted"
        await red.pick("blue-2")
        assert red.logged("log.aims")
    [report] = reports.glob("*.txt")
    assert "ZeroDivisionError: in a card" in report.read_text()
    async with seated(Table.resume(report.with_suffix(".json"), timing=QUICK), [0]) as [again]:
        assert again.topic == "ask.planet"


async def test_a_fault_that_no_answer_avoids_halts_the_game(monkeypatch):
    monkeypatch.setattr(launch, "send", broken)
    async with staged([1], [PLAIN] * 3) as table:
        blue = Screen(table, [1])
        await blue.do()
        assert (blue.notices[-1], blue.prompt) == ("table.halted", p.Waiting())


async def test_a_bots_illegal_answer_is_reported_and_the_default_taken(monkeypatch, reports):
    class Confused:
        def answer(self, decision, sight):
            return ["nonsense"]

    made = thinking.make_bot
    monkeypatch.setattr(
        thinking, "make_bot", lambda *args: Confused() if args[2] == 0 else made(*args)
    )
    async with staged([1], [PLAIN] * 3) as table:
        blue = Screen(table, [1])
        await blue.do()
        assert (blue.topic, blue.notices) == ("ask.invite", ["table.fault-hosted"])
    assert "nonsense" in next(reports.glob("*.txt")).read_text()


async def test_a_fault_between_questions_leaves_the_table_open(monkeypatch):
    monkeypatch.setattr(turns.ships, "retrieve", broken)
    async with staged([0, 1], [PLAIN] * 3) as table:
        red, _ = Screen(table, [0]), Screen(table, [1])
        await until(lambda: red.closed or "table.went-back" in red.notices)
        assert ("table.fault-hosted" in red.notices, red.closed) == (True, False)


async def test_a_fault_in_a_rehearsal_leaves_the_chance_open(monkeypatch, reports):
    monkeypatch.setattr(thinking, "rehearse", lambda *_: 1 / 0)
    async with staged([0], [[*PLAIN, "plague"], PLAIN, PLAIN]) as table:
        table._flow.interrupts.arm(0, armed=True)
        red = Screen(table, [0])
        await red.do()
        assert (red.topic, red.prompt.stakes) == ("window.EncounterStarts", {})
    assert any("ZeroDivisionError" in report.read_text() for report in reports.glob("*.txt"))


async def test_a_fault_in_a_preview_leaves_the_question_open(monkeypatch, reports):
    monkeypatch.setattr(Game, "preview", lambda *_: 1 / 0)
    async with staged([0], [PLAIN] * 3) as table:
        red = Screen(table, [0])
        await red.do()
        await reach([red], "ask.card")
        assert (red.prompt.previews, red.closed) == ({}, False)
    assert any("ZeroDivisionError" in report.read_text() for report in reports.glob("*.txt"))


async def test_only_the_tables_owner_is_told_of_its_folders(monkeypatch, reports, tmp_path):
    def full(path, _):
        raise SaveError("save-disk-full", path)

    monkeypatch.setattr(Game, "preview", lambda *_: 1 / 0)
    async with staged([0], [PLAIN] * 3) as table:
        table.save_as(tmp_path / "game.json")
        monkeypatch.setattr(keeper, "write_whole", full)
        monkeypatch.setattr(keeper, "write_in_place", full)
        owner, guest = table.connect(), Screen(table, [0])
        await guest.do()
        await reach([guest], "ask.card")
    told = []
    while not isinstance(update := await owner.receive(), p.Closed):
        told.append(update)

    def files(updates):
        notices = (each.message for each in updates if isinstance(each, p.Notice))
        return [said.values["file"] for said in notices if "file" in said.values]

    [report] = reports.glob("*.txt")
    assert files(told) == [str(table.path), str(report)]
    assert files(guest.updates) == ["game.json", report.name]
