"""The record in words, for its screen and for `cosmic stats`. It imports no Textual."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from cosmic_tui.catalog.boxes import SETS
from cosmic_tui.catalog.text.wording import Wording
from cosmic_tui.catalog.text.wrapping import wrap_text
from cosmic_tui.table.saves.stats import Person, PlayerTally, Stats, Tally

NAME_CELLS = 18
FIGURES = {"games": 5, "wins": 5, "shared": 7}  # the cells of each
TABLE_CELLS = NAME_CELLS + sum(FIGURES.values())
GAP = 4


def called(player: PlayerTally, say: Wording) -> str:
    match player.kind:
        case "colour":
            return say(f"term.{player.id}")
        case "bot":
            return say(f"front.player-{player.id}")
        case "character":
            return say(f"voice-{player.id}.name")
    return player.id or say("record.you")


def headline(stats: Stats, say: Wording) -> str:
    """Of the person who has played most."""
    if not stats.people:
        return ""
    who = stats.people[0]
    name = called(who, say)
    return say("record.line", name=name, wins=who.wins, games=who.games, n=len(who.unplayed))


def page(stats: Stats, people: Sequence[Person], say: Wording, width: int) -> list[Text]:
    """Everyone's totals, these people's in detail, and the aliens that none of them has played."""
    totals = _table(say("record.people"), [(called(each, say), each) for each in stats.people], say)
    parts = [totals if stats.people else [Text(say("record.none"))]]
    parts += [_details(person, say, width) for person in people]
    unplayed = people[0].unplayed if len(people) == 1 else stats.unplayed
    for paragraphs in (_unplayed(unplayed, say), _left_out(stats, say)):
        parts.append([line for each in paragraphs for line in wrap_text(each, width)])
    return [line for part in parts if part for line in (Text(), *part)][1:]


def _details(person: Person, say: Wording, width: int) -> list[Text]:
    name = called(person, say)
    met = [(called(each, say), each) for each in person.opponents]
    played = [(say.card(each.id), each) for each in person.aliens]
    left, right = (
        _table(say("record.opponents"), met, say),
        _table(say("record.aliens"), played, say),
    )
    if width < 2 * TABLE_CELLS + GAP:
        return [Text(name, "bold underline"), *left, Text(), *right]
    rows = zip_longest(left, right, fillvalue=Text(" " * TABLE_CELLS))
    return [Text(name, "bold underline"), *(Text(" " * GAP).join(row) for row in rows)]


def _table(heading: str, rows: Sequence[tuple[str, Tally]], say: Wording) -> list[Text]:
    def line(name: str, figures: Sequence[str], style: str = "") -> Text:
        text = Text.assemble(set_cell_size(name, NAME_CELLS))
        for figure, cells in zip(figures, FIGURES.values(), strict=True):
            text.append(" " * (cells - cell_len(figure)) + figure)
        text.stylize(style)
        return text

    return [
        line(heading, [say(f"record.{name}") for name in FIGURES], "bold"),
        *(line(name, [str(getattr(row, each)) for each in FIGURES]) for name, row in rows),
    ]


def _unplayed(unplayed: Sequence[str], say: Wording) -> Iterator[Text]:
    catalog = say.catalog
    yield Text(say("record.unplayed", n=len(unplayed), of=len(catalog.of_kind("alien"))), "bold")
    for box in SETS:
        if names := sorted(say.card(alien) for alien in unplayed if catalog[alien].set == box):
            label = say("record.box", box=f"reference.set-{box}", n=len(names))
            yield Text.assemble((label, "bold"), say("term.comma").join(names))


def _left_out(stats: Stats, say: Wording) -> Iterator[Text]:
    counts = {why.replace("_", "-"): n for why, n in stats.left_out.items() if n}
    if counts:
        told = (say(f"record.left-{why}", n=n) for why, n in counts.items())
        yield Text(say("record.left-out") + say("term.comma").join(told))
