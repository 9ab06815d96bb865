"""A command whose help is in `messages/help.toml`. Nothing is read until help is asked for."""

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
        return super().parse_args(ctx, args)

    def get_help(self, ctx: click.Context) -> str:
        from cosmic_tui.cli.help import help_language, help_page

        # `--help` is acted on as soon as it is met, which may be before `--lang`.
        options, _, _ = self.make_parser(ctx).parse_args(list(ctx.meta.get(TYPED, ())))
        return help_page(ctx, self.examples, help_language(ctx, options.get("language")))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        from cosmic_tui.cli.help import described

        return described(ctx, super().shell_complete(ctx, incomplete))
