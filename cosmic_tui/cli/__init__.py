"""The `cosmic` command. Each subcommand is the `command` of its module, imported when it runs."""

import importlib
import os
import sys

import click

from cosmic_tui import __version__
from cosmic_tui.catalog.errors import BadInput
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.streams import (
    Failure,
    legible,
    prepare_streams,
    tell,
    telling_of_guesses,
    wording_system_errors,
)

COMMANDS = ("play", "resume", "replay", "stats", "cards", "deal", "judge", "simulate", "serve")
BAD_INPUT = 2


class LazyGroup(Helpful, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:  # click suggests only commands that are loaded.
            near = click.NoSuchCommand(error.command_name, None, COMMANDS, ctx)
            raise self.misuse(ctx, near) from None


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    examples=["play --players 4"],
)
@click.option("--lang", "language", metavar="en|ja")
@click.version_option(__version__, prog_name="cosmic")
@click.pass_context
def cosmic(context: click.Context, language: str | None) -> None:
    if context.invoked_subcommand is None:
        from cosmic_tui.catalog.text.language import speaking, spoken_language
        from cosmic_tui.cli.options import chosen_language
        from cosmic_tui.cli.terminal import starting_quickly
        from cosmic_tui.cli.title import open_title

        with starting_quickly(), speaking(legible(chosen_language(language))):
            open_title(spoken_language() if language else None)


def main() -> None:
    # The kitty keyboard protocol garbles what an input method commits; Textual reads this once.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    prepare_streams()
    try:
        with telling_of_guesses(), wording_system_errors():
            cosmic(prog_name="cosmic")
    except BadInput as error:
        tell(str(error))
        sys.exit(BAD_INPUT)
    except Failure as failure:
        failure.show()
        sys.exit(failure.exit_code)
