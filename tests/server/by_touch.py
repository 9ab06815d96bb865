"""A whole game against bots in Chromium, by taps alone, with a picture of each kind of question.

python -m tests.server.by_touch en|ja upright|sideways FOLDER [SEED]

It takes minutes, so the tests do not run it. It knows only what the screen shows.
"""

import asyncio
import os
import random
import re
import secrets
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from rich.cells import cell_len

from cosmic_tui.server.store import server_folder
from tests.server.browsers import SIDEWAYS, UPRIGHT, Phone, chromium
from tests.server.clients import PATIENCE, running

WORDS = {
    "en": ("Your name", "Open a new table", "Start the game", "Game over"),
    "ja": ("あなたの名前", "新しいテーブル", "ゲームを始める", "ゲーム終了"),
}
# Where a stray tap may lead: round the table, to the cards, or to table talk.
ASTRAY = "\n Esc (back|close|戻る|閉じる)|╭─ (Say|発言する)"
PAINT = 0.3  # seconds; longer than the screen ignores a tap that comes with a question
# Where each run of coloured cells starts, between these rows.
FIND_BUTTONS = """async ([top, bottom]) => {
  const { terminal } = await import("./terminal.js");
  const found = [];
  for (let y = top + 1; y < bottom; y++) {
    const line = terminal.buffer.active.getLine(y);
    const [plain, ground] = [line.getCell(1).getBgColor(), (x) => line.getCell(x).getBgColor()];
    for (let x = 2; x < terminal.cols - 2; x++)
      if (ground(x) !== plain && ground(x - 1) === plain && line.getCell(x).getWidth())
        found.push([x + 1, y]);
  }
  return found;
}"""


def cells_with(sign, lines):
    return [
        (cell_len(line[: found.start()]), y)
        for y, line in enumerate(lines)
        for found in re.finditer(sign, line)
    ]


async def play(phone, over, chance, folder):
    """Mostly it taps the cursor; now and then another button, or Wait. Esc undoes a stray tap."""
    done, pictured, moved, before = Counter(), set(), time.monotonic(), ""
    while not re.search(over, text := await phone.look()):
        moved, before = moved if text == before else time.monotonic(), text
        assert time.monotonic() - moved < PATIENCE, text
        lines = text.split("\n")
        if re.search(ASTRAY, text):
            await phone.key("escape")
            done["ways back"] += 1
        elif asked := re.search("[┏╔][━═] (.+?) ?[━═┓╗]", text):
            kind = re.sub(r"[\W\d]+", "-", asked[1])[:40]
            if kind not in pictured:
                pictured.add(kind)
                await phone.page.screenshot(path=folder / f"{len(pictured):02}-{kind}.png")
            rows = [cells_with(corner, lines)[0][1] for corner in ("[┏╔]", "[┗╚]")]
            buttons = await phone.page.evaluate(FIND_BUTTONS, rows)
            cursors = [(x + 1, y) for x, y in cells_with("▸", lines)]
            if chance.random() < 0.05:
                await phone.key("wait")
                done["Waits"] += 1
            elif targets := (buttons if buttons and chance.random() < 0.35 else cursors[-1:]):
                await phone.tap_cell(*chance.choice(targets))
                done["taps"] += 1
        await asyncio.sleep(PAINT)
    await phone.page.screenshot(path=folder / "over.png")
    return f"{dict(done)}, {len(pictured)} kinds of question"


async def main(language, held, folder, seed="1"):
    secrets.randbits = lambda _: int(seed)
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    name, new_table, start, over = WORDS[language]
    size = {"upright": UPRIGHT, "sideways": SIDEWAYS}[held]
    async with running(web=0) as server, chromium() as browser:
        phone = await Phone.opening(browser, server.invitation.link, size, language, scale=2)
        await phone.sees(name)
        await phone.write("Yuki" if language == "en" else "ゆき")
        for picture, words in (("lobby", new_table), ("room", start)):
            await phone.sees(words)
            await phone.page.screenshot(path=folder / f"00-{picture}.png")
            await phone.tap(words)
        print(language, held, await play(phone, over, random.Random(seed), folder))
        assert not phone.errors
        assert (server_folder() / "faults.log").read_text() == ""


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=scratch)
        asyncio.run(main(*sys.argv[1:]))
