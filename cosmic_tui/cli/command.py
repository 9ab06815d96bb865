"""A command whose help and usage errors are in the reader's language, and loaded only if needed."""

from collections.abc import Sequence
from typing import Any

import click
from click.shell_completion import CompletionItem

TYPED = f"{__name__}.typed"


class Helpful(click.Command):
    def __init__(self, *given: Any, examples: Sequence[str], **details: Any) -> None:
        super().__init__(*given, **details)
        self.examples = examples

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[TYPED] = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise self.misuse(ctx, error) from error

    def misuse(self, ctx: click.Context, error: click.UsageError) -> Exception:
        from cosmic_tui.cli.help import help_language, misuse

        language, spare = self._skim(ctx)
        return misuse(ctx, error, spare, help_language(ctx, language))

    def get_help(self, ctx: click.Context) -> str:
        from cosmic_tui.cli.help import help_language, help_page

        return help_page(ctx, self.examples, help_language(ctx, self._skim(ctx)[0]))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        from cosmic_tui.cli.help import described

        return described(ctx, super().shell_complete(ctx, incomplete))

    def _skim(self, ctx: click.Context) -> tuple[str | None, list[str]]:
        """`--lang`, which may come after `--help` or a mistake, and the words left over."""
        lenient = click.Context(
            self, ctx.parent, resilient_parsing=True, ignore_unknown_options=True
        )
        options, spare, _ = self.make_parser(lenient).parse_args(list(ctx.meta.get(TYPED, ())))
        return options.get("language"), spare
