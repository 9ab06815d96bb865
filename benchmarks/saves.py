"""What saving costs as a game grows: `python benchmarks/saves.py`.

Each game is thirty encounters of random answers, which use many cards, with everything in play.
The long one has the same history ten times over. Both then save the same further answers.
"""

import shutil
import tempfile
import time
from pathlib import Path
from statistics import mean, median, quantiles

from msgspec.structs import replace

from cosmic_tui.bots import Sight, make_bot
from cosmic_tui.effects import rulebook
from cosmic_tui.engine.book.rulebook import Rulebook
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table.match import Match
from cosmic_tui.table.saves.keeper import SaveFile
from cosmic_tui.table.saves.shelf import list_saves
from cosmic_tui.table.saves.stats import add_up
from cosmic_tui.table.setup import Setup, Sitter
from cosmic_tui.table.table import Table

ENCOUNTERS = 30
ANSWERS = 300
SHELVED = 1000
CORPUS = Path(__file__).parents[1] / "tests/corpus"
FINISHED = (CORPUS / "version-2/finished.json", CORPUS / "version-1/finished/one-person.json")


def answer(match: Match) -> None:
    game = match.game
    while not (game.decisions or game.over):
        match.go_on()
    if game.decisions:
        asked = game.decisions[0]
        bot, sight = make_bot("random", match.rules, asked.seat, asked.id), Sight(game, asked.seat)
        picks = asked.default if asked.kind == "deal" else bot.answer(asked, sight)
        match.answer(asked.answer(*picks))


def usual_game(rules: Rulebook, players: int, seed: int = 0) -> Table:
    settings = Settings(players=players, hazards="extreme", variants=("reward-deck", "technology"))
    match = Match.new(rules, settings, seed)
    while not match.game.over and match.game.state.encounters <= ENCOUNTERS:
        answer(match)
    if match.game.over:
        return usual_game(rules, players, seed + 1)
    return Table(match, Setup(settings, (Sitter(),) * players))


def sizes(rules: Rulebook, folder: Path) -> None:
    for players in (3, 5, 8):
        table = usual_game(rules, players)
        table.save_as(path := folder / f"{players}.json")
        closed, held = len(table.snapshot()) / 1000, path.stat().st_size / 1000
        print(
            f"{players} players, {ENCOUNTERS} encounters: {closed:.0f} kB, {held:.0f} kB while open"
        )


def times(rules: Rulebook, folder: Path) -> None:
    table = usual_game(rules, 5)
    match = table._flow.match
    saves = {repeats: SaveFile(folder / f"times-{repeats}.json") for repeats in (1, 10)}
    spans: dict[int, list[float]] = {repeats: [] for repeats in saves}
    work = dict.fromkeys(saves, 0.0)
    history = match.past.chapters
    for _ in range(ANSWERS):
        answer(match)
        if match.game.over:
            break
        past = match.past
        for repeats, save in saves.items():
            match.past = replace(past, chapters=history * (repeats - 1) + past.chapters)
            start, before = time.perf_counter(), time.process_time()
            save.write(table._contents())
            spans[repeats].append((time.perf_counter() - start) * 1000)
            work[repeats] += (time.process_time() - before) * 1000
        match.past = past
    for repeats, ms in spans.items():
        print(
            f"{ENCOUNTERS * repeats} encounters, {len(ms)} saves: median {median(ms):.1f} ms,"
            f" mean {mean(ms):.1f} ms, 95th percentile {quantiles(ms, n=20)[-1]:.1f} ms;"
            f" {work[repeats] / len(ms):.1f} ms of CPU each"
        )


def listing(folder: Path) -> None:
    (shelf := folder / "shelf").mkdir()
    for number in range(SHELVED):
        shutil.copyfile(folder / "5.json", shelf / f"{number}.json")
    start = time.perf_counter()
    found = sum(save.summary is not None for save in list_saves(shelf))
    print(f"listing {found} saves: {(time.perf_counter() - start) * 1000:.0f} ms")


def record(rules: Rulebook, folder: Path) -> None:
    """Of finished games, in each format. Version 1 has no result on its cover."""
    for game in FINISHED:
        (shelf := folder / game.stem).mkdir()
        for number in range(SHELVED):
            shutil.copyfile(game, shelf / f"{number}.json")
        start = time.process_time()
        games = add_up(list_saves(shelf), rules.catalog).games
        spent = (time.process_time() - start) * 1000
        print(f"the record of {games} games like {game.relative_to(CORPUS)}: {spent:.0f} ms of CPU")


def main() -> None:
    rules = rulebook()
    with tempfile.TemporaryDirectory() as folder:
        sizes(rules, Path(folder))
        times(rules, Path(folder))
        listing(Path(folder))
        record(rules, Path(folder))


if __name__ == "__main__":
    main()
