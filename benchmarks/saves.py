"""What an autosave costs as a game grows: `python benchmarks/saves.py`.

The long game is a real one of thirty encounters with its history repeated ten times.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table.match import Match
from cosmic_tui.table.saves.files import write_whole
from cosmic_tui.table.setup import Setup, Sitter
from cosmic_tui.table.table import Table

ENCOUNTERS = 30


def usual_game(rules: Rulebook, seed: int = 0) -> Match:
    match = Match.new(rules, Settings(), seed)
    game = match.game
    while not game.over and game.state.encounters < ENCOUNTERS:
        if game.beat:
            match.go_on()
        else:
            match.answer(game.decisions[0].answer(*game.decisions[0].default))
    return usual_game(rules, seed + 1) if game.over else match


def main() -> None:
    match = usual_game(rulebook())
    table, past = Table(match, Setup(Settings(), (Sitter(),) * 5)), match.past
    with tempfile.TemporaryDirectory() as folder:
        for times in (1, 10):
            match.past = replace(past, chapters=past.chapters * times, race=past.race * times)
            spans = []
            for _ in range(200):
                start = time.perf_counter()
                write_whole(Path(folder, "game.json"), data := table.snapshot())
                spans.append(time.perf_counter() - start)
            size, cost = len(data) / 1000, median(spans) * 1000
            print(f"{ENCOUNTERS * times} encounters: {size:.0f} kB, median {cost:.1f} ms a save")


if __name__ == "__main__":
    main()
