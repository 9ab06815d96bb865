"""The `cosmic` command. Each subcommand is the `command` of its module, imported when it runs."""

import importlib
import io
import os
import sys

import click

from cosmic_tui import __version__
from cosmic_tui.catalog.errors import BadInput

COMMANDS = ("play", "resume", "replay", "cards", "judge", "simulate", "serve")
BAD_INPUT = 2


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: cosmic play --players 4",
)
@click.version_option(__version__, prog_name="cosmic")
@click.pass_context
def cosmic(context: click.Context) -> None:
    """Cosmic Encounter and Cosmic Conflict in the terminal. With no command: the title screen."""
    if context.invoked_subcommand is None:
        from cosmic_tui.catalog.text.language import speaking
        from cosmic_tui.cli.options import chosen_language
        from cosmic_tui.cli.terminal import starting_quickly
        from cosmic_tui.cli.title import open_title

        with starting_quickly(), speaking(chosen_language()):
            open_title()


def main() -> None:
    # The kitty keyboard protocol garbles what an input method commits; Textual reads this once.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe or a Western locale cannot otherwise carry Japanese.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        cosmic(prog_name="cosmic")
    except BadInput as error:
        click.echo(f"cosmic: {error}", err=True)
        sys.exit(BAD_INPUT)
