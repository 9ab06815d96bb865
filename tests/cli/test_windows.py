"""Windows, by standing in for its parts: none of this runs on it."""

import asyncio
import importlib
import locale
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from textual import constants
from textual.app import App

from cosmic_tui.bots.arena import matches
from cosmic_tui.catalog.text import language
from cosmic_tui.engine.public.settings import Settings
from cosmic_tui.ui.driver import KITTY_ON, mended


@pytest.mark.parametrize("disabled", [True, False])
async def test_the_kitty_protocol_is_asked_for_only_if_it_will_be_read(disabled, monkeypatch):
    monkeypatch.setitem(sys.modules, "textual.drivers.win32", Mock())
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", disabled)
    monkeypatch.setattr(sys, "__stdout__", console := StringIO())
    stock = importlib.import_module("textual.drivers.windows_driver").WindowsDriver
    driver = mended(stock)(App())
    driver.start_application_mode()
    await asyncio.to_thread(driver.close)
    assert "\x1b[?1049h" in console.getvalue()
    assert (KITTY_ON in console.getvalue()) != disabled


@pytest.mark.parametrize(("name", "spoken"), [("en_150", "en"), ("Japanese_Japan.932", "ja")])
def test_any_locale_gives_a_language(name, spoken, monkeypatch):
    monkeypatch.setattr(language, "os", SimpleNamespace(name="nt"))
    for function in ("setlocale", "_setlocale"):
        monkeypatch.setattr(locale, function, lambda *_: name)
    assert language.default_language({}) == spoken


def test_no_more_workers_are_started_than_it_can_wait_for(monkeypatch):
    pool = Mock(return_value=ThreadPoolExecutor(1))
    monkeypatch.setattr(matches, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(matches, "ProcessPoolExecutor", pool)
    series = matches.Series(Settings(players=3), ("random",) * 3)
    assert [each.seed for each in matches.play_series(series, range(1), jobs=64)] == [0]
    assert pool.call_args.args[0] == 61


def test_a_worker_ignores_ctrl_c_without_having_inherited_that():
    before = signal.signal(signal.SIGINT, lambda *_: pytest.fail("it was heard"))
    try:
        matches._start_worker()
        os.kill(os.getpid(), signal.SIGINT)
        assert signal.getsignal(signal.SIGINT) is signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, before)
