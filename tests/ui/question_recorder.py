"""A pytest plugin that keeps the questions that the rules' and cards' tests meet as they run.

Tests that take `met_questions` or `met_moments` run last. Each worker writes to a file of its own.
"""

import os
import tempfile
import time
from pathlib import Path

import msgspec
import pytest

TESTS = Path(__file__).parents[1]
SOURCES = {
    path for folder in ("effects", "engine") for path in (TESTS / folder).rglob("test_*.py")
} - {TESTS / "engine/test_properties.py"}
FOLDER = "COSMIC_TEST_QUESTIONS"
PATIENCE = 120  # seconds; only the loss of a worker waits this long

places = {}  # of the tests that are listened to, in the run's order
deselected = []
met = set()
met_uses = set()


def is_new(decision, among):
    """If it has a prompt or an option that no earlier one had. Those are then added."""
    parts = {(decision.prompt.key, decision.kind)}
    for option in decision.options:
        values = option.label.values
        used = option.card if decision.window else None
        parts.add((option.label.key, used, values.get("how"), values.get("word")))
    new = not parts <= among
    among.update(parts)
    return new


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ[FOLDER] = folder.name


def pytest_deselected(items):
    deselected.extend(item for item in items if item.path in SOURCES)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: "met_by_test" in item.fixturenames)
    if items and "met_by_test" in items[-1].fixturenames:
        places.update((item, n) for n, item in enumerate(items) if item.path in SOURCES)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if item not in places:
        return (yield)
    from tests import kit
    from tests.table.chances import new_moments

    def record(game, decision):
        if is_new(decision, met):
            samples.append(msgspec.to_builtins((item.nodeid, game.view(decision.seat), decision)))
        moments.extend((item.nodeid, each) for each in new_moments(game, decision, met_uses))

    samples, moments = [], []
    kit.OBSERVERS.append(record)
    try:
        return (yield)
    finally:
        kit.OBSERVERS.remove(record)
        with Path(os.environ[FOLDER], str(os.getpid())).open("ab") as file:
            file.write(msgspec.json.encode((places[item], samples, moments)) + b"\n")


@pytest.fixture(scope="session")
def met_by_test():
    """In the run's order, so that the same ones are kept however the workers shared it."""
    from cosmic_tui.engine.public.decisions import Decision
    from cosmic_tui.engine.public.views import View
    from tests.table.chances import Moment

    if not places:
        pytest.skip("it needs tests from tests/effects or tests/engine in the same run")
    deadline = time.monotonic() + PATIENCE
    while len(lines := _written()) < len(places):
        assert time.monotonic() < deadline, "the cards' tests have not all run"
        time.sleep(0.1)
    line = tuple[int, list[tuple[str, View, Decision]], list[tuple[str, Moment]]]
    return sorted(map(msgspec.json.Decoder(line).decode, lines), key=lambda test: test[0])


@pytest.fixture(scope="session")
def met_questions(met_by_test):
    """One of each, as (test, view, decision)."""
    known = set()
    return [each for _, samples, _ in met_by_test for each in samples if is_new(each[2], known)]


@pytest.fixture(scope="session")
def met_moments(met_by_test):
    """One for each use in each window, and for each question of a card, as (test, moment)."""
    first = {}
    for _, _, moments in met_by_test:
        for test, moment in moments:
            first.setdefault((moment.use, moment.where), (test, moment))
    return list(first.values())


def _written():
    files = Path(os.environ[FOLDER]).iterdir()
    return [line for file in files for line in file.read_bytes().split(b"\n")[:-1]]


@pytest.fixture
def all_questions(met_questions):
    if deselected or {item.path for item in places} != SOURCES:
        pytest.skip("it needs all of tests/effects and tests/engine in the same run")
    return met_questions
