"""Breaks text into lines by terminal cells: Latin words stay whole, Japanese follows kinsoku."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from rich.cells import cell_len, chop_cells

from cosmic_tui.catalog.text.plain import JOINER

if TYPE_CHECKING:
    from rich.text import Text

NEVER_FIRST = frozenset(
    "、。，．・：；？！…‥ー〜～々ゝゞヽヾ）］｝〕〉》」』】”’％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡､･｣ｰﾞﾟ,.:;?!)]}%"
)
NEVER_LAST = frozenset("（［｛〔〈《「『【“‘｢([{")
LONGEST_NAME = 16  # cells


def wrap(text: str, width: int) -> list[str]:
    """At least one line. None is wider than `width`, unless a single character is."""
    return [text[start:end] for start, end in _lines(text, width)]


def wrap_text(text: "Text", width: int) -> "list[Text]":
    """As `wrap`, with the styles. A short run in its own style is a name, and stays whole."""
    names = {
        inside
        for start, end, _ in text.spans
        if cell_len(text.plain[start:end]) <= min(width, LONGEST_NAME)
        for inside in range(start + 1, end)
        if text.plain[inside - 1] != " "
    }
    edges = [edge for line in _lines(text.plain, width, names) for edge in line]
    return list(text.divide(edges))[1::2]


def _lines(text: str, width: int, joined: Collection[int] = ()) -> Iterator[tuple[int, int]]:
    width = max(width, 1)
    offset = 0
    for paragraph in text.split("\n"):
        for start, end in _fill(paragraph.rstrip(" "), width, {at - offset for at in joined}):
            yield offset + start, offset + end
        offset += len(paragraph) + 1


def _fill(paragraph: str, width: int, joined: Collection[int]) -> Iterator[tuple[int, int]]:
    start = end = 0
    if cell_len(paragraph) <= width:
        yield 0, len(paragraph)
        return
    for first, last in _words(paragraph, width, joined):
        if cell_len(paragraph[start:last]) > width:
            if end > start:
                yield start, end
            start = first
        end = last
    yield start, end


def _words(paragraph: str, width: int, joined: Collection[int]) -> Iterator[tuple[int, int]]:
    """The runs that no line break may enter, without the spaces between them."""
    start = 0
    for end in range(1, len(paragraph) + 1):
        if end < len(paragraph) and (
            end in joined or not _may_break(*paragraph[end - 1 : end + 1])
        ):
            continue
        word = paragraph[start:end].rstrip(" ")
        for piece in chop_cells(word, width) if cell_len(word) > width else [word]:
            if piece:
                yield start, start + len(piece)
                start += len(piece)
        start = end


def _may_break(before: str, after: str) -> bool:
    if after == " " or before == JOINER or cell_len(after) == 0:
        return False
    if before == " ":
        return after.isascii() or after not in NEVER_FIRST
    if after in NEVER_FIRST or before in NEVER_LAST:
        return False
    if before.isdigit():  # A number stays with its counter: 3隻.
        return False
    return cell_len(before) == 2 or cell_len(after) == 2
