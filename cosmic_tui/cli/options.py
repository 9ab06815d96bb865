"""The options that mean the same in several commands."""

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from cosmic_tui.catalog.errors import quoted
from cosmic_tui.catalog.loading import built_in
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal
from cosmic_tui.catalog.schema import LANGUAGES, Language
from cosmic_tui.catalog.text.language import speaking
from cosmic_tui.cli.streams import legible, wording_system_errors

Command = Callable[..., None]
Completer = Callable[[click.Context, click.Parameter, str], list[str]]


class Folder(click.Path):
    """The shell offers folders alone. What is wrong with one is worded when it is read."""

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return [CompletionItem(incomplete, type="dir")]


FOLDER = Folder(path_type=Path, readable=False)
FILE = click.Path(path_type=Path, readable=False)  # Its reader words what is wrong with it.


class Number(click.IntRange):
    """For a command with `--lang`, in which it words a mistake."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__(least, most)
        self._range = {"least": least, "most": most}

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter as error:
            if not (param and ctx):
                raise
            with speaking(ctx.params["language"]):
                option, text = param.opts[0], quoted(str(value))
                raise refusal(
                    "input.option-range", option=option, text=text, **self._range
                ) from error


def list_option(name: str, **details: Any) -> Callable[[Command], Command]:
    """Items with commas between. Given again, it adds to them. The command receives one list."""
    return click.option(name, multiple=True, callback=lambda _, __, given: _items(given), **details)


def _items(given: Iterable[str]) -> list[str]:
    lists = (each.replace("、", ",").replace("，", ",").rstrip(", ") for each in given)
    return [item.strip() for each in lists if each for item in each.split(",")]


def completing(words: Iterable[str]) -> Completer:
    """For the shell. In a list with commas, the last item is completed."""
    return lambda _, __, typed: _completions(words, typed)


def completing_ids(kind: str = "") -> Completer:
    """The cards are read only when the shell asks."""
    return lambda _, __, typed: _completions(
        sorted(card.id for card in built_in() if kind in ("", card.kind)), typed
    )


def _completions(words: Iterable[str], typed: str) -> list[str]:
    before, comma, last = typed.rpartition(",")
    return [before + comma + word for word in words if word.startswith(last)]


cards_option = click.option("--cards", type=FOLDER, metavar="DIR")
bots_option = list_option(
    "--bots",
    default=["normal"],
    show_default=True,
    metavar="LEVEL,...",
    shell_complete=lambda _, __, typed: _completions(_levels(), typed),
)


def bot_levels(typed: list[str]) -> tuple[str, ...]:
    return tuple(find_word(name, _levels(), "bot level") for name in typed or [""])


def _levels() -> tuple[str, ...]:
    from cosmic_tui.bots import LEVELS  # It brings the engine, which `--help` does without.

    return LEVELS


def language_option(command: Command) -> Command:
    """Adds `--lang`. The command receives `language`, and its errors are worded in it."""

    @wraps(command)
    def in_language(language: Language, **values: Any) -> None:
        with speaking(language), wording_system_errors():
            command(language=language, **values)

    return click.option(
        "--lang",
        "language",
        is_eager=True,
        callback=lambda ctx, _, typed: legible(chosen_language(typed or typed_before(ctx))),
        metavar="en|ja",
        shell_complete=completing(LANGUAGES),
    )(in_language)


def typed_before(ctx: click.Context) -> str | None:
    """The `--lang` that stands before the command's name."""
    return ctx.parent.params.get("language") if ctx.parent else None


def chosen_language(typed: str | None = None) -> Language:
    """`--lang`, then the settings, then the locale."""
    if typed in LANGUAGES:
        return find_word(typed, LANGUAGES, "language")
    from cosmic_tui.preferences import read_preferences

    usual = read_preferences().spoken
    with speaking(usual):
        return find_word(typed or usual, LANGUAGES, "language")
