"""Checks that two wordings of one message take the same values."""

from string import Formatter

from cosmic_tui.catalog.refusals import refusal, worded
from cosmic_tui.catalog.schema import Text
from cosmic_tui.catalog.text.plain import plain


def placeholders(template: str) -> set[tuple[str, str]]:
    """Each as (name, kind)."""
    try:
        parts = list(Formatter().parse(template))
    except ValueError as error:
        raise refusal("input.unmatched-brace") from error
    return {(name, kind or "") for _, name, kind, _ in parts if name is not None}


def check_placeholders(text: Text, original: Text) -> None:
    """Both languages show what the English original shows. Plurals are up to each language."""
    wanted = _shown(original.en)
    names = {name for name, _ in placeholders(original.en)}
    for template in (text.en, text.ja):
        counted = {name for name, kind in placeholders(template) if _is_plural(kind)}
        if _shown(template) != wanted or not counted <= names:
            found = _list(placeholders(template))
            raise refusal("input.placeholders", wanted=_list(wanted), found=found)


def takes_the_same(old: Text, new: Text) -> bool:
    return old == new or _taken(old) == _taken(new)


def _taken(text: Text) -> set[tuple[str, str]]:
    found = placeholders(text.en) | placeholders(text.ja)
    return {(name, "" if _is_plural(kind) else kind) for name, kind in found}


def _is_plural(kind: str) -> bool:
    return kind.count("|") == 1


def _shown(template: str) -> set[tuple[str, str]]:
    return {(name, kind) for name, kind in placeholders(template) if not _is_plural(kind)}


def _list(found: set[tuple[str, str]]) -> str:
    written = [f"{{{name}:{kind}}}" if kind else f"{{{name}}}" for name, kind in sorted(found)]
    return plain(" ".join(written), 200) or worded("term.nothing")
