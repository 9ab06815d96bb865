"""What `--help` and a usage error print. click's own wording and wrapping know only English.

A command is the message `help.COMMAND`. An option is `help.COMMAND-OPTION`, or where it means the
same in several commands, `help.option-OPTION`.
"""

import shutil
from collections.abc import Iterator, Sequence
from typing import get_args

import click
from click.shell_completion import CompletionItem

from cosmic_tui.catalog.boxes import BOXES, SETS
from cosmic_tui.catalog.catalog import Catalog
from cosmic_tui.catalog.errors import BadInput, quoted
from cosmic_tui.catalog.schema import Kind, Language
from cosmic_tui.catalog.text.language import default_language
from cosmic_tui.catalog.text.wording import Wording, messages_in
from cosmic_tui.catalog.text.wrapping import wrap
from cosmic_tui.cli.options import chosen_language, typed_before
from cosmic_tui.cli.streams import legible

NARROWEST, WIDEST = 40, 100
WIDEST_TERM = 26
INDENT = "  "

Row = tuple[str, str]


def help_language(ctx: click.Context, typed: str | None) -> Language:
    return legible(_wanted_language(typed or typed_before(ctx)))


def _wanted_language(typed: str | None) -> Language:
    try:
        return chosen_language(typed)
    except BadInput:
        if typed:
            raise
        return default_language()  # Help is needed most when the settings are broken.


def help_page(ctx: click.Context, examples: Sequence[str], language: Language) -> str:
    say, command = Wording(Catalog(()), language), ctx.command
    width = max(min(shutil.get_terminal_size().columns - 2, WIDEST), NARROWEST)
    usage = " ".join([ctx.command_path, *command.collect_usage_pieces(ctx)])
    about = wrap(say(f"help.{command.name}"), width - len(INDENT))
    sections = {
        "help.options": _table(list(_options(ctx, say).items()), width),
        "help.commands": _table(list(_commands(ctx, say).items()), width),
        "help.examples": (f"cosmic {example}" for example in examples),
    }
    page = [say("help.usage", usage=usage), "", *(INDENT + line for line in about)]
    for heading, lines in sections.items():
        if indented := [INDENT + line for line in lines]:
            page += ["", say(heading), *indented]
    return "\n".join(line.rstrip() for line in page)


def misuse(
    ctx: click.Context, error: click.UsageError, spare: list[str], language: Language
) -> BadInput:
    say = Wording(Catalog(()), language)
    near: list[str] | None = None
    match error:
        case click.NoSuchCommand(command_name=name, possibilities=near):
            cause = say("input.unknown", what=say("input.what-command"), text=quoted(name))
        case click.NoSuchOption(option_name=name, possibilities=near):
            cause = say("input.unknown", what=say("input.what-option"), text=quoted(name))
        case click.BadOptionUsage(option_name=name):
            is_flag = any(
                isinstance(each, click.Option) and each.is_flag and name in each.opts
                for each in ctx.command.get_params(ctx)
            )
            cause = say("input.takes-no-value" if is_flag else "input.needs-value", option=name)
        case click.MissingParameter(param=click.Parameter() as param):
            cause = say("input.needs-value", option=param.human_readable_name)
        case _:
            cause = say("input.spare-words", text=quoted(" ".join(spare)))
    if near:
        advice = say("input.did-you-mean", name=quoted(near[0]))
    else:
        advice = say("input.see-help", command=ctx.command_path)
    return BadInput(say("input.advice", cause=cause, advice=advice))


def described(ctx: click.Context, items: list[CompletionItem]) -> list[CompletionItem]:
    """For the shells that show a description beside each completion."""
    say = Wording(Catalog(()), _wanted_language(None))
    about = _commands(ctx, say)
    for option in ctx.command.get_params(ctx):
        if isinstance(option, click.Option):
            about |= dict.fromkeys(option.opts, _about(ctx, option, say))
    return [CompletionItem(item.value, item.type, about.get(item.value)) for item in items]


def _commands(ctx: click.Context, say: Wording) -> dict[str, str]:
    names = ctx.command.list_commands(ctx) if isinstance(ctx.command, click.Group) else []
    return {name: say(f"help.{name}").partition("\n")[0] for name in names}


def _options(ctx: click.Context, say: Wording) -> dict[str, str]:
    return {
        f"{', '.join(sorted(each.opts, key=len))} {each.metavar or ''}".strip(): _about(
            ctx, each, say
        )
        for each in ctx.command.get_params(ctx)
        if isinstance(each, click.Option)
    }


def _about(ctx: click.Context, option: click.Option, say: Wording) -> str:
    name = max(option.opts, key=len).removeprefix("--")
    own = f"{ctx.command.name}-{name}"
    key = own if own in messages_in("help") else f"option-{name}"
    about = say(f"help.{key}", sets=SETS, boxes=tuple(BOXES), kinds=get_args(Kind))
    if not option.show_default:
        return about
    default = option.default[0] if isinstance(option.default, list) else option.default
    return say("help.with-default", about=about, default=str(default))


def _table(rows: Sequence[Row], width: int) -> Iterator[str]:
    """A term too long for its column has a line to itself."""
    widest = min(WIDEST_TERM, width // 3)
    column = max((len(term) for term, _ in rows if len(term) <= widest), default=0) + 2
    for term, about in rows:
        lines = wrap(about, width - len(INDENT) - column)
        yield term if len(term) > widest else term.ljust(column) + lines.pop(0)
        yield from (" " * column + line for line in lines)
