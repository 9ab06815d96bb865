"""A pytest plugin that writes down one of each question that the rules' and cards' tests meet."""

import os
from pathlib import Path

import msgspec

from tests import kit

samples = {}
met = set()


def record(game, decision):
    """A question is new if it has a prompt or an option that no earlier one had."""
    parts = {(decision.prompt.key, decision.kind)}
    for option in decision.options:
        values = option.label.values
        used = option.card if decision.window else None
        parts.add((option.label.key, used, values.get("how"), values.get("word")))
    if not parts <= met:
        met.update(parts)
        samples[len(samples)] = msgspec.to_builtins((game.view(decision.seat), decision))


kit.OBSERVERS.append(record)


def pytest_sessionfinish():
    Path(os.environ["QUESTIONS_FILE"]).write_bytes(msgspec.json.encode(list(samples.values())))
