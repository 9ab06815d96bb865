"""`cosmic cards`: the reference, as a browser or printed."""

import sys
from functools import partial
from pathlib import Path
from typing import get_args

import click

from cosmic_tui.catalog.boxes import BOXES
from cosmic_tui.catalog.loading import load, read_overlay
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.schema import Card, Kind, Language
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.cli.command import Helpful
from cosmic_tui.cli.options import FOLDER, cards_option, completing, completing_ids, language_option
from cosmic_tui.cli.streams import is_unicode_terminal, page_width, print_json
from cosmic_tui.cli.terminal import has_terminal, run_app, starting_quickly

MOST_LISTED = 20


@click.command(
    "cards",
    Helpful,
    examples=[
        "cards virus",
        "cards --kind hazard --lang ja",
        "cards loser anti-matter",
        "cards cosmic zap --json",
        "cards --validate my-cards",
    ],
)
@click.argument("query", nargs=-1, shell_complete=completing_ids())
@click.option("--kind", metavar="KIND", shell_complete=completing(get_args(Kind)))
@click.option("--set", "box", metavar="SET", shell_complete=completing(BOXES))
@language_option
@click.option("--json", "as_json", is_flag=True)
@cards_option
@click.option("--validate", type=FOLDER, metavar="DIR")
@starting_quickly()
def command(
    query: tuple[str, ...],
    kind: str | None,
    box: str | None,
    language: Language,
    as_json: bool,
    cards: Path | None,
    validate: Path | None,
) -> None:
    from cosmic_tui.catalog.search import KINDS, Filters, Index
    from cosmic_tui.catalog.together import look_up
    from cosmic_tui.preferences import read_preferences

    preferences = read_preferences()
    filters = Filters(
        kind="" if kind is None else find_word(kind.removesuffix("s"), KINDS, "kind"),
        set="" if box is None else find_word(box, BOXES, "set"),
    )
    if validate:
        counts = {part: len(changes) for part, changes in read_overlay(validate).items()}
        if as_json:
            print_json(counts)
        else:
            click.echo(Wording(load(), language)("reference.checked", **counts))
        return
    catalog = load(read_overlay(cards) if cards else None)
    wording = Wording(catalog, language)
    if not query and not as_json and has_terminal():
        from cosmic_tui.ui.front.app import OneScreenApp
        from cosmic_tui.ui.reference import ReferenceScreen

        browser = partial(ReferenceScreen, catalog, language, filters=filters)
        run_app(OneScreenApp(browser, preferences, language))
        return
    found, named = look_up(Index(catalog, language), " ".join(query), filters)
    if as_json:
        from cosmic_tui.catalog.records import record

        print_json([record(card, wording) for card in found])
    elif not found:
        click.echo(wording("reference.no-match"), err=True)
    else:
        whole, listed = (found[:1], found[1:]) if query else (found, [])
        if named:
            whole, listed = [named], found[len(named.members) :]
        _print(whole, listed, wording, ascii=preferences.ascii or not is_unicode_terminal())


def _print(whole: list[Card], listed: list[Card], say: Wording, *, ascii: bool) -> None:
    from rich.text import Text

    from cosmic_tui.catalog.entry import render_entry
    from cosmic_tui.catalog.text.plain import plain

    width = page_width()
    piped = not sys.stdout.isatty()
    lines: list[Text] = []
    for card in whole:
        lines += [
            Text(),
            *render_entry(say.catalog, card, say.language, width, ascii=ascii or piped),
            Text(),
        ]
    if listed:
        lines.append(Text(say("reference.also-found"), "bold"))
    for card in listed[:MOST_LISTED]:
        about = card.summary[say.language] if card.summary else ""
        line = f"{say.card(card.id)} ({say(f'reference.kind-{card.kind}')})  {about}"
        lines.append(Text(f"  {plain(line, width - 2)}"))
    if len(listed) > MOST_LISTED:
        lines.append(Text(f"  {say('reference.more', n=len(listed) - MOST_LISTED)}"))
    page = Text("\n").join(lines[1:] if listed else lines[1:-1])
    if piped:
        click.echo("\n".join(line.rstrip() for line in page.plain.split("\n")))
    else:
        from rich.console import Console

        Console().print(page, soft_wrap=True)
