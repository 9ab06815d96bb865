"""Standard output and error: what they can carry, and what is said when they fail."""

import codecs
import errno
import io
import locale
import os
import re
import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from cosmic_tui.catalog.errors import Caveat
from cosmic_tui.catalog.refusals import worded
from cosmic_tui.catalog.schema import Language
from cosmic_tui.catalog.text.language import speaking
from cosmic_tui.catalog.text.plain import plain

NARROWEST, WIDEST = 20, 100  # columns of a printed page


class Failure(click.ClickException):
    """Not the player's mistake, so its status is 1."""

    def show(self, file: Any = None) -> None:
        tell(self.message)


def tell(line: str) -> None:
    click.echo(f"cosmic: {line}", sys.stderr)


def page_width() -> int:
    return max(min(shutil.get_terminal_size().columns, WIDEST), NARROWEST)


def print_json(data: object) -> None:
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(data)).decode())


def prepare_streams() -> None:
    """A pipe gets UTF-8, even on Windows. A terminal gets what its locale says that it shows."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # The shell has closed it.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.reconfigure(encoding=_overruling_encoding() or stream.encoding, errors="replace")
        elif isinstance(stream, io.TextIOWrapper) and name == "stdout":
            stream.reconfigure(encoding="utf-8", errors="replace")


def _overruling_encoding() -> str | None:
    """Python takes `LC_ALL=C`, and any locale that is not installed, for UTF-8."""
    name = os.getenv("LC_ALL", "")
    told = name and sys.platform != "win32" and not re.search("utf-?8", name, re.IGNORECASE)
    return locale.getencoding() if told else None


def is_unicode_terminal() -> bool:
    """Also true where nothing goes to a terminal."""
    return not sys.stdout.isatty() or codecs.lookup(sys.stdout.encoding).name == "utf-8"


def shows_japanese() -> bool:
    return is_unicode_terminal() or b"?" not in "日本語".encode(sys.stdout.encoding, "replace")


def legible(language: Language) -> Language:
    """English, with the reason, on a terminal that cannot show the language."""
    if language == "en" or shows_japanese():
        return language
    with speaking("en"):
        tell(worded("front.not-unicode"))
    return "en"


@contextmanager
def wording_system_errors() -> Iterator[None]:
    """A full disk under the output, for one. click itself ends quietly on a closed pipe."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if error.errno == errno.EPIPE:
            raise
        # Python would flush it again as it exits, and complain.
        sys.stdout = io.StringIO()
        parts = (error.filename, error.strerror or error)
        cause = ": ".join(plain(str(part)) for part in parts if part)
        raise Failure(worded("input.system-error", cause=cause)) from error


@contextmanager
def telling_of_guesses() -> Iterator[None]:
    """One plain line a file, however often it is read."""
    told = set()
    usual = warnings.showwarning

    def show(warning: Warning | str, *where: Any, **more: Any) -> None:
        if not isinstance(warning, Caveat):
            usual(warning, *where, **more)
        elif warning.about not in told:
            told.add(warning.about)
            tell(str(warning))

    with warnings.catch_warnings(action="always", category=Caveat):
        warnings.showwarning = show  # type: ignore[assignment]
        yield
