"""Seeded games as text. `python -m tests.corpus.transcripts` renews them; then read the diff."""

import json
from pathlib import Path

import msgspec

from cosmic_tui.effects import rulebook
from cosmic_tui.engine.game import Game
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.table.saves.format import open_save
from tests.corpus.script import transcript

CORPUS = Path(__file__).parent
TRANSCRIPTS = CORPUS / "transcripts"
SEQUELS = CORPUS / "sequels"
IN_PROGRESS = CORPUS / "version-1" / "in-progress"
ENCOUNTERS = 6
SEQUEL_ANSWERS = 40


def games():
    return json.loads((TRANSCRIPTS / "games.json").read_text("utf-8"))


def seeded(rules, plan):
    game = Game.new(rules, msgspec.convert(plan["settings"], Settings), plan["seed"])
    return transcript(game, plan["seed"], until=lambda _: game.state.encounters > ENCOUNTERS)


def sequel(game):
    """How a saved game goes on. It leaves out the log, so that only the rules can change it."""
    return transcript(game, 0, until=lambda answers: answers >= SEQUEL_ANSWERS, log=False)


def renew():
    rules = rulebook()
    for name, plan in games().items():
        (TRANSCRIPTS / f"{name}.txt").write_text(seeded(rules, plan), "utf-8")
    for save in IN_PROGRESS.glob("*.json"):
        (SEQUELS / f"{save.stem}.txt").write_text(sequel(open_save(save).match.game), "utf-8")


if __name__ == "__main__":
    renew()
