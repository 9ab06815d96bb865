"""The language that a player gets before choosing one, and the one that errors are worded in."""

import locale
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from cosmic_tui.catalog.schema import Language

LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")
_chosen: ContextVar[Language] = ContextVar("language")


def default_language(environment: Mapping[str, str] = os.environ) -> Language:
    """Japanese if the locale is. Windows sets no variables, and calls it `Japanese_Japan`."""
    name = next(filter(None, map(environment.get, LOCALE_VARIABLES)), "")
    if not name and os.name == "nt":
        name = locale.setlocale(locale.LC_CTYPE)  # `getlocale` raises for some, such as en_150.
    language = name.lower().replace("-", "_").replace(".", "_").partition("_")[0]
    return "ja" if language in ("ja", "japanese") else "en"


def spoken_language() -> Language:
    """What `speaking` has set, or else the locale's."""
    return _chosen.get(None) or default_language()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(before)
