"""Makes the saves that every later version must open: `python -m tests.table.fixture`."""

import asyncio
from pathlib import Path

from cosmic_tui.table.table import Table
from tests.table.sitting import QUICK, game_of, press_enter, reach, rules, seated, setup_of

FOLDER = Path(__file__).parent / "fixtures"
UNFINISHED = FOLDER / "version-1.json"
FINISHED = FOLDER / "version-1-over.json"


async def make():
    FOLDER.mkdir(exist_ok=True)
    table = Table.new(rules(), setup_of([0, 1], 4), 1, timing=QUICK)
    async with seated(table, [0, 1]) as screens:
        await press_enter(screens, until=lambda: game_of(table).state.encounters > 5)
        await reach(screens, "ask.card")
        UNFINISHED.write_bytes(table.snapshot())
        await press_enter(screens, until=lambda: table.over)
        FINISHED.write_bytes(table.snapshot())


if __name__ == "__main__":
    asyncio.run(make())
